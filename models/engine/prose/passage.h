#pragma once

#include "engine/prose/proseslip.h"
#include "engine/prose/token.h"

#include <optional>

namespace stet {

/// A sentence in its text, and the edits that can be made to it. An index past either end is no token.
struct Passage {
    Sentence tokens;
    std::string_view text;

    std::string_view textOf(std::size_t i) const { return i < tokens.size() ? tokens[i].range().in(text) : ""; }
    WordKey keyAt(std::size_t i) const { return i < tokens.size() ? tokens[i].key : 0; }
    bool isPlain(std::size_t i) const { return i < tokens.size() && tokens[i].isPlain; }
    /// One space parts it from the token before.
    bool follows(std::size_t i) const
    {
        return i > 0 && i < tokens.size() && tokens[i].begin == tokens[i - 1].end + 1 && text[tokens[i - 1].end] == ' ';
    }

    /// Puts the correction in place of the tokens from `first` to `last`, which are on one line.
    ProseSlip replacing(ProseSlip::Kind kind, std::size_t first, std::size_t last, std::string correction) const;
    /// The slip takes in a neighbouring word, so that neither side of the edit is empty. Nothing if there is none.
    std::optional<ProseSlip> removing(ProseSlip::Kind kind, std::size_t i) const;
    std::optional<ProseSlip> insertingBefore(std::size_t i, std::string_view word) const;
};

} // namespace stet
