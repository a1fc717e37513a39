#pragma once

#include "engine/text/place.h"

#include <span>

namespace stet {

struct WordAtPlace {
    const Place &place;
    std::string_view word;
};

/// A word's place as it was saved, with how far its line may have changed since.
struct SavedPlace : WordAtPlace {
    /// The place may be paired with any similar line. Otherwise a reworded line needs both of its old neighbours.
    bool mayMatchLoosely = false;
    /// A line counts as the same only with the same indentation, and as reworded only if `mayMatchLoosely` is set.
    bool needsExactLine = false;
};

/// Pairs saved places with the present places of the same word in the same file, the best pairs first, and each place
/// at most once. The present places of a file have to be in the order of their lines.
/// Returns, for each present place, the index of its saved place, or nothing.
std::vector<std::optional<std::size_t>> pairMovedPlaces(std::span<const SavedPlace> saved,
                                                        std::span<const WordAtPlace> present);

/// Returns a hash of the word, its file, its line's text and both neighbours. It stays the same while the three lines
/// move together.
std::uint64_t keyOfSurroundings(const WordAtPlace &word);

} // namespace stet
