#include "engine/prose/rarewords.h"

#include "engine/prose/sentencemodel.h"
#include "engine/prose/sentencereading.h"
#include "engine/prose/spacing.h"
#include "engine/prose/tagger.h"
#include "engine/prose/wordforms.h"
#include "engine/spelling/slip.h"
#include "engine/text/lettercase.h"

namespace stet {

namespace {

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
            offer({ProseSlip::Spacing, m_word.range, m_word.typed, {split.text}},
                  blank().fitOf(lowered(split.text), m_lexicon) - split.cost - typedFit());
        tryWithNeighbour(true);
        tryWithNeighbour(false);
        return m_best;
    }

private:
    Range place() const { return {m_word.index, m_word.index + 1UZ}; }

    /// Most rare words are near no other, so their sentences are never read.
    const Blank &blank() { return m_blank ? *m_blank : m_blank.emplace(m_reading, place()); }

    float typedFit() { return blank().fitOf(m_typed, m_lexicon); }

    void offer(ProseSlip slip, float gain)
    {
        slip.gain = gain;
        if (!m_best || gain > m_best->gain)
            m_best = std::move(slip);
    }

    void tryWord(ProseSlip::Kind kind, std::string_view meant, float cost)
    {
        // Between two real words, the model has to know the one that it is to prefer.
        if (kind == ProseSlip::Choice && SentenceModel::installed().idOf(meant) == 0)
            return;
        // Only a word that suits its neighbours is worth a reading of the sentence.
        constexpr float leastGainAtGlance = -7;
        const Blank &glance = m_glance ? *m_glance : m_glance.emplace(Blank::atGlance(m_word.sentence, place()));
        if (glance.fitOf(meant, m_lexicon) - glance.fitOf(m_typed, m_lexicon) - cost < leastGainAtGlance)
            return;
        const float meantFit = blank().fitOf(meant, m_lexicon);
        std::optional<Tag> tag = m_word.tag;
        if (tag) {
            tag->confusion = meant.contains('\'') ? Confusion::Apostrophe : Confusion::Typing;
            tag->typedFit = typedFit();
            tag->meantFit = meantFit;
            tag->cost = cost;
            tag->addsLetters = meant.size() > m_typed.size();
            tag->meant = {keyOf(meant), keyOf(meant)};
        }
        offer({.kind = kind,
               .range = m_word.range,
               .typed = m_word.typed,
               .corrections = {inCaseOf(m_word.typed, meant)},
               .tag = tag},
              meantFit - cost - typedFit());
    }

    /// `per formance`, `th enext`
    void tryWithNeighbour(bool isBefore)
    {
        const std::string &first = isBefore ? m_word.before : m_word.typed;
        const std::string &second = isBefore ? m_word.typed : m_word.after;
        if (first.empty() || second.empty())
            return;
        const std::vector<Respacing> others = respacingsOf(first, second);
        if (others.empty())
            return;
        const std::size_t firstIndex = m_word.index - std::size_t(isBefore);
        const Blank both(m_reading, {firstIndex, firstIndex + 2});
        const std::string typed = std::string(first).append(" ").append(second);
        const float asTyped = both.fitOf(lowered(typed), m_lexicon);
        const std::size_t begin = isBefore ? m_word.range.end - typed.size() : m_word.range.begin;
        for (const Respacing &other : others)
            offer({ProseSlip::Spacing, {begin, begin + typed.size()}, typed, {other.text}},
                  both.fitOf(lowered(other.text), m_lexicon) - other.cost - asTyped);
    }

    const RareWord &m_word;
    const Lexicon &m_lexicon;
    std::string m_typed = lowered(m_word.typed);
    SentenceReading m_reading{m_word.sentence};
    std::optional<Blank> m_glance, m_blank;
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
                           std::vector(ids.begin(), ids.end()), std::uint16_t(i),
                           entry.isEnglish() ? std::optional(tagAt(passage, {i, i + 1})) : std::nullopt);
    }
}

std::optional<ProseSlip> weighRareWord(const RareWord &word, const Lexicon &lexicon)
{
    return RareWordWeigher(word, lexicon).weigh();
}

} // namespace stet
