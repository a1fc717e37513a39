#pragma once

#include "engine/config/glob.h"

// Tells a file's type from its name as typos does, and its languages as cspell does. The configuration of both can have
// sections for these.
namespace stet {

/// The file types of typos, which its `[type.NAME]` sections refer to. A file has at most one.
class FileTypes {
public:
    /// Starts with the types that are built into typos.
    FileTypes();

    bool knows(std::string_view type) const;
    /// Gives a type another pattern, as `extend-glob` does.
    void add(std::string_view type, std::string_view glob);
    /// Returns the type of the most specific pattern that matches the file's name, or an empty string if none does.
    std::string_view typeOf(std::string_view path) const;

private:
    /// One pattern of a type. If several match a name, the most specific one wins, then one that the project added, and
    /// then the type that sorts last.
    struct Definition {
        /// The parts of the pattern between dots, from the last to the first, each with how specific it is. They are
        /// compared in that order, so `*.min.js` outranks `*.js`.
        std::vector<std::pair<int, std::string>> specificity;
        bool isAdded;
        std::string type;
        NameGlob glob;

        auto rank() const { return std::tie(specificity, isAdded, type); }
    };

    static Definition define(std::string_view type, std::string_view glob, bool isAdded);

    /// Sorted with the highest rank first.
    std::vector<Definition> m_definitions;
};

/// Returns the `languageId`s that cspell gives a file by its name. There may be none, or several.
std::vector<std::string_view> languageIdsOf(std::string_view path);

} // namespace stet
