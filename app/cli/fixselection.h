#pragma once

#include "engine/commit/batch.h"
#include "engine/scan/scanresult.h"

#include <QCommandLineParser>

namespace stet {

/// Where fixes may be made. A link is fixed only if all its ends are within the scope.
struct FixScope {
    /// If there are none, all paths are within the scope.
    std::vector<std::string> paths;
    std::set<Context> contexts;
};

/// Chooses the findings that `stet fix` fixes: those that --word and --rename ask for, or else all safe ones. `stet
/// scan --format diff` uses the latter too.
class FixSelection {
public:
    /// Selects the safe fixes.
    FixSelection() = default;
    /// Throws Error if a --word or a --rename is malformed.
    explicit FixSelection(const QCommandLineParser &parser);

    bool takesSafeFixes() const { return m_words.empty() && m_renames.empty(); }

    /// Has the scan look for the words and names that were asked for.
    void addTo(ScanOptions &options) const;
    /// Throws Error if --word was given an identifier, for which --rename is meant. A word with an underscore or a
    /// digit passes only if the scan found it outside of code: as a stale name in a comment, or as a label whose
    /// underscore marks a mnemonic.
    void refuseNamesAsWords(const ScanResult &scan) const;
    /// Returns the selected fixes, and prints a notice for each one that was asked for but cannot be made.
    Batch batchFrom(const ScanResult &scan, const FixScope &scope) const;

private:
    void addWord(const QString &argument);
    void addRename(const QString &argument);

    /// Returns nothing if the finding is not to be fixed.
    std::optional<std::string> replacementFor(const Finding &finding) const;
    /// A link between texts is fixed as a whole or not at all. `finding` is one of its ends.
    std::optional<AcceptedLink> acceptLink(const Finding &finding, Link link, const FixScope &scope) const;
    /// Returns a sentence on why a selected link cannot be fixed, or an empty string if it can.
    QString reasonToLeave(const Finding &finding, const Link &link, const FixScope &scope) const;
    void acceptRenames(const ScanResult &scan, Batch &batch) const;

    /// The RIGHT of each --word by its WRONG in lower case. It is empty if none was given.
    std::map<std::string, std::string> m_words;
    /// The corrections of those among them that are single words. The scan fits these to each typo's letter case.
    std::map<std::string, std::string> m_corrections;
    /// The new name of each --rename by its old name.
    std::map<std::string, std::string> m_renames;
    bool m_forcesRenames = false;
};

} // namespace stet
