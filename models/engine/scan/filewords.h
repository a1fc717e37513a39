#pragma once

#include "engine/base/packing.h"
#include "engine/scan/wordbatch.h"
#include "engine/spelling/keyset.h"

namespace stet {

/// Filters that say which words one file holds, and roughly where. Like a Bloom filter, each may wrongly say that a
/// word is there, but never that it is not.
struct FileWords {
    /// The parts of the text that may hold the first word of one of these groups, with the group's other words nearby.
    /// They are sorted, do not overlap, and cut no word in two.
    std::vector<Range> stretchesWith(std::span<const std::span<const WordKey>> groups, std::size_t textSize) const;

    WordFilter words;
    /// The pairs of words that follow each other. If the language has an exact lexer, pairs within code are left out.
    WordFilter pairs;
    /// A large file is divided into sections of about WordBatch::size bytes. This has each one's end and a filter of
    /// its words, packed. It is empty for a small file.
    Bytes sections;
};

/// Builds the FileWords of one file after another. It adds a word in every way that a search may read it: `\nfoo` gives
/// both "nfoo" and "foo". Each worker has its own.
class alignas(128) FileWordsReader {
public:
    /// Reads a whole file whose words are not counted.
    FileWords read(std::string_view path, std::string_view text);

    // For a file whose words are counted, WordCounter calls these as it goes from the start of the text to its end.
    void begin(const SourceText &source);
    void addBatch(const WordBatch &batch, std::size_t end);
    /// Has to be called once for each distinct word of the batches.
    void addWord(WordKey word) { m_words.push_back(word); }
    void addUncounted(Range stretch);
    FileWords finish();

    /// The words of the file that was read last. Some may be listed twice.
    std::span<const WordKey> words() const { return m_words; }

private:
    /// A list of keys that leaves out most repeats, by remembering the latest keys in a small hash table.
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
    void findAlternativeWords(bool mayBeProgramOutput);
    void addWordsAfterBackslash(std::size_t backslash);
    void addPairsIn(Range stretch);
    void endSection(std::size_t end);

    std::string_view m_text;
    bool m_skipsCode = false;
    /// The keys of the last two words, the latest first.
    std::array<WordKey, 2> m_previous{};
    /// How many words in a row have been code.
    std::size_t m_wordsOfCode = 0;
    std::vector<WordKey> m_words;
    KeyList m_uncounted, m_pairs, m_inSection;
    /// Words that a search may see and the tokenizer does not, with their offsets. They are sorted backwards, so that
    /// each section can pop its own.
    std::vector<std::pair<std::size_t, WordKey>> m_alternativeWords;
    Packer m_sections;
};

STET_FIELDS(WordFilter, bytes)
STET_FIELDS(FileWords, words, pairs, sections)

} // namespace stet
