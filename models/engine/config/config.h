#pragma once

#include "engine/base/bytes.h"
#include "engine/base/system.h"
#include "engine/config/rules.h"

#include <deque>
#include <optional>

namespace stet {

/// What is to be read in place of the work file at a path from the root, or null.
using StoredFiles = std::function<const FileContent *(const std::string &path)>;

/// What a repository has told Stet, typos, codespell and cspell.
struct Config {
    static constexpr std::string_view fileName = ".stet.toml";
    static constexpr std::string_view wordListName = ".stet-words.txt";

    /// A file that is in force.
    struct Source {
        std::string path;
        QString tool;
    };

    /// A list of the project's own checker that a word can be added to.
    struct WordList {
        enum Format : std::uint8_t { Lines, Typos, Codespell, Cspell };
        std::string path;
        Format format = Lines;
    };

    /// Reads the root's files, tracked or not, and these tracked ones below it. A broken file in the
    /// root is an Error; a broken one below is passed over with a notice. Foreign ones, such as
    /// a vendored project's, are not read.
    static Config load(const std::string &root, const std::vector<std::string_view> &trackedPaths,
                       const PathTest &isForeign = {}, const StoredFiles &stored = {});

    FileRules rulesFor(std::string_view path) const;
    /// The file that excludes the path, or nothing.
    const std::string *excludedBy(std::string_view path) const;
    /// The words whose places have to be found because a rule corrects them.
    std::vector<WordKey> correctedWords() const;
    /// The keys of corrections that have several words, in lower case and with single spaces.
    /// FileRules::correctionOf takes one as its word.
    std::set<std::string> correctedPhrases() const;
    bool usesLocale() const;

    std::deque<RuleSet> ruleSets;
    std::vector<Source> sources;
    QStringList notices;
    GlobList included;
    QString messageTemplate;
    /// From the repository, so these run only once the user has allowed them.
    QStringList checkCommand;
    QStringList formatterCommand;
    std::optional<WordList> projectList;
    /// Changes with the content of any source.
    Digest digest = 0;
};

} // namespace stet
