#pragma once

#include "engine/spelling/keyset.h"
#include "engine/spelling/pairtable.h"
#include "engine/spelling/wordtable.h"

namespace stet {

/// The names of all files are counted as one more file.
constexpr FileId idOfNames = 0;

/// The repository's own words.
struct Vocabulary {
    explicit Vocabulary(const Lexicon &lexicon) : words(lexicon) {}

    /// The subject of all questions about one file.
    static constexpr WordKey keyOfFile(FileId file) { return mixBits(file, 2); }

    std::uint64_t roundedUses() const { return roundedCount(exactUses); }
    /// Too small for the lack of a word or a pair to mean anything.
    bool isSmall() const { return roundedUses() < 20'000; }
    bool isInFile(WordKey word, FileId file) const
    {
        const bool isThere = file < wordsOfFile.size() && wordsOfFile[file].contains(word);
        Inquiry::note(keyOfFile(file), std::uint64_t(isThere));
        return isThere;
    }

    WordTable words;
    PairTable pairs;
    /// By id.
    std::vector<WordFilter> wordsOfFile;
    std::uint64_t exactUses = 0;
};

} // namespace stet
