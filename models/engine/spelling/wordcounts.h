#pragma once

#include "engine/spelling/keyset.h"
#include "engine/spelling/pairtable.h"
#include "engine/spelling/wordtable.h"

#include <cmath>

namespace stet {

/// The names of all files are counted together, as if they were the text of one more file with this id.
constexpr FileId idOfNames = 0;

/// The repository's own words, summed over its files.
struct WordCounts {
    /// Whether the repository is too small for the lack of a word or a pair to mean anything.
    bool isSmall() const { return roundedCount(uses) < 20'000; }
    /// The size on a scale from 0 to 6. With a finer scale, the model would learn to tell the corpus's projects apart.
    int sizeClass() const { return std::min(int(std::log2(1 + float(roundedCount(uses))) / 3), 6); }

    WordTable words;
    PairTable pairs;
    /// Indexed by `FileId`.
    std::vector<WordFilter> wordsOfFile;
    /// The total number of words, with repetitions.
    std::uint64_t uses = 0;
};

} // namespace stet
