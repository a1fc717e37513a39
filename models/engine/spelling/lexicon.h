#pragma once

#include "engine/base/error.h"
#include "engine/base/system.h"
#include "engine/text/words.h"

#include <QFile>

#include <span>

// The lexicon is what Stet knows about words before it reads any repository. It comes from SCOWL (lists of English
// words), from codespell (lists of misspellings), and from the corpus (a fixed set of open-source projects). A word is
// "listed" if codespell's main list has it as a misspelling.
namespace stet {

/// The folder with lexicon.bin and the English dictionary. It is STET_DATA_DIR, or else the installation's share/stet.
QString dataFolder();
/// The error to throw if a file in that folder cannot be used.
Error damagedData(const QString &path);

/// What the lexicon knows about one word. All fields are zero for a word that it lacks.
struct LexiconEntry {
    enum Flag : std::uint8_t {
        /// SCOWL has it as the name of a person, place or product.
        Name = 1,
        /// May be offered as a correction.
        Candidate = 2,
        /// The part of a contraction before its apostrophe, such as the one of "doesn't".
        HalfContraction = 4,
        /// On one of codespell's optional lists, which hold words that are right in some places.
        OnOptionalList = 8,
        /// These two mark a spelling that only one country uses.
        American = 16,
        British = 32,
    };

    /// This and the next two are offsets into the lexicon's texts, where zero means none.
    std::uint32_t text = 0;
    /// codespell's corrections, separated by commas.
    std::uint32_t corrections = 0;
    /// The other country's spelling of an American or a British word.
    std::uint32_t counterpart = 0;
    /// How many projects of the corpus use it. It is zero if fewer than three do.
    std::uint16_t projects = 0;
    /// SCOWL's size level, from 10 for the commonest words; zero if it is not in SCOWL.
    std::uint8_t level = 0;
    std::uint8_t flags = 0;
    /// The binary logarithm of how many files of the corpus use it.
    float frequency = 0;
    /// The binary logarithm of how often the corpus's sentences use it.
    float sentenceFrequency = 0;

    bool has(Flag flag) const { return flags & flag; }
    bool isEnglish() const { return level > 0 && level <= 60; }
    bool isListed() const { return corrections != 0 && !has(OnOptionalList); }
    /// Whether it needs no check: it is English or widespread jargon, and is not listed. A word on an optional list has
    /// to be English.
    bool isKnown() const
    {
        return corrections == 0 ? isEnglish() || projects >= 30 : has(OnOptionalList) && isEnglish();
    }
};

/// A node of one of the word model's decision trees. A branch compares a feature with `value`. A leaf has a negative
/// `feature`, and its `value` is a score.
struct TreeNode {
    std::int16_t feature = -1;
    /// How many nodes ahead the child for larger values is. The other child follows directly.
    std::uint16_t skip = 0;
    float value = 0;
};

/// The start of lexicon.bin, with the byte range of each section. The same build writes and reads the file, so it has
/// no version.
struct LexiconHeader {
    enum Section : std::uint8_t {
        Texts,
        Entries,
        Slots,
        DeletionBuckets,
        Deletions,
        Pairs,
        Trigrams,
        Nodes,
        Roots,
        SectionCount,
    };

    static constexpr std::uint64_t expectedMagic = 0x3130'7865'6c74'6573;
    /// A slot of a hash table holds its value in this many low bits, and some bits of its key above them as a check.
    static constexpr unsigned entryBits = 20;
    static constexpr unsigned pairBits = 8;
    /// A pair's frequency is stored as an integer, after it is multiplied by this.
    static constexpr float pairScale = 8;
    /// The 26 letters, and one symbol for anything else, such as the edge of the word.
    static constexpr std::size_t alphabetSize = 27;

    static constexpr std::uint32_t checkOf(WordKey key, unsigned valueBits)
    {
        return std::uint32_t(key >> 32) >> valueBits;
    }
    /// The index of the three letters that end at `last`.
    static constexpr std::size_t trigramOf(std::string_view word, std::size_t last)
    {
        const auto code = [&](std::size_t i) { return isLower(at(word, i)) ? std::size_t(word[i] - 'a' + 1) : 0; };
        return (code(last - 2) * alphabetSize + code(last - 1)) * alphabetSize + code(last);
    }

    std::uint64_t magic = expectedMagic;
    std::array<Range, SectionCount> sections;
};

/// Visits the key of a word, and of each string that remains when up to `depth` of its letters are deleted. Two words
/// that are that many edits apart share one of these keys, which is how SymSpell finds corrections.
void forEachDeletion(std::string_view word, int depth, auto visit, std::size_t from = 0)
{
    visit(keyOf(word));
    std::array<char, 48> shorter{};
    for (std::size_t i = from; depth > 0 && i < word.size() && word.size() <= shorter.size(); ++i) {
        if (i > from && word[i] == word[i - 1])
            continue;
        const auto gap = std::ranges::copy(word.substr(0, i), shorter.begin()).out;
        std::ranges::copy(word.substr(i + 1), gap);
        forEachDeletion({shorter.data(), word.size() - 1}, depth - 1, visit, i);
    }
}

/// Reads lexicon.bin, which the build makes and which is mapped into memory. Threads may share one instance.
class Lexicon {
public:
    /// Throws Error if the file is missing or damaged.
    explicit Lexicon(const QString &path = dataFolder() + "/lexicon.bin");

    /// Lets the system take back the memory of the pages that have been read.
    void dropPages() const { dropMappedPages(m_mapped); }

    /// Returns an empty entry for a word that the lexicon lacks.
    const LexiconEntry &find(WordKey key) const;
    const LexiconEntry &find(std::string_view word) const { return find(keyOf(word)); }
    std::string_view textOf(const LexiconEntry &entry) const { return &m_texts[entry.text]; }
    std::vector<std::string_view> correctionsOf(const LexiconEntry &entry) const;
    std::string_view counterpartOf(const LexiconEntry &entry) const { return &m_texts[entry.counterpart]; }
    /// The keys of all words that are only American or only British.
    std::vector<WordKey> regionalWords() const;

    /// The candidate corrections that may be within `depth` edits of the word, each once. Some are farther, so the
    /// caller has to check them.
    std::vector<const LexiconEntry *> near(std::string_view word, int depth) const;

    /// The binary logarithm of how many files of the corpus have the two words side by side in a sentence. It is zero
    /// for a rare pair.
    float pairFrequency(WordKey first, WordKey second) const;

    /// The surprise, in bits, of the letter at `last` after the two before it.
    float letterSurprise(std::string_view word, std::size_t last) const
    {
        return m_trigrams[LexiconHeader::trigramOf(word, last)];
    }

    /// The word model's log odds for a candidate with these features. A hopeless candidate gets only a rough score.
    float score(std::span<const float> features) const;

private:
    QFile m_file;
    std::string_view m_mapped;
    std::span<const char> m_texts;
    std::span<const LexiconEntry> m_entries;
    std::span<const std::uint64_t> m_slots;
    std::span<const std::uint32_t> m_deletionBuckets, m_deletions, m_pairs, m_roots;
    std::span<const float> m_trigrams;
    std::span<const TreeNode> m_nodes;
};

} // namespace stet
