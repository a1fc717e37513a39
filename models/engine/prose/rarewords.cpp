#include "engine/prose/rarewords.h"

#include "engine/prose/languagemodel.h"
#include "engine/prose/sentencemodel.h"
#include "engine/prose/spacing.h"
#include "engine/prose/tagger.h"
#include "engine/prose/wordforms.h"
#include "engine/spelling/slip.h"
#include "engine/text/lettercase.h"

namespace stet {

namespace {

/// Tries each candidate correction of one rare word in its sentence, and keeps the best.
class RareWordWeigher {
public:
    RareWordWeigher(const RareWord &word, const Lexicon &lexicon) : m_word(word), m_lexicon(lexicon) {}

    std::optional<ProseSlip> weigh()
    {
        const bool isEnglish = m_lexicon.find(m_typed).isEnglish();
        tryNearWords(isEnglish);
        if (isEnglish) {
            // `wont` for "won't"
            tryWord(ProseSlip::Choice, std::string(m_typed).insert(m_typed.size() - 1, "'"), costOfApostrophe);
        } else {
            constexpr float costOfRegularEnding = 2;
            for (const std::string_view form : irregularFormsFor(m_typed))
                tryWord(ProseSlip::Misspelling, form, costOfRegularEnding);
            trySplits();
        }
        tryWithNeighbour(true);
        tryWithNeighbour(false);
        return m_best;
    }

private:
    Range place() const { return {m_word.index, m_word.index + 1UZ}; }

    /// Runs the language model at the first call. Most rare words have no candidate, so their sentences are never read.
    const Blank &blank()
    {
        if (!m_blank)
            m_blank.emplace(m_context, place());
        return *m_blank;
    }

    float typedLogProbability() { return blank().logProbabilityOf(m_typed, m_lexicon); }

    void offer(ProseSlip slip, float gain)
    {
        slip.gain = gain;
        if (!m_best || gain > m_best->gain)
            m_best = std::move(slip);
    }

    void tryNearWords(bool isEnglish)
    {
        const ProseSlip::Kind kind = isEnglish ? ProseSlip::Choice : ProseSlip::Misspelling;
        const int mostSlips = m_typed.size() > 6 && !isEnglish ? 2 : 1;
        for (const LexiconEntry *near : m_lexicon.near(m_typed, mostSlips)) {
            const std::string_view meant = m_lexicon.textOf(*near);
            // Two letters before a word, as in `covector`, are a prefix and not a typo.
            const bool addsPrefix = m_typed.size() == meant.size() + 2 && m_typed.ends_with(meant);
            if (meant == m_typed || addsPrefix || !near->isEnglish() || !mayBeWithin(m_typed, meant, mostSlips))
                continue;
            if (!isEnglish || isConfusable(m_typed, meant))
                tryWord(kind, meant, costOfTyping(m_typed, meant));
        }
    }

    void trySplits()
    {
        for (const Respacing &split : splitsOf(m_word.typed))
            offer({ProseSlip::Spacing, m_word.range, m_word.typed, {split.text}},
                  blank().logProbabilityOf(lowered(split.text), m_lexicon) - split.cost - typedLogProbability());
    }

    void tryWord(ProseSlip::Kind kind, std::string_view meant, float cost)
    {
        // A real word is replaced only by one that the language model knows.
        if (kind == ProseSlip::Choice && SentenceModel::installed().idOf(meant) == 0)
            return;
        // The whole sentence is read only for a word that suits its two neighbours.
        constexpr float leastEstimatedGain = -7;
        if (!m_estimate)
            m_estimate = Blank::estimatedFromNeighbours(m_word.sentence, place());
        const float estimatedGain
            = m_estimate->logProbabilityOf(meant, m_lexicon) - m_estimate->logProbabilityOf(m_typed, m_lexicon) - cost;
        if (estimatedGain < leastEstimatedGain)
            return;
        const float meantLogProbability = blank().logProbabilityOf(meant, m_lexicon);
        std::optional<Tag> tag = m_word.tag;
        if (tag) {
            const Confusion confusion = meant.contains('\'') ? Confusion::Apostrophe : Confusion::Typing;
            describeEdit(*tag, m_typed.size(), meant, {confusion, typedLogProbability(), meantLogProbability, cost});
        }
        offer({.kind = kind,
               .range = m_word.range,
               .typed = m_word.typed,
               .corrections = {inCaseOf(m_word.typed, meant)},
               .tag = tag},
              meantLogProbability - cost - typedLogProbability());
    }

    /// Tries to delete or move the space between the word and one neighbour, as in `per formance` and `th enext`.
    void tryWithNeighbour(bool isBefore)
    {
        const std::string &first = isBefore ? m_word.before : m_word.typed;
        const std::string &second = isBefore ? m_word.typed : m_word.after;
        if (first.empty() || second.empty())
            return;
        const std::vector<Respacing> others = respacingsOf(first, second);
        if (others.empty())
            return;
        const std::size_t firstIndex = isBefore ? m_word.index - 1UZ : m_word.index;
        const Blank both(m_context, {firstIndex, firstIndex + 2});
        const std::string typed = std::string(first).append(" ").append(second);
        const float asTyped = both.logProbabilityOf(lowered(typed), m_lexicon);
        const std::size_t begin = isBefore ? m_word.range.end - typed.size() : m_word.range.begin;
        for (const Respacing &other : others)
            offer({ProseSlip::Spacing, {begin, begin + typed.size()}, typed, {other.text}},
                  both.logProbabilityOf(lowered(other.text), m_lexicon) - other.cost - asTyped);
    }

    const RareWord &m_word;
    const Lexicon &m_lexicon;
    std::string m_typed = lowered(m_word.typed);
    SentenceContext m_context{m_word.sentence};
    std::optional<Blank> m_estimate, m_blank;
    std::optional<ProseSlip> m_best;
};

} // namespace

void noteRareWords(const Passage &passage, std::span<const WordId> ids, const Lexicon &lexicon,
                   std::vector<RareWord> &noted)
{
    for (std::size_t i = 0; i < passage.tokens.size(); ++i) {
        if (!isShape(ids[i]) || !passage.isPlain(i) || passage.isFixed(i))
            continue;
        const std::string_view word = passage.textOf(i);
        const LexiconEntry &entry = lexicon.find(passage.keyAt(i));
        // A short word counts as jargon only if it is common in the corpus's sentences, as "iff" is.
        constexpr float everydayWord = 10;
        const bool isEverydayWord = !entry.isListed() && entry.sentenceFrequency >= everydayWord;
        const bool isJargon = ((word.size() > 4 && entry.isKnown()) || isEverydayWord) && !entry.isEnglish();
        // A long word is seldom one edit away from another.
        const bool isLongWord = word.size() > 8 && entry.isKnown();
        if (word.size() < 2 || isJargon || isLongWord || entry.counterpart != 0 || !std::ranges::all_of(word, isLetter))
            continue;
        const auto neighbour = [&](std::size_t other) {
            const bool isAdjacentWord = passage.follows(std::max(i, other)) && passage.isPlain(other);
            return std::string(isAdjacentWord ? passage.textOf(other) : "");
        };
        noted.emplace_back(passage.tokens[i].range(), std::string(word), neighbour(i - 1), neighbour(i + 1),
                           std::vector(ids.begin(), ids.end()), std::uint16_t(i),
                           entry.isEnglish() ? std::optional(tagAt(passage, {i, i + 1})) : std::nullopt);
    }
}

std::optional<ProseSlip> weighRareWord(const RareWord &word, const Lexicon &lexicon)
{
    return RareWordWeigher(word, lexicon).weigh();
}

} // namespace stet
