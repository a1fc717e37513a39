#pragma once

#include "engine/languages/sourcetext.h"

#include <optional>

namespace stet {

/// The words on either side of a typo, by which Stet tells whether two occurrences are the same text. Each side ends
/// where the text stops being literal: at a placeholder, a wildcard, a number or the end. Around the second word of
/// "could not open %s now", `before` has `could` and `after` has `open`.
struct Phrase {
    static constexpr std::size_t depth = 3;
    /// The keys of the words, the nearest first. Unused entries are zero.
    using Side = std::array<WordKey, depth>;

    /// Reads only within `bounds`, and skips the code between concatenated strings.
    static Phrase around(const SourceText &source, Range place, Range bounds);

    /// Whether the typo has no neighbour on either side.
    bool isBare() const { return before[0] == 0 && after[0] == 0; }
    /// How many neighbours the two share; nothing if they differ in one, and so cannot be the same text.
    std::optional<int> agreementWith(const Phrase &other) const;
    auto operator<=>(const Phrase &) const = default;

    Side before{};
    Side after{};
};

/// The ASCII letters of a text, in lower case.
std::string lettersOf(std::string_view text);
/// A key that ignores case and all but letters, so that `A title`, `a-title` and `aTitle` have the same.
WordKey keyOfLetters(std::string_view text);

} // namespace stet
