#pragma once

#include "engine/scan/scannedfile.h"

// The ends of links in one file, as far as it may have any for what it is.
namespace stet {

class UseFinders {
public:
    explicit UseFinders(const UseFinder::Changes &changes);

    UsesByName usesIn(const ScannedFile &file, SourceOnDemand &source) const;

private:
    bool m_isEmpty;
    UseFinder m_inChangeable;
    /// It finds no new names.
    UseFinder m_inFixed;
};

/// Stet changes no file that git does not track.
OccurrencesByTypo occurrencesInFile(const ScannedFile &file, bool isTracked, const OccurrenceFinder &finder,
                                    SourceOnDemand &source, std::span<const Range> stretches);

} // namespace stet
