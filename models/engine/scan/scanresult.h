#pragma once

#include "engine/config/config.h"
#include "engine/rename/rename.h"
#include "engine/scan/import.h"
#include "engine/scan/leftout.h"

namespace stet {

struct ScanOptions {
    /// The lowest tier to report.
    Confidence lowest = Confidence::Likely;
    /// Report only below these, which are relative to the root. Words and names still count everywhere.
    std::vector<std::string> paths;
    /// Globs that bring in files which are left out by default.
    QStringList includes;
    /// Report only lines changed since this revision, or only staged lines.
    std::string since;
    bool staged = false;
    /// The user's own corrections, by lower-case word.
    std::map<std::string, std::string> corrections;
    /// The user's own renames, in place of those that findings suggest.
    std::map<std::string, std::string> renames;
    /// A Hunspell dictionary whose words are right too, beside English.
    QString language;
    /// Review these instead of looking for typos.
    std::optional<ImportedTypos> imported;
};

struct ScanProgress {
    enum Phase : std::uint8_t { Counting, Judging, Locating, FindingNames };
    Phase phase = Counting;
    std::size_t done = 0;
    std::size_t total = 0;

    QString activity() const;
};

struct ScanResult {
    /// In the order of paths and offsets.
    std::vector<Finding> findings;
    /// In the order of their old names.
    std::vector<Rename> renames;
    std::vector<LeftOut> leftOut;
    std::shared_ptr<const Config> config = std::make_shared<Config>();
    std::size_t filesChecked = 0;
    std::uint64_t bytesChecked = 0;
};

} // namespace stet
