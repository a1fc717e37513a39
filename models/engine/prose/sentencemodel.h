#pragma once

#include "engine/prose/sentencetables.h"
#include "engine/prose/token.h"

#include <QFile>

namespace stet {

/// Says how well words fit a place in a sentence. Scores are natural logarithms of odds, of which only the
/// differences at one place mean anything.
class SentenceModel {
public:
    /// What the model makes of the words around a place.
    using Expectation = SentenceTables::Vector<modelWidths.back()>;

    /// Mapped at the first call. Throws Error if its file is missing or damaged.
    static const SentenceModel &installed();

    /// Zero if the model lacks the word.
    WordId idOf(WordKey key) const
    {
        const auto &slots = m_tables->slots;
        std::size_t slot = slotOf(key, slots.size());
        while (slots[slot] != 0 && slots[slot] >> SentenceTables::idBits != SentenceTables::checkOf(key))
            slot = (slot + 1) % slots.size();
        return WordId(slots[slot] % (1U << SentenceTables::idBits));
    }
    WordId idOf(std::string_view word) const { return idOf(keyOf(word)); }
    std::string_view textOf(WordId word) const { return m_tables->words[word].data(); }
    std::span<const Alternative> alternativesOf(WordId word) const
    {
        return std::span(m_tables->alternatives[word].each).first(m_tables->alternatives[word].count);
    }

    /// The sentence's words, or their shapes, between as many edges as the model can see.
    void encode(Sentence sentence, std::string_view text, std::vector<WordId> &ids) const;

    /// The gate's log odds, by `Doubt`, at a word among encoded ones.
    std::array<float, 2> doubtsAt(const WordId *word) const;

    Expectation expect(const Surroundings &around) const;
    float score(const Expectation &expected, WordId word) const;
    /// The score of two words in one place, on the scale of the scores of single words there.
    float score(const Surroundings &around, const Expectation &expected, WordId first, WordId second) const;

private:
    SentenceModel();

    QFile m_file;
    const SentenceTables *m_tables = nullptr;
};

constexpr bool isShape(WordId id) { return id < shapeNames.size(); }

/// Of `count` words among encoded ones; of the gap before `first` if there are none.
Surroundings surroundingsOf(const WordId *first, std::size_t count);

} // namespace stet
