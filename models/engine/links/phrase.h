#pragma once

#include "engine/languages/sourcetext.h"

#include <optional>

namespace stet {

/// The words on either side of a place, as far as its text is fixed: up to a placeholder, a pattern's
/// wildcard, a number or the text's end.
struct Phrase {
    static constexpr std::size_t depth = 3;
    /// The nearest first, and zero after the last.
    using Side = std::array<WordKey, depth>;

    /// Reads within these bounds, and passes over the code between joined strings.
    static Phrase around(const SourceText &source, Range place, Range bounds);

    bool isBare() const { return before[0] == 0 && after[0] == 0; }
    /// How many neighbours the two share; nothing if they differ in one, and so cannot be the same text.
    std::optional<int> agreementWith(const Phrase &other) const;
    auto operator<=>(const Phrase &) const = default;

    Side before{};
    Side after{};
};

/// In lower case.
std::string lettersOf(std::string_view text);
/// The same for two texts with the same letters, whatever their case and whatever parts their words.
WordKey keyOfLetters(std::string_view text);

} // namespace stet
