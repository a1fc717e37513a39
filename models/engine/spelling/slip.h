#pragma once

#include <cstdint>
#include <string_view>

namespace stet {

/// How a lower-case word differs from the one that was meant.
struct Slip {
    enum Kind : std::uint8_t {
        Swapped,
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
    /// Edits between the two, a swap of neighbours counting as one.
    int count = 0;
    /// Roughly the bits of surprise that someone would slip this way.
    float cost = 0;
    std::size_t samePrefix = 0;
    std::size_t sameSuffix = 0;
};

Slip slipBetween(std::string_view typed, std::string_view meant);

/// Counts slips without pricing them, which is far cheaper than slipBetween.
bool mayBeWithin(std::string_view typed, std::string_view meant, int slips);

/// Whether one real word is often typed for another by mistake, not as another form of it.
bool isConfusable(std::string_view typed, std::string_view meant);

/// Whether two words that are one slip apart differ as "analyse" and "analyze" do.
bool mayBeRegional(std::string_view typed, std::string_view meant);

/// On a QWERTY keyboard.
bool keysTouch(char a, char b);

constexpr bool isVowel(char c) { return c == 'a' || c == 'e' || c == 'i' || c == 'o' || c == 'u'; }

} // namespace stet
