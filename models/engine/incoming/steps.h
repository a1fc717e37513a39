#pragma once

#include "engine/incoming/incoming.h"

// The steps of verifyBranch, in their order.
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

    /// In order. `text` is the one that was scanned, with any line ends.
    std::vector<FindingInText> in(const std::string &path, std::string_view text) const;

private:
    std::map<std::string_view, std::vector<const Finding *>> m_findings;
};

/// Of the warnings that a change can have, the one for this cause of its being code.
Warning warningOfCause(const Difference &difference, std::string_view newText);
void turnIntoCode(Change &change, Warning warning = {});

/// Makes changes of a file's differences, and tells the spelling fixes among them by the findings in its old text.
std::vector<Change> changesOf(const IncomingFile &file, std::span<const FindingInText> inOldText);

/// Warns of each change in or beside which the new text has a mistake that the old one lacks.
void warnOfNewMistakes(const IncomingFile &file, std::span<Change> changes, std::span<const FindingInText> inOldText,
                       std::span<const FindingInText> inNewText);

/// Finds each change's place in the base's text, or finds it made there.
void placeInBase(const IncomingFile &file, std::span<Change> changes, std::span<const FindingInText> inBaseText);

/// Has the scanner link the open changes as it would its own fixes. `found` is its last result.
void linkChanges(Incoming &incoming, Scanner &scanner, const ScanResult &found, const Lexicon &lexicon,
                 const TextOfFile &textAtFork);

/// Lists where else the base has the misspellings that the branch corrects.
void noteMissedPlaces(Incoming &incoming, std::span<const Finding> inFork, std::span<const Finding> inBase);

} // namespace stet
