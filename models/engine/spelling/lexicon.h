#pragma once

#include "engine/base/error.h"
#include "engine/base/system.h"
#include "engine/text/words.h"

#include <QFile>

#include <span>

namespace stet {

/// The folder with lexicon.bin and the English dictionary: STET_DATA_DIR, or share/stet of the
/// installation.
QString dataFolder();
Error damagedData(const QString &path);

/// What is known of a word before any repository is read.
struct LexiconEntry {
    enum Flag : std::uint8_t {
        /// SCOWL has it as the name of a person, place or product.
        Name = 1,
        /// May be offered as a correction.
        Candidate = 2,
        /// The part of a contraction before its apostrophe, such as the one of "doesn't".
        HalfContraction = 4,
        /// On one of codespell's optional lists, which hold words that are right in some places.
        Doubted = 8,
        /// Spelled so only there.
        American = 16,
        British = 32,
    };

    std::uint32_t text = 0;
    /// codespell's corrections, separated by commas.
    std::uint32_t corrections = 0;
    /// The other country's spelling of an American or a British word.
    std::uint32_t counterpart = 0;
    /// How many corpus projects use it; zero below three.
    std::uint16_t projects = 0;
    /// SCOWL's size level, from 10 for the commonest words; zero if it is not in SCOWL.
    std::uint8_t level = 0;
    std::uint8_t flags = 0;
    /// log2 of the corpus files that use it, and of its uses in their sentences.
    float frequency = 0;
    float sentenceFrequency = 0;

    bool has(Flag flag) const { return flags & flag; }
    bool isEnglish() const { return level > 0 && level <= 60; }
    bool isListed() const { return corrections != 0 && !has(Doubted); }
    /// English or widespread jargon, and on no list of misspellings.
    bool isKnown() const { return corrections == 0 ? isEnglish() || projects >= 30 : has(Doubted) && isEnglish(); }
};

/// A node of a decision tree. A leaf has no feature, and its value is a score.
struct TreeNode {
    std::int16_t feature = -1;
    /// How far ahead the node for larger values is; the other one follows directly.
    std::uint16_t skip = 0;
    float value = 0;
};

/// lexicon.bin begins with this. It is made and read by the same build, so it has no versions.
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
    /// Entries, deletions and pairs each pack a check of the key above their value.
    static constexpr unsigned entryBits = 20;
    static constexpr unsigned pairBits = 8;
    static constexpr float pairScale = 8;

    static constexpr std::uint32_t checkOf(WordKey key, unsigned valueBits)
    {
        return std::uint32_t(key >> 32) >> valueBits;
    }
    static constexpr std::size_t trigramOf(std::string_view word, std::size_t last)
    {
        const auto code = [&](std::size_t i) { return isLower(at(word, i)) ? std::size_t(word[i] - 'a' + 1) : 0; };
        return (code(last - 2) * 27 + code(last - 1)) * 27 + code(last);
    }

    std::uint64_t magic = expectedMagic;
    std::array<Range, SectionCount> sections;
};

/// Visits the keys of a word and of what is left of it with up to `depth` letters taken out.
/// Two words that are that many slips apart share one of them.
void forEachDeletion(std::string_view word, int depth, auto visit, std::size_t from = 0)
{
    visit(keyOf(word));
    std::array<char, 48> shorter{};
    for (std::size_t i = from; depth > 0 && i < word.size() && word.size() <= shorter.size(); ++i) {
        if (i > from && word[i] == word[i - 1])
            continue;
        std::ranges::copy(word.substr(i + 1), std::ranges::copy(word.substr(0, i), shorter.begin()).out);
        forEachDeletion({shorter.data(), word.size() - 1}, depth - 1, visit, i);
    }
}

/// Word lists, corpus counts and the fitted model, indexed at build time and mapped into memory.
class Lexicon {
public:
    /// Throws Error if the file is missing or damaged.
    explicit Lexicon(const QString &path = dataFolder() + "/lexicon.bin");

    /// An empty entry for an unknown word.
    /// Lets the system take back the memory of what has been read.
    void dropPages() const { dropMappedPages(m_mapped); }

    const LexiconEntry &find(WordKey key) const;
    const LexiconEntry &find(std::string_view word) const { return find(keyOf(word)); }
    std::string_view textOf(const LexiconEntry &entry) const { return &m_texts[entry.text]; }
    std::vector<std::string_view> correctionsOf(const LexiconEntry &entry) const;
    std::string_view counterpartOf(const LexiconEntry &entry) const { return &m_texts[entry.counterpart]; }
    /// The keys of all words that are only American or only British.
    std::vector<WordKey> regionalWords() const;

    /// Candidates that may be within `depth` slips of the word, each once.
    std::vector<const LexiconEntry *> near(std::string_view word, int depth) const;

    /// log2 of how often one word follows the other in the corpus's sentences; zero if seldom.
    float pairFrequency(WordKey first, WordKey second) const;

    /// The surprise, in bits, of the letter at `last` after the two before it.
    float letterSurprise(std::string_view word, std::size_t last) const
    {
        return m_trigrams[LexiconHeader::trigramOf(word, last)];
    }

    /// The model's log odds. Gives up early on what is plainly no typo.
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
