#pragma once

#include <cstdint>

namespace stet {

/// Which places of a sentence the tagger scores, from the fewest to the most. Scoring is slow, so two cheaper tests
/// choose the places: the prefilter, and then an estimate from the two neighbouring tokens alone.
enum class TaggerCoverage : std::uint8_t {
    /// Only the places that both tests find very likely to be wrong.
    StronglyFlagged,
    /// The places that the prefilter flags, unless the estimate from the neighbours clears them.
    Flagged,
    /// All places but those that the prefilter finds plainly right.
    All,
};

/// How much of a file's sentences the tagger reads.
struct ReadingDepth {
    /// A finding in these places can be `likely`.
    TaggerCoverage usual = TaggerCoverage::Flagged;
    /// A thorough scan reads these places too. What it finds there is only `possible`, so that the other findings keep
    /// their tiers.
    TaggerCoverage thorough = usual;
};

} // namespace stet
