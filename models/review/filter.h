#pragma once

#include "models/review/review.h"

namespace stet {

/// Which items the queue shows.
struct Filter {
    enum class Warnings : std::uint8_t { Any, Without, Only };

    /// Terms with spaces between them. One with a slash or a star is a path glob; any other is
    /// looked for in words, names, suggestions and paths.
    QString text;
    /// By Confidence, by Context and by Mistake.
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

/// The items that pass.
std::vector<int> applyFilter(const Filter &filter, const Review &review, FilterCounts &counts);

/// As the window names them.
QString labelOf(Confidence confidence);
QString labelOf(Context context);
QString labelOf(Mistake kind);

} // namespace stet
