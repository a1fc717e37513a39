#pragma once

#include "engine/prose/proseslip.h"
#include "engine/prose/token.h"

#include <optional>

namespace stet {

/// A sentence in its text, and the edits that can be made to it. An index past either end is no token.
struct Passage {
    Sentence tokens;
    std::string_view text;

    /// Empty, or for each token what a fix makes of it, if one does.
    std::span<const std::string> fixedTexts;

    bool isFixed(std::size_t i) const { return i < fixedTexts.size() && !fixedTexts[i].empty(); }
    std::string_view textOf(std::size_t i) const
    {
        if (isFixed(i))
            return fixedTexts[i];
        return i < tokens.size() ? tokens[i].range().in(text) : "";
    }
    Range range() const { return {tokens.front().begin, tokens.back().end}; }
    WordKey keyAt(std::size_t i) const { return i < tokens.size() ? tokens[i].key : 0; }
    bool isPlain(std::size_t i) const { return i < tokens.size() && tokens[i].isPlain; }
    /// One space parts it from the token before.
    bool follows(std::size_t i) const
    {
        return i > 0 && i < tokens.size() && tokens[i].begin == tokens[i - 1].end + 1 && text[tokens[i - 1].end] == ' ';
    }

    /// Puts the correction in place of the tokens from `first` to `last`, which are on one line.
    ProseSlip replacing(ProseSlip::Kind kind, std::size_t first, std::size_t last, std::string correction) const;
    /// The slip takes in a neighbouring word, so that neither side of the edit is empty. Nothing if there is none, or
    /// if a fix has it.
    std::optional<ProseSlip> removing(ProseSlip::Kind kind, std::size_t i) const;
    std::optional<ProseSlip> insertingBefore(std::size_t i, std::string_view word) const;
    /// Takes out one of a doubled word, which a line break may part.
    std::optional<ProseSlip> undoubling(std::size_t second) const;
};

/// Puts a text in the place of a range.
struct TextFix {
    Range range;
    std::string text;
};

/// A sentence as it will stand after some fixes. Its tokens keep their places in the text as it is.
class FixedSentence {
public:
    /// The fixes are in rising order and apart.
    FixedSentence(Sentence sentence, std::string_view text, std::span<const TextFix> fixes);

    Passage passage() const { return {m_tokens, m_text, m_fixedTexts}; }

private:
    std::vector<Token> m_tokens;
    std::string_view m_text;
    std::vector<std::string> m_fixedTexts;
};

} // namespace stet
