#pragma once

#include "engine/prose/passage.h"
#include "engine/prose/sentencetables.h"

#include <QFile>

namespace stet {

/// The words, confusion sets and weights of the sentence model, which are mapped into memory from sentences.bin. All
/// threads share one instance.
class SentenceModel {
public:
    /// Maps the file at the first call. Throws Error if it is missing or damaged.
    static const SentenceModel &installed();

    /// Returns zero if the model lacks the word.
    WordId idOf(WordKey key) const
    {
        const auto &slots = m_tables->slots;
        std::size_t slot = slotOf(key, slots.size());
        while (slots[slot] != 0 && slots[slot] >> SentenceTables::idBits != SentenceTables::checkOf(key))
            slot = (slot + 1) % slots.size();
        return WordId(slots[slot] % (1U << SentenceTables::idBits));
    }
    WordId idOf(std::string_view word) const { return idOf(keyOf(word)); }
    /// The word's id, or that of its shape if the model lacks it. `key` is the key of `word`.
    WordId idOrShapeOf(WordKey key, std::string_view word) const;
    std::string_view textOf(WordId word) const { return m_tables->weights.words[word].data(); }
    /// The word's confusion set.
    std::span<const Alternative> alternativesOf(WordId word) const
    {
        return std::span(m_tables->alternatives[word].each).first(m_tables->alternatives[word].count);
    }

    const SentenceTables &tables() const { return *m_tables; }

    /// Fills `ids` with the id of each token's word or shape, and sets `capitalMark` on the capitalised words.
    void encode(const Passage &passage, std::vector<WordId> &ids) const;

private:
    SentenceModel();

    QFile m_file;
    const SentenceTables *m_tables = nullptr;
};

/// The id without its `capitalMark`.
constexpr WordId wordOf(WordId id) { return id % capitalMark; }
constexpr bool isShape(WordId id) { return wordOf(id) < shapeNames.size(); }

} // namespace stet
