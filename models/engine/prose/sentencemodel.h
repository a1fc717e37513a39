#pragma once

#include "engine/prose/passage.h"
#include "engine/prose/sentencetables.h"

#include <QFile>

namespace stet {

/// The model's words and weights.
class SentenceModel {
public:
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
    std::string_view textOf(WordId word) const { return m_tables->weights.words[word].data(); }
    std::span<const Alternative> alternativesOf(WordId word) const
    {
        return std::span(m_tables->alternatives[word].each).first(m_tables->alternatives[word].count);
    }

    const SentenceTables &tables() const { return *m_tables; }

    /// Each token's word or else its shape, with `capitalMark` where that applies.
    void encode(const Passage &passage, std::vector<WordId> &ids) const;

private:
    SentenceModel();

    QFile m_file;
    const SentenceTables *m_tables = nullptr;
};

constexpr WordId wordOf(WordId id) { return id % capitalMark; }
constexpr bool isShape(WordId id) { return wordOf(id) < shapeNames.size(); }

} // namespace stet
