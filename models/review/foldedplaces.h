#pragma once

#include "models/review/review.h"

namespace stet {

/// A place that has a row in the diff, with its twins: the places that make the same change in identical lines, and
/// that this row stands for as well.
struct FoldedPlace {
    struct Twin {
        int item = 0;
        const Place *place = nullptr;
    };

    int item = 0;
    /// Null for a file that is moved, and for a proposal that has no line.
    const Place *place = nullptr;
    std::vector<Twin> twins;
};

/// Lists the places of the items in order. Twins are folded into the first of them if they are decided alike and
/// `groupOf` gives their items the same number.
std::vector<FoldedPlace> foldPlaces(const Review &review, ItemList items, const std::function<int(int item)> &groupOf);

/// Whether both places have the same state and replacement, so that one row can show both.
bool areDecidedAlike(const Review &review, const FoldedPlace::Twin &one, const FoldedPlace::Twin &other);

} // namespace stet
