#pragma once

#include "engine/text/place.h"

// This folder finds a place again after its file has changed. Which of its three tools a caller needs depends on what
// it still has of the old file:
//
//  - Only the line and digests of its neighbours, and the line has to be unchanged: findAgain, below.
//  - The whole old text, so that a diff can follow the line even if it was reworded: Relocator.
//  - Many old places, and the findings of a new scan to choose among: pairMovedPlaces.
//
// None of them takes a line for its twin. A twin is another line with the same text, which the reviewer may have
// decided differently.
namespace stet {

/// Returns the number that the line has among these lines, or zero if it is gone or several could be it.
int findAgain(const SourceLine &line, const LineIndex &lines);

/// Returns the share of two lines' words that both have, from 0 to 1. Letter case and order do not count.
double shareOfCommonWords(std::string_view one, std::string_view other);

/// Returns the offset of the place from the end of its line's indentation.
inline std::size_t startAfterIndentation(const Place &place)
{
    return place.start - skipForward(place.line->text, 0, isBlank);
}

} // namespace stet
