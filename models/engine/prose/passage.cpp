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
    // A name beside it will do as well.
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
    const bool isOfThree = keyAt(second - 2) == keyAt(second) || keyAt(second + 1) == keyAt(second);
    const bool repeatsCapital = textOf(first) == textOf(second);
    const bool standApart = !follows(second) && !tokens[second].beginsLine;
    if (isOfThree || standApart || !isPlain(first) || (!isPlain(second) && !repeatsCapital))
        return std::nullopt;
    if (follows(second) && !isFixed(first) && !isFixed(second))
        return replacing(ProseSlip::Doubled, first, second, std::string(textOf(first)));
    const auto without = [this](std::size_t i) { return isFixed(i) ? std::nullopt : removing(ProseSlip::Doubled, i); };
    return without(second).or_else([&] { return without(first); });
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
        // A fix may be of a part of one token, or of several tokens, and may make several words.
        Token fixed = *token;
        while (token + 1 != sentence.end() && token[1].begin < fix->range.end)
            ++token;
        fixed.end = token->end;
        const std::string_view head
            = text.substr(0, fix->range.begin).substr(std::min<std::size_t>(fixed.begin, fix->range.begin));
        const std::string_view tail
            = text.substr(0, fixed.end).substr(std::min<std::size_t>(fix->range.end, fixed.end));
        const std::string whole = std::string(head).append(fix->text).append(tail);
        for (const std::string_view word : fixed.key != 0 ? split(whole, ' ') : std::vector<std::string_view>{whole}) {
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
