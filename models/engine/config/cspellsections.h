#pragma once

#include "engine/config/readers.h"

namespace stet {

/// The top of a cspell file, one of its `overrides`, or one of its `languageSettings`.
struct CspellSection {
    /// The file that holds it, relative to the folder being read.
    std::string file;
    /// Where the file's path patterns start, relative to the root.
    std::string globRoot;
    Node settings;
    /// For an override, and for the language settings within one.
    std::optional<GlobList> files;
    /// In lower case, with "!" before those that it is not for. Empty for all.
    std::vector<std::string> languages;

    bool isForAllFiles() const { return !files && languages.empty(); }
};

/// The sections of a file and of all that it imports, in the order in which cspell lays them over each other.
class CspellSections {
public:
    /// The name is empty if there is no file. `ofHook` is laid over the files' tops, unless it is missing. What cannot
    /// be imported is noted in `general`.
    CspellSections(const ConfigFolder &folder, const std::string &name, const CspellSection &ofHook, RuleSet &general);

    const std::vector<CspellSection> &all() const { return m_sections; }
    bool applies(const CspellSection &section, std::string_view path) const;
    /// The last section that has the key and applies to the path, or null.
    const CspellSection *lastWith(std::string_view key, std::string_view path) const;
    bool enablesDictionary(std::string_view name, std::string_view path) const;

    /// The file that a path in a section means, relative to the folder being read.
    static std::string fileNamedIn(std::string_view file, std::string_view path);
    /// Adds a pattern, or a list of them, each a string or a table with `glob` and `root`.
    static void addGlobs(GlobList &list, const Node &patterns, std::string_view root);

private:
    void read(const ConfigFolder &folder, const std::string &name, RuleSet &general, std::set<std::string> &seen);
    void addLanguageSections(const CspellSection &parent, std::string_view locales);

    std::vector<CspellSection> m_sections;
};

/// The items of a list, or the one value that stands for a list.
std::span<const Node> oneOrMore(const Node &node);
/// cspell's JavaScript and TypeScript forms are programs, and are never run.
bool isCspellProgram(std::string_view name);

} // namespace stet
