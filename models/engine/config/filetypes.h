#pragma once

#include "engine/config/glob.h"

// How typos and cspell sort files into kinds, which their configuration can name.
namespace stet {

/// The types of typos. A file has one at most.
class FileTypes {
public:
    /// With the built-in ones.
    FileTypes();

    bool knows(std::string_view type) const;
    void add(std::string_view type, std::string_view glob);
    /// Empty if it has none.
    std::string_view typeOf(std::string_view path) const;

private:
    struct Definition {
        /// The parts between dots, from the last, each after its rank: a literal one outranks one with a star.
        std::vector<std::pair<int, std::string>> precision;
        bool isAdded;
        std::string type;
        NameGlob glob;

        auto rank() const { return std::tie(precision, isAdded, type); }
    };

    static Definition define(std::string_view type, std::string_view glob, bool isAdded);

    /// The highest rank first.
    std::vector<Definition> m_definitions;
};

/// cspell's `languageId`s for a file. It may have several.
std::vector<std::string_view> languageIdsOf(std::string_view path);

} // namespace stet
