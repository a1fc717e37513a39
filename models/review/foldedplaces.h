#pragma once

#include "models/review/review.h"

namespace stet {

/// A place that is shown, with the identical ones that it stands for.
struct FoldedPlace {
    struct Twin {
        int item = 0;
        const Place *place = nullptr;
    };

    int item = 0;
    /// Null for a file that moves, and for a change without a line.
    const Place *place = nullptr;
    std::vector<Twin> twins;
};

/// The places of the items, in their order. Those that make the same change in identical lines, and are decided alike,
/// fold into the first of them, as far as `groupOf` gives their items the same number.
std::vector<FoldedPlace> foldPlaces(const Review &review, ItemList items, const std::function<int(int item)> &groupOf);

/// Whether one row can speak for both places.
bool areDecidedAlike(const Review &review, const FoldedPlace::Twin &one, const FoldedPlace::Twin &other);

} // namespace stet
