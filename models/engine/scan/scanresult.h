#pragma once

#include "engine/config/config.h"
#include "engine/files/leftout.h"
#include "engine/git/repository.h"
#include "engine/links/link.h"
#include "engine/scan/gitlines.h"
#include "engine/scan/import.h"
#include "engine/scan/progress.h"

namespace stet {

/// A text that is scanned as if it were the file at this path, which need not exist.
struct SuppliedFile {
    std::string path;
    std::string bytes;
};

/// What a scan reads and what it reports.
struct ScanOptions {
    /// The lowest tier to report.
    Confidence lowest = Confidence::Likely;
    /// Look for slips in sentences, for stale names, and for misspellings that only their sentence reveals.
    bool readsSentences = true;
    /// The tagger also reads the sentences that it usually passes over, for the `possible` tier.
    bool isThorough = false;
    /// Report only within these paths, which are relative to the root. Words and names are still counted everywhere.
    std::vector<std::string> paths;
    /// Globs that bring in files which are left out by default.
    QStringList includes;
    /// Report only the lines that have changed since this revision. Untracked files count as changed.
    std::string since;
    /// Report only the staged lines.
    bool staged = false;
    /// With `since`, also report the typos in the messages of the user's unpushed commits.
    bool checksMessages = false;
    /// Read this commit, with its own settings, in place of the work tree.
    ObjectId commit;
    /// Report only the lines of `commit` that none of these commits has. An empty id is a base without any files.
    std::vector<ObjectId> bases;
    /// On the changed lines, report only the typos that were not there before.
    bool newOnly = false;
    /// The paths come from a hook. The names of their folders are then checked too, and, except in a merge, a file with
    /// no staged change is reported as a whole.
    bool isForHook = false;
    /// Report only the typos in this text.
    std::optional<SuppliedFile> supplied;
    /// Overrides the configuration's locale.
    std::optional<Locale> locale;
    /// The user's own corrections, by lower-case word.
    std::map<std::string, std::string> corrections;
    /// The user's own renames, from the old name to the new one. They replace those that findings suggest.
    std::map<std::string, std::string> renames;
    /// The name of a Hunspell dictionary whose words are accepted as well as English ones.
    QString language;
    /// Review these reports of another tool instead of looking for typos.
    std::optional<ImportedTypos> imported;
    /// If this is false, the cache is neither read nor written.
    bool usesCache = true;
    /// Fill ScanResult::gitLines, which takes another reading of the files with findings.
    bool wantsGitLines = false;

    /// The lowest tier to look for. A `likely` finding can be the other end of a `sure` one's link, so it has to be
    /// found even if it is not reported.
    Confidence lowestToFind() const { return std::max(lowest, Confidence::Likely); }
};

struct ScanResult {
    /// In the order of paths and offsets.
    std::vector<Finding> findings;
    /// In the order of their old names.
    std::vector<Link> links;
    std::vector<LeftOut> leftOut;
    std::shared_ptr<const Config> config = std::make_shared<Config>();
    GitLines gitLines;
    std::size_t filesChecked = 0;
    std::uint64_t bytesChecked = 0;
};

} // namespace stet
