#pragma once

#include "engine/incoming/incoming.h"

// The steps of verifyBranch, for use within this folder. Each is in a source file of its own.
namespace stet {

/// A finding with its range in its file's text.
struct FindingInText {
    Range range;
    const Finding *finding = nullptr;
};

/// A scan's findings in the texts of files, by path.
class FindingsByPath {
public:
    explicit FindingsByPath(const std::vector<Finding> &findings);

    /// Returns the file's findings in order. `text` is the text that was scanned, though its line ends may differ.
    std::vector<FindingInText> in(const std::string &path, std::string_view text) const;

private:
    std::map<std::string_view, std::vector<const Finding *>> m_findings;
};

/// Returns the warning that explains why the verifier has classed a difference as code; an empty one if it has not.
Warning warningOfCause(const Difference &difference, std::string_view newText);
/// Reclassifies a change as code, with this warning or else a general one.
void turnIntoCode(Change &change, Warning warning = {});

/// Groups a file's differences into changes, and recognizes the spelling fixes among them by the findings in its old
/// text.
std::vector<Change> changesOf(const IncomingFile &file, std::span<const FindingInText> inOldText);

/// Warns of each change in or beside which the new text has a mistake that the old one lacks.
void warnOfNewMistakes(const IncomingFile &file, std::span<Change> changes, std::span<const FindingInText> inOldText,
                       std::span<const FindingInText> inNewText);

/// Finds each change's place in the base's text, or finds it made there.
void placeInBase(const IncomingFile &file, std::span<Change> changes, std::span<const FindingInText> inBaseText);

/// Has the scanner link the open changes as it would link its own fixes, and gives them the resulting warnings. `found`
/// is the scanner's last result.
void linkChanges(Incoming &incoming, Scanner &scanner, const ScanResult &found, const Lexicon &lexicon,
                 const TextOfFile &textAtFork);

/// Lists where else the base has the misspellings that the branch corrects.
void noteMissedPlaces(Incoming &incoming, std::span<const Finding> inFork, std::span<const Finding> inBase);

} // namespace stet
