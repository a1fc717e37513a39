#include "engine/prose/readings.h"

#include "engine/prose/rarewords.h"
#include "engine/prose/sentencereader.h"
#include "engine/spelling/slip.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

// All in natural logarithms of odds.
/// The first correction has a list or the whole repository behind it.
constexpr float headStart = 3;
constexpr float costOfBit = 0.6F;
constexpr float usedNearby = 3;
/// A reading that is no further behind than this leaves the first in doubt.
constexpr float withinDoubt = 1;
constexpr float wellAhead = 1.5F;
/// The same for a word that is fewer slips away than the first.
constexpr float farBehind = 8;

std::optional<Surroundings> surroundingsIn(const SourceText &source, Range word)
{
    constexpr std::size_t reach = 160;
    const std::size_t from = lineAround(source.text, word.begin - std::min(word.begin, reach), reach).begin;
    std::optional<Surroundings> around;
    const auto look = [&](Sentence sentence) {
        const auto token = std::ranges::find(sentence, word, &Token::range);
        if (token == sentence.end() || !isRunningText(sentence))
            return;
        std::vector<WordId> ids;
        SentenceModel::installed().encode(sentence, source.text, ids);
        around = surroundingsOf(&ids[modelReach + std::size_t(token - sentence.begin())], 1);
    };
    forEachSentence(source, look, {from, word.end + reach});
    return around;
}

bool standsNear(std::string_view text, Range place, std::string_view word)
{
    constexpr std::size_t reach = 400;
    const std::string_view nearby = slice(text, place.begin - std::min(place.begin, reach), place.end + reach);
    bool found = false;
    forEachWord(nearby, [&](Range each) { found = found || keyOf(each.in(nearby)) == keyOf(word); });
    return found;
}

/// "happen" and "happened": that a text is about the one says nothing for the other.
bool haveSameStem(std::string_view one, std::string_view other)
{
    const auto same = std::size_t(std::ranges::mismatch(one, other).in1 - one.begin());
    return same >= 3 && same + 1 >= std::min(one.size(), other.size());
}

} // namespace

bool addOtherReadings(const SourceText &source, Range word, std::vector<std::string> &corrections,
                      const Lexicon &lexicon)
{
    const SentenceModel &model = SentenceModel::installed();
    const std::string typed = lowered(word.in(source.text));
    const std::string first = lowered(corrections[0]);
    if (first.contains(' '))
        return false;
    const Slip usual = slipBetween(typed, first);
    std::vector<std::string_view> others;
    for (const LexiconEntry *entry : lexicon.near(typed, std::min(usual.count, 2))) {
        const std::string_view other = lexicon.textOf(*entry);
        if (other != first && entry->isEnglish() && model.idOf(other) != 0 && mayBeWithin(typed, other, usual.count)
            && !(slipBetween(first, other).count == 1 && mayBeRegional(first, other)))
            others.push_back(other);
    }
    const std::optional<Surroundings> around = others.empty() ? std::nullopt : surroundingsIn(source, word);
    if (!around)
        return false;

    const SentenceModel::Expectation expected = model.expect(*around);
    const float ofFirst = scoreOfAny(first, expected, lexicon) - costOfBit * usual.cost + headStart;
    std::vector<std::pair<float, std::string_view>> supported;
    for (const std::string_view other : others) {
        const bool isTopic = !haveSameStem(first, other) && other.size() > 3 && standsNear(source.text, word, other);
        const Slip slip = slipBetween(typed, other);
        const float lead
            = scoreOfAny(other, expected, lexicon) - costOfBit * slip.cost + (isTopic ? usedNearby : 0) - ofFirst;
        const bool isCloserWord = slip.count < usual.count && !haveSameStem(first, other);
        if (lead > -withinDoubt || (isCloserWord && lead > -farBehind))
            supported.emplace_back(lead, other);
    }
    std::ranges::sort(supported);
    for (const auto &[lead, other] : supported) {
        std::erase(corrections, other);
        const bool isBest = lead > wellAhead && other == supported.back().second;
        corrections.emplace(corrections.begin() + (isBest ? 0 : 1), other);
    }
    return !supported.empty();
}

} // namespace stet
