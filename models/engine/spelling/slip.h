#pragma once

#include <cstdint>
#include <string_view>

// The error model for typing: how many edits separate two words, and how likely someone is to make them. A slip is one
// edit, which adds, drops or replaces a letter, or swaps two neighbouring letters. All words are in lower case.
namespace stet {

/// How a typed word differs from the one that was meant.
struct Slip {
    enum Kind : std::uint8_t {
        Swapped,
        /// One half of a double letter is missing.
        Undoubled,
        Doubled,
        Dropped,
        Added,
        WrongVowel,
        NeighbourKey,
        WrongLetter,
        Several,
    };

    Kind kind = Several;
    /// The edit distance.
    int count = 0;
    /// The edit cost, which is roughly minus the binary logarithm of the probability of these edits.
    float cost = 0;
    /// How many letters the two words share at their beginning, and then at their end.
    std::size_t samePrefix = 0;
    std::size_t sameSuffix = 0;
};

Slip slipBetween(std::string_view typed, std::string_view meant);

/// Whether the words are at most this many edits apart. It ignores costs, and so is far cheaper than `slipBetween`.
bool mayBeWithin(std::string_view typed, std::string_view meant, int slips);

/// Whether one real word is a plausible typo of the other, and not merely another form or spelling of it.
bool isConfusable(std::string_view typed, std::string_view meant);

/// Whether two words that are one slip apart differ as "analyse" and "analyze" do.
bool mayBeRegional(std::string_view typed, std::string_view meant);

/// Whether the keys of two letters are neighbours on a QWERTY keyboard.
bool keysTouch(char a, char b);

constexpr bool isVowel(char c) { return c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u'; }

} // namespace stet
