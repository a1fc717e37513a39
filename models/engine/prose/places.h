#pragma once

#include <cstdint>

namespace stet {

/// Which places of a sentence the tagger is asked about, from the fewest to the most.
enum class Places : std::uint8_t {
    /// Only those that the gate doubts much, and that look wrong at a glance.
    MuchDoubted,
    /// Those that the gate doubts, and that a glance at their neighbours does not clear.
    Doubted,
    /// All but those that the gate finds beyond doubt.
    All,
};

/// How much of a file's sentences the tagger reads.
struct ReadingDepth {
    /// A finding in these can be `likely`.
    Places usual = Places::Doubted;
    /// A thorough sweep reads more, whose findings are only `possible`, so that it changes no other's tier.
    Places farthest = usual;
};

} // namespace stet
