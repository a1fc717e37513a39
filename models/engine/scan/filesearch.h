#pragma once

#include "engine/scan/scannedfile.h"

// Searches one file for the uses of names and the occurrences of typos, for IndexedSearch and UnindexedSearch. The
// results are adjusted to the kind of file: a generated file, a patch or a changelog is not edited as a source file is.
namespace stet {

/// Finds the uses of the names that are to be changed, with the right UseFinder for each file.
class UseFinders {
public:
    explicit UseFinders(const UseFinder::Changes &changes);

    UsesByName usesIn(const ScannedFile &file, SourceOnDemand &source) const;

private:
    bool m_isEmpty;
    UseFinder m_forCheckedFiles;
    /// Looks only for the old names. A new name cannot collide in a file that Stet does not change.
    UseFinder m_forLeftOutFiles;
};

/// The occurrences that begin in these stretches. Only if `isTracked` can a left-out file count as generated.
OccurrencesByTypo occurrencesInFile(const ScannedFile &file, bool isTracked, const OccurrenceFinder &finder,
                                    SourceOnDemand &source, std::span<const Range> stretches);

} // namespace stet
