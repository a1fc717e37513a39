#pragma once

#include "engine/prose/proseslip.h"
#include "engine/prose/token.h"

#include <optional>

namespace stet {

/// A sentence together with the text that its tokens point into. It also builds the slips that edit the sentence. The
/// queries accept an index beyond either end, such as `i - 1` at zero, and answer as for no token.
struct Passage {
    Sentence tokens;
    std::string_view text;

    /// For each token, the text that an earlier fix gives it, or an empty string. The span is empty if there are no
    /// fixes.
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
    /// Whether exactly one space separates the token from the one before it.
    bool follows(std::size_t i) const
    {
        return i > 0 && i < tokens.size() && tokens[i].begin == tokens[i - 1].end + 1 && text[tokens[i - 1].end] == ' ';
    }

    /// The slip that replaces the tokens from `first` to `last` inclusive, which have to be on one line.
    ProseSlip replacing(ProseSlip::Kind kind, std::size_t first, std::size_t last, std::string correction) const;
    /// The slip that deletes a token. It includes a neighbouring word, so that neither side of the edit is empty.
    /// Returns nothing if there is no such neighbour, or if an earlier fix changes it.
    std::optional<ProseSlip> removing(ProseSlip::Kind kind, std::size_t i) const;
    /// The slip that inserts a word. It includes a neighbouring word in the same way.
    std::optional<ProseSlip> insertingBefore(std::size_t i, std::string_view word) const;
    /// The slip that deletes one half of a doubled word. The halves may be on different lines.
    std::optional<ProseSlip> undoubling(std::size_t second) const;
};

/// A replacement for a range of the text.
struct TextFix {
    Range range;
    std::string text;
};

/// A sentence as it will read after some fixes. Its tokens keep their offsets in the unchanged text.
class FixedSentence {
public:
    /// The fixes have to be sorted by offset, and must not overlap.
    FixedSentence(Sentence sentence, std::string_view text, std::span<const TextFix> fixes);

    Passage passage() const { return {m_tokens, m_text, m_fixedTexts}; }

private:
    std::vector<Token> m_tokens;
    std::string_view m_text;
    std::vector<std::string> m_fixedTexts;
};

} // namespace stet
