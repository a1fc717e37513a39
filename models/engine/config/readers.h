#pragma once

#include "engine/config/config.h"
#include "engine/config/node.h"

#include <span>

namespace stet {

/// Where configuration files are read from: the work tree at `root`, except for the files that `stored` supplies.
struct ConfigFiles {
    std::string root;
    StoredFiles stored;
};

/// One folder whose configuration is being read. The reader for each tool uses it to read files, and to add rule sets
/// and notices to the Config. A `name` is a path relative to this folder, and may lead to another one.
class ConfigFolder {
    Q_DECLARE_TR_FUNCTIONS(ConfigFolder)

public:
    /// `candidates` are the tracked files, anywhere in the repository, whose names suggest a configuration file or an
    /// ignore file.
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
    /// Returns the path from the root.
    std::string pathOf(std::string_view name) const;
    bool has(std::string_view name) const;
    /// Whether the file has been read already, as happens when a file in one folder names a file in another.
    bool isInForce(std::string_view name) const;
    /// Returns the first candidate in a folder such as .github whose name passes the test. Projects keep the
    /// configuration for the whole repository there, and pass it to --config. Empty if there is none, or if this is not
    /// the root.
    std::string findInDotFolder(const PathTest &hasName) const;

    /// Parses a file. Returns a missing node if it is absent or blank, or if its text in lower case lacks the marker. A
    /// marker has to be a single key, since TOML can write a path of keys in many ways. Throws Error.
    Node parse(std::string_view name, std::string_view marker = {}) const;
    /// Returns the lines of a file that are not blank. If there is no such file, adds a notice about the setting
    /// `namedBy`, unless that is a missing node.
    std::vector<Node> linesOf(std::string_view name, const QString &tool, const Node &namedBy) const;
    /// Returns the patterns of all ignore files with this name, such as .gitignore, in this folder and below it.
    GlobList ignoreFiles(std::string_view name) const;
    /// Compiles a setting's regular expression, and adds a notice if Stet cannot use it. Throws Error instead if the
    /// checker itself would stop at it.
    Pattern patternOf(const Node &written, Dialect dialect, std::string_view flags = {}) const;

    /// Adds a message for the user, unless the same one is there already.
    void addNotice(const QString &notice) const;
    /// Records a setting that may exempt some text but that Stet cannot apply. The findings under these rules then get
    /// a warning.
    void noteUnapplied(RuleSet &rules, const QString &origin, const QString &cause) const;
    void noteUnknownKey(RuleSet &rules, const Node &setting) const;
    /// Adds a notice about an entry that lists several words where the checker expects one.
    void noteSeveralWords(const Node &entry, const QString &tool) const;
    void noteMissing(std::string_view name, const Node &namedBy) const;
    /// Records the file in Config::sources.
    void noteInForce(std::string_view name, const QString &tool) const;
    /// Adds an empty rule set for this folder, with the named file as its source.
    RuleSet &addRules(std::string_view name) const;
    /// Proposes a file as Config::projectList. The first existing file that is proposed for the root is kept.
    void offerWordList(std::string_view name, Config::WordList::Format format) const;

    /// Takes the result of adding a path pattern to a GlobList, and throws Error if the pattern was malformed.
    static void requireGlob(bool wasAdded, const Node &pattern);

private:
    /// These return nothing if there is no such file, and throw Error if it is too large or unreadable.
    std::optional<std::string> bytesOf(std::string_view name) const;
    std::optional<std::string> textOf(std::string_view name) const;
    /// As textOf, and also adds the text to Config::digest.
    std::optional<std::string> digestedTextOf(std::string_view name) const;

    Config &m_config;
    const ConfigFiles &m_files;
    std::string m_folder;
    std::span<const std::string_view> m_candidates;
};

/// Returns a test for the paths that the patterns match, or an empty function if there are no patterns.
PathTest matching(GlobList globs);

// Each of these adds what one tool's files in the folder say to the Config. They throw Error if a file is broken.
void readTypos(const ConfigFolder &folder);
void readCodespell(const ConfigFolder &folder);
void readCspell(const ConfigFolder &folder);
void readStet(const ConfigFolder &folder);

} // namespace stet
