#pragma once

#include "engine/config/readers.h"

namespace stet {

/// A group of cspell settings with the files that it applies to: the top level of a configuration file, one of its
/// `overrides`, or one of its `languageSettings`.
struct CspellSection {
    /// The configuration file that holds the section, relative to the folder being read.
    std::string file;
    /// The folder that the section's path patterns are relative to, as a path from the root.
    std::string globRoot;
    Node settings;
    /// The `filename` patterns of an override, which its language settings share. Other sections have none.
    std::optional<GlobList> files;
    /// The section's languages in lower case, where "!python" means every language but Python. Empty if it applies
    /// to all languages.
    std::vector<std::string> languages;

    bool isForAllFiles() const { return !files && languages.empty(); }
};

/// The sections of a cspell file and of all the files that it imports, in the order in which cspell merges them:
/// imported files, the importing file, the command line, overrides, and language settings. A later section takes
/// precedence. The reader in cspellreader.cpp turns them into rule sets.
class CspellSections {
public:
    /// `name` is the configuration file, or empty if there is none. `hookSection` holds the options of cspell's
    /// pre-commit hook, and is left out if its settings are missing. An import that cannot be read is recorded in
    /// `general`, so that findings get a warning.
    CspellSections(const ConfigFolder &folder, const std::string &name, const CspellSection &hookSection,
                   RuleSet &general);

    const std::vector<CspellSection> &all() const { return m_sections; }
    bool applies(const CspellSection &section, std::string_view path) const;
    /// The last section that has the key and applies to the path, or null.
    const CspellSection *lastWith(std::string_view key, std::string_view path) const;
    bool enablesDictionary(std::string_view name, std::string_view path) const;

    /// Resolves a path that is written in the configuration file `file`. The result is relative to the folder being
    /// read.
    static std::string fileNamedIn(std::string_view file, std::string_view path);
    /// Adds one path pattern or a list of them. As in cspell, each is a string or a table with `glob` and `root`.
    static void addGlobs(GlobList &list, const Node &patterns, std::string_view root);

private:
    void read(const ConfigFolder &folder, const std::string &name, RuleSet &general, std::set<std::string> &seen);
    void addLanguageSections(const CspellSection &parent, std::string_view locales);

    std::vector<CspellSection> m_sections;
};

/// Returns the items of a list. A single value counts as a list of one, and a missing node as an empty list.
std::span<const Node> oneOrMore(const Node &node);
/// Whether the configuration file is written in JavaScript or TypeScript. Stet never runs those.
bool isCspellProgram(std::string_view name);

} // namespace stet
