#pragma once

#include "engine/base/packing.h"
#include "engine/scan/wordbatch.h"
#include "engine/spelling/keyset.h"

namespace stet {

/// Which words one file holds, and roughly where. It may say yes wrongly, but never no.
struct FileWords {
    /// The parts of the text in which one of these groups of words may begin, in order and apart. None cuts a word.
    std::vector<Range> stretchesWith(std::span<const std::span<const WordKey>> groups, std::size_t textSize) const;

    WordFilter words;
    /// Of the words that follow each other, but for those that an exact lexer finds amid code.
    WordFilter pairs;
    /// Only of a large file: for each of its sections, where it ends and a filter of its words.
    Bytes sections;
};

/// Gathers the words of one file after another, in each way that a search may read them. For one thread.
class alignas(128) FileWordsReader {
public:
    /// Of a file whose words are not counted.
    FileWords read(std::string_view path, std::string_view text);

    // For one whose words are, these take them as the counter comes by them, from the start of the text to its end.
    void begin(const SourceText &source);
    void addBatch(const WordBatch &batch, std::size_t end);
    /// Once for each word of the batches.
    void addWord(WordKey word) { m_words.push_back(word); }
    void addUncounted(Range stretch);
    FileWords finish();

    /// Of the file that was read last. Some may stand twice.
    std::span<const WordKey> words() const { return m_words; }

private:
    /// The keys of one file. Remembers the latest, since most of them repeat.
    class KeyList {
    public:
        void clear(std::size_t textSize);
        void add(WordKey key)
        {
            if (std::exchange(m_latest[slotOf(key, m_latest.size())], key) != key)
                keys.push_back(key);
        }

        std::vector<WordKey> keys;

    private:
        std::vector<WordKey> m_latest;
    };

    void begin(std::string_view path, std::string_view text);
    void findOtherReadings(bool isOutput);
    void addReadingsAfterBackslash(std::size_t backslash);
    void addPairsIn(Range stretch);
    void endSection(std::size_t end);

    std::string_view m_text;
    bool m_skipsCode = false;
    /// The last two words, the latest first, and how many have been code since the last that was not.
    std::array<WordKey, 2> m_previous{};
    std::size_t m_wordsOfCode = 0;
    std::vector<WordKey> m_words;
    KeyList m_uncounted, m_pairs, m_inSection;
    /// By offset, and the latest first.
    std::vector<std::pair<std::size_t, WordKey>> m_otherReadings;
    Packer m_sections;
};

STET_FIELDS(WordFilter, bytes)
STET_FIELDS(FileWords, words, pairs, sections)

} // namespace stet
