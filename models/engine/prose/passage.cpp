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
    if (follows(i + 1) && keyAt(i + 1) != 0)
        return replacing(kind, i, i + 1, inCaseOf(beginsSentence ? "Aa" : "a", textOf(i + 1)));
    if (follows(i) && keyAt(i - 1) != 0)
        return replacing(kind, i - 1, i, std::string(textOf(i - 1)));
    // A name beside it will do as well.
    if (follows(i + 1) && !beginsSentence && !tokens[i + 1].isMark())
        return replacing(kind, i, i + 1, std::string(textOf(i + 1)));
    return std::nullopt;
}

std::optional<ProseSlip> Passage::insertingBefore(std::size_t i, std::string_view word) const
{
    if (isPlain(i - 1))
        return replacing(ProseSlip::Choice, i - 1, i - 1, std::string(textOf(i - 1)).append(" ").append(word));
    if (isPlain(i) && isLower(textOf(i)[0]))
        return replacing(ProseSlip::Choice, i, i, std::string(word).append(" ").append(textOf(i)));
    return std::nullopt;
}

} // namespace stet
