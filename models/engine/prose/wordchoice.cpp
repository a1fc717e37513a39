#include "engine/prose/wordchoice.h"

#include "engine/prose/grammar.h"
#include "engine/prose/sentencemodel.h"
#include "engine/prose/sentencerules.h"
#include "engine/prose/spacing.h"
#include "engine/text/lettercase.h"

#include <ranges>

namespace stet {

namespace {

/// The gate's log odds from which the model is asked.
constexpr float doubtsFrom = -2.5F;
/// No evidence from the repository lifts a lesser gain into a tier.
constexpr float leastGain = -4;
/// Another correction is offered too if it comes this close to the best.
constexpr float closeBehind = 2;
constexpr float costOfRepeating = 5;

bool isArticle(std::string_view word) { return word == "a" || word == "an"; }

bool isRomanNumeral(std::string_view word) { return isAmong(word, "ii iii iv vi vii viii ix xi xii"); }

class ChoiceChecker {
public:
    ChoiceChecker(const Passage &passage, std::span<const WordId> ids) : m_passage(passage), m_ids(&ids[modelReach]) {}

    std::vector<ProseSlip> check()
    {
        for (std::size_t i = 0; i < m_passage.tokens.size(); ++i) {
            const auto [ofWord, ofGap] = m_model.doubtsAt(&m_ids[i]);
            if (ofWord > doubtsFrom && isCommonWord(i) && !isRomanNumeral(m_passage.textOf(i))) {
                weigh(i, m_ids[i]);
                weighSpacing(i);
                weighSpacing(i + 1);
            }
            if (ofGap > doubtsFrom && i > 0 && (isCommonWord(i - 1) || isCommonWord(i)))
                weigh(i, 0);
        }
        return best();
    }

private:
    struct Objection {
        std::size_t token;
        ProseSlip slip;
    };

    bool isCommonWord(std::size_t i) const { return m_passage.isPlain(i) && !isShape(m_ids[i]); }

    /// The rules choose between "a" and "an", by the sound of a word that the model may not know.
    bool suitsNextWord(std::string_view meant, std::size_t next) const
    {
        const std::string word = lowered(m_passage.textOf(next));
        return !isArticle(meant) || word.size() < 3 || beginsWithVowelSound(word) != (meant == "a");
    }

    std::optional<ProseSlip> slipOf(std::size_t i, WordId typed, WordId meant) const
    {
        const std::string_view word = m_model.textOf(meant);
        // Before a name or a number, almost any word can be a label.
        if (meant == 0)
            return isCommonWord(i + 1) && i > 0 ? m_passage.removing(ProseSlip::Choice, i) : std::nullopt;
        if (!suitsNextWord(word, typed == 0 ? i : i + 1) || (isArticle(word) && isArticle(m_model.textOf(typed))))
            return std::nullopt;
        if (typed == 0)
            return m_passage.insertingBefore(i, word);
        return m_passage.replacing(ProseSlip::Choice, i, i,
                                   inCaseOf(isUpper(m_passage.textOf(i)[0]) ? "Aa" : "a", word));
    }

    /// The word at `i`, or the gap before it if `typed` is zero.
    void weigh(std::size_t i, WordId typed)
    {
        const SentenceModel::Expectation expected = m_model.expect(surroundingsOf(&m_ids[i], typed == 0 ? 0 : 1));
        const float asTyped = m_model.score(expected, typed);
        for (const Alternative &meant : m_model.alternativesOf(typed)) {
            const bool isRepeat = meant.word == 0 && ((m_ids + i)[-1] == typed || m_ids[i + 1] == typed);
            const float gain
                = m_model.score(expected, meant.word) - asTyped - (isRepeat ? costOfRepeating : meant.cost);
            if (std::optional<ProseSlip> slip = gain >= leastGain ? slipOf(i, typed, meant.word) : std::nullopt) {
                const float doubt = doubtFromGrammar(m_passage, i, meant.confusion, m_model.textOf(meant.word));
                slip->confusion = meant.confusion;
                slip->confidence = doubt > 0 ? Confidence::Possible : Confidence::Likely;
                slip->gain = gain - doubt;
                m_objections.emplace_back(i, *std::move(slip));
            }
        }
    }

    /// `in to`, `int he`: the space before `second`.
    void weighSpacing(std::size_t second)
    {
        if (!m_passage.follows(second) || !isCommonWord(second - 1) || !isCommonWord(second))
            return;
        const std::vector<Respacing> others = respacingsOf(m_passage.textOf(second - 1), m_passage.textOf(second));
        if (others.empty())
            return;
        const Surroundings around = surroundingsOf(&m_ids[second - 1], 2);
        const SentenceModel::Expectation expected = m_model.expect(around);
        const float asTyped = m_model.score(around, expected, m_ids[second - 1], m_ids[second]);
        for (const Respacing &other : others) {
            ProseSlip slip = m_passage.replacing(ProseSlip::Spacing, second - 1, second, other.text);
            slip.gain = other.scoreIn(around, expected) - asTyped;
            if (slip.gain >= leastGain)
                m_objections.emplace_back(second, std::move(slip));
        }
    }

    /// One slip makes its neighbours look wrong too.
    std::vector<ProseSlip> best()
    {
        std::ranges::stable_sort(m_objections, std::greater(), [](const Objection &each) { return each.slip.gain; });
        std::vector<Objection> kept;
        for (Objection &objection : m_objections) {
            const auto better = std::ranges::find_if(kept, [&](const Objection &other) {
                return std::max(other.token, objection.token) - std::min(other.token, objection.token) <= gateReach;
            });
            if (better == kept.end())
                kept.push_back(std::move(objection));
            else if (better->slip.range == objection.slip.range && objection.slip.gain > better->slip.gain - closeBehind
                     && !std::ranges::contains(better->slip.corrections, objection.slip.corrections[0]))
                better->slip.corrections.push_back(objection.slip.corrections[0]);
        }
        std::vector<ProseSlip> slips(kept.size());
        std::ranges::move(kept | std::views::transform(&Objection::slip), slips.begin());
        return slips;
    }

    const SentenceModel &m_model = SentenceModel::installed();
    const Passage &m_passage;
    /// By the index of a token.
    const WordId *m_ids;
    std::vector<Objection> m_objections;
};

} // namespace

bool isListOfWords(Sentence sentence, std::span<const WordId> ids)
{
    constexpr std::size_t shortestList = 6;
    if (sentence.size() < shortestList || std::ranges::any_of(sentence, &Token::isMark))
        return false;
    const auto isOutOfPlace
        = [](const WordId &id) { return std::ranges::max(SentenceModel::installed().doubtsAt(&id)) > doubtsFrom; };
    return 2 * std::ranges::count_if(ids.subspan(modelReach, sentence.size()), isOutOfPlace) > std::ssize(sentence);
}

std::vector<ProseSlip> checkByModel(const Passage &passage, std::span<const WordId> ids)
{
    return ChoiceChecker(passage, ids).check();
}

} // namespace stet
