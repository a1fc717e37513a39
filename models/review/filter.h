#pragma once

#include "models/review/review.h"

namespace stet {

/// Which items the queue shows.
struct Filter {
    enum class Warnings : std::uint8_t { Any, Without, Only };

    /// Search terms separated by spaces, all of which have to match. A term with a slash or a star is a path glob. Any
    /// other is searched for in words, names, suggestions and paths.
    QString text;
    /// Which values are shown, indexed by `Confidence`, `Context` and `Mistake` respectively.
    std::array<bool, 3> tiers{true, true, false};
    std::array<bool, 5> contexts{true, true, true, true, true};
    std::array<bool, 5> mistakes{true, true, true, true, true};
    Warnings warnings = Warnings::Any;
    std::optional<Decision::State> state;

    bool operator==(const Filter &) const = default;
};

/// How many items each tier, context and kind of mistake has, or would have if it were switched on.
struct FilterCounts {
    std::array<int, 3> inTier{};
    std::array<int, 5> inContext{};
    std::array<int, 5> ofMistake{};
};

/// Returns the indexes of the items that pass the filter, and fills in the counts.
std::vector<int> applyFilter(const Filter &filter, const Review &review, FilterCounts &counts);

/// The translated names that the window shows.
QString labelOf(Confidence confidence);
QString labelOf(Context context);
QString labelOf(Mistake kind);

} // namespace stet
