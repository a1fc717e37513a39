#include "engine/prose/tiers.h"

#include <cmath>
#include <numbers>

namespace stet {

namespace {

/// The weights from which a slip is `likely`, and `possible`. docs/detection.md gives the precision measured.
struct Bars {
    float likely, possible;
};

Bars barsOf(const ProseSlip &slip)
{
    if (slip.kind != ProseSlip::Choice)
        return slip.kind == ProseSlip::Spacing ? Bars{1.2F, -1} : Bars{-1, -2.5F};
    switch (slip.confusion) {
    case Confusion::Typing:
        return {-0.15F, -2.5F};
    case Confusion::Sound:
        return {-0.2F, -1.8F};
    case Confusion::Apostrophe:
        return {-0.3F, -1.8F};
    case Confusion::Adverb:
        return {-0.7F, -3};
    case Confusion::Number:
        return {1.2F, -2.7F};
    case Confusion::Tense:
        return {0.7F, -2.1F};
    case Confusion::ExtraWord:
        return {1.6F, -1.7F};
    case Confusion::MissingWord:
        return {1.2F, -2};
    default:
        return {0.8F, -1};
    }
}

/// How much likelier this repository makes the typed word against its correction than the corpus does, which knows
/// nothing of a project's own terms, such as Rust's "crate" beside "create".
float leadOfOwnTerm(const ProseSlip &slip, const Lexicon &lexicon, const Vocabulary &vocabulary)
{
    constexpr float fewUses = 8;
    const auto usesOf = [&](std::string_view word) { return float(vocabulary.find(keyOf(word)).uses); };
    const float uses = usesOf(slip.typed);
    const float here = std::log((1 + uses) / (fewUses + usesOf(slip.corrections[0])));
    const float inCorpus = (lexicon.find(slip.typed).frequency - lexicon.find(slip.corrections[0]).frequency)
        * std::numbers::ln2_v<float>;
    return std::clamp(here - inCorpus, 0.0F, std::max(0.0F, 2 * std::log((1 + uses) / fewUses)));
}

/// "thread safe" and "fall back" are as right as their joined forms, which came late to the dictionary.
bool joinsIntoRareWord(const ProseSlip &slip, const Lexicon &lexicon)
{
    constexpr int everydayLevel = 20;
    const int level = lexicon.find(slip.corrections[0]).level;
    return !slip.corrections[0].contains(' ') && (level == 0 || level > everydayLevel);
}

float weightOf(const ProseSlip &slip, const Lexicon &lexicon, const Vocabulary &vocabulary)
{
    constexpr float matterOfStyle = 6;
    if (slip.kind == ProseSlip::Spacing)
        return slip.gain - (joinsIntoRareWord(slip, lexicon) ? matterOfStyle : 0);
    return slip.gain - (slip.confusion == Confusion::Typing ? leadOfOwnTerm(slip, lexicon, vocabulary) : 0);
}

} // namespace

std::optional<Confidence> tierOf(const ProseSlip &slip, const Lexicon &lexicon, const Vocabulary &vocabulary)
{
    if (slip.kind != ProseSlip::Choice && slip.kind != ProseSlip::Spacing && slip.kind != ProseSlip::Misspelling)
        return slip.confidence;
    const float weight = weightOf(slip, lexicon, vocabulary);
    const Bars bars = barsOf(slip);
    if (weight < bars.possible)
        return std::nullopt;
    const bool isName = slip.kind == ProseSlip::Misspelling && slip.typed.size() > 3
        && vocabulary.find(keyOf(slip.typed)).usesInCode > 0;
    const bool mayBeLikely = slip.kind == ProseSlip::Choice ? slip.confidence == Confidence::Likely : !isName;
    return weight >= bars.likely && mayBeLikely ? Confidence::Likely : Confidence::Possible;
}

bool isHardlyUsed(std::string_view word, const Vocabulary &vocabulary)
{
    constexpr std::uint32_t fewUses = 6;
    const WordCount &count = vocabulary.find(keyOf(word));
    // Any two or three letters turn up in names and hashes.
    return (word.size() <= 3 ? count.uses - count.usesInCode : count.uses) <= fewUses;
}

} // namespace stet
