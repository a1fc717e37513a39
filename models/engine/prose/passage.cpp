#include "engine/prose/passage.h"

#include "engine/text/lettercase.h"

namespace stet {

ProseSlip Passage::replacing(ProseSlip::Kind kind, std::size_t first, std::size_t last, std::string correction) const
{
    const Range range{tokens[first].begin, tokens[last].end};
    return {.kind = kind, .range = range, .typed = std::string(range.in(text)), .corrections = {std::move(correction)}};
}

std::optional<ProseSlip> Passage::removing(ProseSlip::Kind kind, std::size_t i) const
{
    const bool beginsSentence = isUpper(textOf(i)[0]);
    const bool mayTakeNext = follows(i + 1) && !isFixed(i + 1);
    if (mayTakeNext && keyAt(i + 1) != 0)
        return replacing(kind, i, i + 1, beginsSentence ? inCaseOf("Aa", textOf(i + 1)) : std::string(textOf(i + 1)));
    if (follows(i) && keyAt(i - 1) != 0 && !isFixed(i - 1))
        return replacing(kind, i - 1, i, std::string(textOf(i - 1)));
    // If neither neighbour is a word, an identifier or a number will do.
    if (mayTakeNext && !beginsSentence && !tokens[i + 1].isMark())
        return replacing(kind, i, i + 1, std::string(textOf(i + 1)));
    return std::nullopt;
}

std::optional<ProseSlip> Passage::insertingBefore(std::size_t i, std::string_view word) const
{
    if (isPlain(i - 1) && !isFixed(i - 1))
        return replacing(ProseSlip::Choice, i - 1, i - 1, std::string(textOf(i - 1)).append(" ").append(word));
    if (isPlain(i) && !isFixed(i) && isLower(textOf(i)[0]))
        return replacing(ProseSlip::Choice, i, i, std::string(word).append(" ").append(textOf(i)));
    return std::nullopt;
}

std::optional<ProseSlip> Passage::undoubling(std::size_t second) const
{
    const std::size_t first = second - 1;
    const bool isTripled = keyAt(second - 2) == keyAt(second) || keyAt(second + 1) == keyAt(second);
    const bool repeatsCapital = textOf(first) == textOf(second);
    const bool standApart = !follows(second) && !tokens[second].beginsLine;
    if (isTripled || standApart || !isPlain(first) || (!isPlain(second) && !repeatsCapital))
        return std::nullopt;
    if (follows(second) && !isFixed(first) && !isFixed(second))
        return replacing(ProseSlip::Doubled, first, second, std::string(textOf(first)));
    std::optional<ProseSlip> slip;
    if (!isFixed(second))
        slip = removing(ProseSlip::Doubled, second);
    if (!slip && !isFixed(first))
        slip = removing(ProseSlip::Doubled, first);
    return slip;
}

FixedSentence::FixedSentence(Sentence sentence, std::string_view text, std::span<const TextFix> fixes) : m_text(text)
{
    auto fix = fixes.begin();
    for (auto token = sentence.begin(); token != sentence.end(); ++token) {
        fix = std::find_if(fix, fixes.end(), [&](const TextFix &each) { return each.range.end > token->begin; });
        if (fix == fixes.end() || fix->range.begin >= token->end) {
            m_tokens.push_back(*token);
            m_fixedTexts.emplace_back();
            continue;
        }
        // A fix may cover part of one token or several tokens, and its text may be several words.
        Token fixed = *token;
        while (token + 1 != sentence.end() && token[1].begin < fix->range.end)
            ++token;
        fixed.end = token->end;
        const std::string_view head = slice(text, fixed.begin, fix->range.begin);
        const std::string_view tail = slice(text, fix->range.end, fixed.end);
        const std::string whole = std::string(head).append(fix->text).append(tail);
        const std::vector<std::string_view> words
            = fixed.key != 0 ? split(whole, ' ') : std::vector<std::string_view>{whole};
        for (const std::string_view word : words) {
            if (word.empty())
                continue;
            fixed.key = fixed.key != 0 ? keyOf(word) : 0;
            fixed.hasApostrophe = false;
            m_tokens.push_back(fixed);
            m_fixedTexts.emplace_back(word);
        }
    }
}

} // namespace stet
