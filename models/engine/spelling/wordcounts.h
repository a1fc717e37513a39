#pragma once

#include "engine/spelling/keyset.h"
#include "engine/spelling/pairtable.h"
#include "engine/spelling/wordtable.h"

#include <cmath>

namespace stet {

/// The names of all files are counted as one more file.
constexpr FileId idOfNames = 0;

/// The repository's own words, summed over its files.
struct WordCounts {
    /// Too small for the lack of a word or a pair to mean anything.
    bool isSmall() const { return roundedCount(uses) < 20'000; }
    /// From 0 to 6. It is coarse, or the model would learn to tell the corpus's projects apart by it.
    int sizeClass() const { return std::min(int(std::log2(1 + float(roundedCount(uses))) / 3), 6); }

    WordTable words;
    PairTable pairs;
    /// By id.
    std::vector<WordFilter> wordsOfFile;
    std::uint64_t uses = 0;
};

} // namespace stet
