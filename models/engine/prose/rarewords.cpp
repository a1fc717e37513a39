#include "engine/prose/rarewords.h"

#include "engine/prose/sentencereader.h"
#include "engine/prose/spacing.h"
#include "engine/prose/wordforms.h"
#include "engine/spelling/slip.h"
#include "engine/text/lettercase.h"

#include <numbers>

namespace stet {

namespace {

/// The logarithm of the share that a word has among those of its shape which the model lacks.
float shareOfShape(std::string_view word, const Lexicon &lexicon)
{
    constexpr float usesOfShape = 11;
    constexpr float costOfLetter = 0.4F;
    const LexiconEntry &entry = lexicon.find(word);
    // The longer a word that nobody uses, the more there are like it.
    const float unheardOf = entry.projects == 0 && entry.level == 0 ? costOfLetter * float(word.size()) : 0;
    return entry.sentenceFrequency * std::numbers::ln2_v<float> - usesOfShape - unheardOf;
}

class RareWordWeigher {
public:
    RareWordWeigher(const RareWord &word, const Lexicon &lexicon) : m_word(word), m_lexicon(lexicon) {}

    std::optional<ProseSlip> weigh()
    {
        const LexiconEntry &entry = m_lexicon.find(m_typed);
        const ProseSlip::Kind kind = entry.isEnglish() ? ProseSlip::Choice : ProseSlip::Misspelling;
        const int mostSlips = m_typed.size() > 6 && !entry.isEnglish() ? 2 : 1;
        for (const LexiconEntry *near : m_lexicon.near(m_typed, mostSlips)) {
            const std::string_view meant = m_lexicon.textOf(*near);
            // `covector`: two letters before a word are a prefix.
            const bool addsPrefix = m_typed.size() == meant.size() + 2 && m_typed.ends_with(meant);
            if (meant != m_typed && !addsPrefix && near->isEnglish() && mayBeWithin(m_typed, meant, mostSlips)
                && (!entry.isEnglish() || isConfusable(m_typed, meant)))
                tryWord(kind, meant, costOfTyping(m_typed, meant));
        }
        constexpr float costOfRegularEnding = 2;
        for (const std::string_view form :
             entry.isEnglish() ? std::vector<std::string_view>() : irregularFormsFor(m_typed))
            tryWord(kind, form, costOfRegularEnding);
        if (entry.isEnglish())
            tryWord(kind, std::string(m_typed).insert(m_typed.size() - 1, "'"), costOfApostrophe);
        for (const Respacing &split : entry.isEnglish() ? std::vector<Respacing>() : splitsOf(m_word.typed))
            offer(ProseSlip::Spacing, m_word.range, m_word.typed, split.text,
                  split.scoreIn(m_word.around, expected()) - asTyped());
        tryWithNeighbour(true);
        tryWithNeighbour(false);
        return m_best;
    }

private:
    const SentenceModel::Expectation &expected()
    {
        if (!m_expected)
            m_expected = m_model.expect(m_word.around);
        return *m_expected;
    }

    float asTyped() { return scoreOfAny(m_typed, expected(), m_lexicon); }

    void offer(ProseSlip::Kind kind, Range range, const std::string &typed, const std::string &meant, float gain)
    {
        if (m_best && m_best->gain >= gain)
            return;
        m_best = {kind, range, typed, {meant}, Confidence::Likely, Confusion::Typing, gain};
    }

    void tryWord(ProseSlip::Kind kind, std::string_view meant, float cost)
    {
        // Between two real words, the model has to know the one that it is to prefer.
        if (kind == ProseSlip::Misspelling || m_model.idOf(meant) != 0)
            offer(kind, m_word.range, m_word.typed, inCaseOf(m_word.typed, meant),
                  scoreOfAny(meant, expected(), m_lexicon) - cost - asTyped());
    }

    /// `per formance`, `th enext`
    void tryWithNeighbour(bool isBefore)
    {
        const std::string &first = isBefore ? m_word.before : m_word.typed;
        const std::string &second = isBefore ? m_word.typed : m_word.after;
        if (first.empty() || second.empty())
            return;
        for (const Respacing &other : respacingsOf(first, second)) {
            // The neighbour leaves the surroundings, which then end one token sooner on its side.
            Surroundings around = m_word.around;
            const auto middle = around.begin() + modelReach;
            const WordId neighbour = isBefore ? middle[-1] : middle[0];
            if (isBefore)
                std::shift_right(around.begin(), middle, 1);
            else
                std::shift_left(middle, around.end(), 1);
            const SentenceModel::Expectation both = m_model.expect(around);
            const float share = isShape(neighbour) ? shareOfShape(lowered(isBefore ? first : second), m_lexicon) : 0;
            const float asWritten = m_model.score(both, neighbour) + share + asTyped() - m_model.score(expected(), 0);
            const std::string typed = std::string(first).append(" ").append(second);
            const std::size_t begin = isBefore ? m_word.range.end - typed.size() : m_word.range.begin;
            offer(ProseSlip::Spacing, {begin, begin + typed.size()}, typed, other.text,
                  other.scoreIn(around, both) - asWritten);
        }
    }

    const SentenceModel &m_model = SentenceModel::installed();
    const RareWord &m_word;
    const Lexicon &m_lexicon;
    std::string m_typed = lowered(m_word.typed);
    std::optional<SentenceModel::Expectation> m_expected;
    std::optional<ProseSlip> m_best;
};

} // namespace

void noteRareWords(const Passage &passage, std::span<const WordId> ids, const Lexicon &lexicon,
                   std::vector<RareWord> &noted)
{
    for (std::size_t i = 0; i < passage.tokens.size(); ++i) {
        const WordId *id = &ids[modelReach + i];
        if (!isShape(*id) || !passage.isPlain(i))
            continue;
        const std::string_view word = passage.textOf(i);
        const LexiconEntry &entry = lexicon.find(passage.keyAt(i));
        // A short word is jargon only if sentences everywhere have it, as they have "iff".
        constexpr float everydayWord = 10;
        const bool isEverydayWord = !entry.isListed() && entry.sentenceFrequency >= everydayWord;
        const bool isJargon = ((word.size() > 4 && entry.isKnown()) || isEverydayWord) && !entry.isEnglish();
        // A long word is seldom one slip from another.
        const bool isLongWord = word.size() > 8 && entry.isKnown();
        if (word.size() < 2 || isJargon || isLongWord || entry.counterpart != 0 || !std::ranges::all_of(word, isLetter))
            continue;
        const auto neighbour = [&](std::size_t other) {
            return std::string(passage.follows(std::max(i, other)) && passage.isPlain(other) ? passage.textOf(other)
                                                                                             : "");
        };
        noted.emplace_back(passage.tokens[i].range(), std::string(word), neighbour(i - 1), neighbour(i + 1),
                           surroundingsOf(id, 1));
    }
}

std::optional<ProseSlip> weighRareWord(const RareWord &word, const Lexicon &lexicon)
{
    return RareWordWeigher(word, lexicon).weigh();
}

float scoreOfAny(std::string_view word, const SentenceModel::Expectation &expected, const Lexicon &lexicon)
{
    const SentenceModel &model = SentenceModel::installed();
    if (const WordId id = model.idOf(word); id != 0)
        return model.score(expected, id);
    return model.score(expected, WordId(shapeOfWord(word))) + shareOfShape(word, lexicon);
}

} // namespace stet
