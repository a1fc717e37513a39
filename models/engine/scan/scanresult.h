#pragma once

#include "engine/config/config.h"
#include "engine/files/leftout.h"
#include "engine/git/repository.h"
#include "engine/links/link.h"
#include "engine/scan/gitlines.h"
#include "engine/scan/import.h"
#include "engine/scan/progress.h"

namespace stet {

/// A text to read as the file at this path would be, whether or not there is one.
struct SuppliedFile {
    std::string path;
    std::string bytes;
};

struct ScanOptions {
    /// The lowest tier to report.
    Confidence lowest = Confidence::Likely;
    /// Otherwise no slip in a sentence and no stale name is found, nor a misspelling that only its sentence gives away.
    bool readsSentences = true;
    /// The tagger also reads the sentences that it usually passes over, for the `possible` tier.
    bool isThorough = false;
    /// Report only below these, which are relative to the root. Words and names still count everywhere.
    std::vector<std::string> paths;
    /// Globs that bring in files which are left out by default.
    QStringList includes;
    /// Report only lines changed since this revision, in files that are not added yet too; or only staged lines.
    std::string since;
    bool staged = false;
    /// With `since`, also report the typos in the messages of the user's unpushed commits.
    bool checksMessages = false;
    /// Read this commit, with its own settings, in place of the work tree.
    ObjectId commit;
    /// Report only those of its lines that none of these has. An empty id stands for no commit.
    std::vector<ObjectId> bases;
    /// Of those, report only the typos that were not there before.
    bool newOnly = false;
    /// The paths come from a hook: their folders' names count too, and outside a merge a file with no staged
    /// change is reported whole.
    bool isForHook = false;
    /// Report only on this.
    std::optional<SuppliedFile> supplied;
    /// In place of the configuration's.
    std::optional<Locale> locale;
    /// The user's own corrections, by lower-case word.
    std::map<std::string, std::string> corrections;
    /// The user's own renames, in place of those that findings suggest.
    std::map<std::string, std::string> renames;
    /// A Hunspell dictionary whose words are right too, beside English.
    QString language;
    /// Review these instead of looking for typos.
    std::optional<ImportedTypos> imported;
    /// Otherwise the cache is neither read nor written.
    bool usesCache = true;
    /// Fill ScanResult::gitLines, which takes another reading of the files with findings.
    bool wantsGitLines = false;

    /// A `likely` finding can be the other end of a `sure` one's link, so those are found even if not reported.
    Confidence lowestToWeigh() const { return std::max(lowest, Confidence::Likely); }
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
