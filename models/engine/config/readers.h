#pragma once

#include "engine/config/config.h"
#include "engine/config/node.h"

#include <span>

namespace stet {

/// Where the configuration is read from.
struct ConfigFiles {
    std::string root;
    StoredFiles stored;
};

/// One folder whose configuration is being read. Names are relative to it, and may lead to other folders.
class ConfigFolder {
    Q_DECLARE_TR_FUNCTIONS(ConfigFolder)

public:
    /// `candidates` are the tracked files anywhere whose names suggest that they configure something.
    ConfigFolder(Config &config, const ConfigFiles &files, std::string folder,
                 std::span<const std::string_view> candidates)
        : m_config(config)
        , m_files(files)
        , m_folder(std::move(folder))
        , m_candidates(candidates)
    {
    }

    Config &config() const { return m_config; }
    bool isRoot() const { return m_folder.empty(); }
    const std::string &path() const { return m_folder; }
    std::string pathOf(std::string_view name) const;
    bool has(std::string_view name) const;
    /// Already read, as happens when a file in one folder names a file in another.
    bool isInForce(std::string_view name) const;
    /// Projects keep a file for the whole repository in a folder such as .github, and pass it to --config.
    /// The first with such a name; empty if there is none, or if this is not the root.
    std::string findInDotFolder(const PathTest &hasName) const;

    /// A missing node unless the file exists and its text holds the marker. That has to be a single key: TOML can write
    /// a path of keys in many ways.
    Node parse(std::string_view name, std::string_view marker = {}) const;
    /// The lines of a file that a setting names, but for the blank ones. Leaves a notice if there is no such file.
    std::vector<Node> linesOf(std::string_view name, const QString &tool, const Node &namedBy) const;
    /// What the files with this name, such as .gitignore, say here and below.
    GlobList ignoreFiles(std::string_view name) const;
    /// Leaves a notice if it is beyond reach. Throws Error if its checker would stop at it.
    Pattern patternOf(const Node &written, Dialect dialect, std::string_view flags = {}) const;

    /// Once, however often it is given.
    void addNotice(const QString &notice) const;
    /// For what may exempt some text, and that Stet cannot apply: the findings under these rules get a warning.
    void noteUnapplied(RuleSet &rules, const QString &origin, const QString &cause) const;
    void noteUnknownKey(RuleSet &rules, const Node &setting) const;
    /// For an entry that lists several words, where the checker takes one.
    void noteSeveralWords(const Node &entry, const QString &tool) const;
    void noteMissing(std::string_view name, const Node &namedBy) const;
    void noteInForce(std::string_view name, const QString &tool) const;
    RuleSet &addRules(std::string_view name) const;
    /// The first list that is offered in the root is kept.
    void offerWordList(std::string_view name, Config::WordList::Format format) const;

    /// Throws Error unless the path pattern was added to its list.
    static void requireGlob(bool wasAdded, const Node &pattern);

private:
    std::optional<std::string> bytesOf(std::string_view name) const;
    std::optional<std::string> textOf(std::string_view name) const;
    std::optional<std::string> usedTextOf(std::string_view name) const;

    Config &m_config;
    const ConfigFiles &m_files;
    std::string m_folder;
    std::span<const std::string_view> m_candidates;
};

PathTest matching(GlobList globs);

void readTypos(const ConfigFolder &folder);
void readCodespell(const ConfigFolder &folder);
void readCspell(const ConfigFolder &folder);
void readStet(const ConfigFolder &folder);

} // namespace stet
