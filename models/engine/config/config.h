#pragma once

#include "engine/base/bytes.h"
#include "engine/base/system.h"
#include "engine/config/rules.h"

#include <deque>
#include <optional>

namespace stet {

/// Given a path from the root, returns the content to read in place of the file in the work tree, or null to read that
/// file. A scan of a commit that is not checked out supplies the commit's configuration this way.
using StoredFiles = std::function<const FileContent *(const std::string &path)>;

/// Everything that a repository's configuration files for Stet, typos, codespell and cspell say. A scan loads it once,
/// and then asks it which files to leave out and which rules apply to each of the others.
struct Config {
    static constexpr std::string_view fileName = ".stet.toml";
    static constexpr std::string_view wordListName = ".stet-words.txt";

    /// A configuration file or word list that was read, and the name of the tool that it belongs to.
    struct Source {
        std::string path;
        QString tool;
    };

    /// A file in which the project's own spell checker keeps its allowed words, and to which Stet can add one. `Lines`
    /// is a plain list with one word on each line; the other formats are that checker's configuration file.
    struct WordList {
        enum Format : std::uint8_t { Lines, Typos, Codespell, Cspell };
        std::string path;
        Format format = Lines;
    };

    /// Reads the configuration files in the root, tracked or not, and those among `trackedPaths` in the folders below
    /// it. Throws Error if a file in the root is broken; a broken file in a subfolder only adds a notice. Files that
    /// pass `isForeign`, such as those of a vendored project, are not read.
    static Config load(const std::string &root, const std::vector<std::string_view> &trackedPaths,
                       const PathTest &isForeign = {}, const StoredFiles &stored = {});

    FileRules rulesFor(std::string_view path) const;
    /// Returns the path of the configuration file that excludes this path, or null if none does.
    const std::string *excludedBy(std::string_view path) const;
    /// Returns the keys of the words that some rule corrects. A scan has to look for them even if they are spelled
    /// right.
    std::vector<WordKey> correctedWords() const;
    /// Whether any rule set asks for American or for British spelling.
    bool usesLocale() const;

    /// In the order in which they were read, so a later one takes precedence. A deque keeps references to them valid
    /// while more are added.
    std::deque<RuleSet> ruleSets;
    std::vector<Source> sources;
    /// Messages for the user about settings that are broken, or that Stet cannot apply.
    QStringList notices;
    /// The `include` patterns of .stet.toml, which bring in files that would be left out by default.
    GlobList included;
    QString messageTemplate;
    /// These two commands come from the repository, so they run only once the user has allowed them.
    QStringList checkCommand;
    QStringList formatterCommand;
    /// The list of the project's own checker that new words can be added to, if it has one.
    std::optional<WordList> projectList;
    /// Changes whenever the content of any source does, so that cached findings are made again.
    Digest digest = 0;
};

} // namespace stet
