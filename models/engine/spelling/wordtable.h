#pragma once

#include "engine/base/packing.h"
#include "engine/spelling/lexicon.h"
#include "engine/text/lettercase.h"

// The counts of a repository's words. One word takes three forms: a scan adds it up as a `CountedWord`, the table hands
// it out as a `StoredWord`, and the spell check reads its `WordStatistics`.
namespace stet {

/// Identifies a file from one scan to the next. The ids are not in the order of the paths.
using FileId = std::uint32_t;

/// How a word is used in one place.
struct Usage {
    /// The words beside it in its sentence or name. A key is zero where there is none.
    WordKey before = 0;
    WordKey after = 0;
    FileId file = 0;
    LetterCase letterCase = LetterCase::Lower;
    /// False inside a hash, an address, an escape, most quoted code and the like.
    bool isWord = false;
    /// Its line is in another language, or names people.
    bool isForeign = false;
    bool inCode = false;
    /// It is in code that a comment or a document quotes. Unless `isWord` is set too, that may be any program's code.
    bool isQuotedCode = false;
    bool inSentence = false;
    /// It is not part of a longer identifier.
    bool isWholeToken = false;
    /// It is capitalised where only the name of a person or a product would be.
    bool mayBeName = false;
    /// It is followed by "'t".
    bool beforeApostrophe = false;
    /// It is in a string, a key or a value that is not a sentence.
    bool isLoneValue = false;
    bool isHyphenated = false;
    /// It may be deliberate: it ends like an abbreviation, fills a table's cell, or is what its sentence talks about.
    bool mayBeDeliberate = false;
    /// Its line says what it means.
    bool isDefined = false;
    /// It names a package that is imported or required.
    bool isDependency = false;

    bool isEnglishWord() const { return isWord && !isForeign; }
    bool operator==(const Usage &) const = default;
};

/// These two pack a usage into bytes and read it back.
void appendUsage(std::string &packed, Usage usage);
Usage nextUsage(Unpacker &unpacker);

/// A word that is not known to be right, with the first few of its places in the order of paths.
struct UnknownWord {
    static constexpr std::size_t maxUsages = 12;

    std::string text;
    std::vector<Usage> usages;

    bool operator==(const UnknownWord &) const = default;
};

/// All that is counted of a word in some files.
struct CountedWord {
    WordKey key = 0;
    std::uint32_t uses = 0;
    std::uint32_t usesInCode = 0;
    std::uint32_t fileCount = 0;
    /// This and `files` are empty for a known word.
    UnknownWord unknownWord;
    /// The files that use it, in rising order.
    std::vector<FileId> files;

    bool operator==(const CountedWord &) const = default;
};

/// Rounds down to two significant digits. Verdicts go by rounded counts, or every edit would change the count of some
/// common word and so invalidate most of the cache.
constexpr std::uint64_t roundedCount(std::uint64_t count)
{
    return count < 100 ? count : 10 * roundedCount(count / 10);
}

/// A word as the spell check sees it, with rounded counts.
struct WordStatistics {
    WordKey key = 0;
    bool isUnknown = false;
    /// These two are set only by `StoredWord::withUsages`, for the word that is being judged.
    const LexiconEntry *entry = nullptr;
    std::optional<UnknownWord> unknownWord;
    std::uint32_t uses = 0;
    std::uint32_t usesInCode = 0;
    std::uint32_t files = 0;
};

/// A view of a word in its table. It is valid until its block is replaced.
struct StoredWord {
    bool isUnknown() const { return !details.empty(); }
    /// This and the next two may be called only for an unknown word.
    std::string_view text() const { return Unpacker(details).next<std::string_view>(); }
    bool hasUsages() const;
    void forEachFile(auto visit) const
    {
        Unpacker unpacker(details);
        // Skip the text and the number of usages.
        unpacker.next<std::string_view>();
        unpacker.nextNumber();
        unpacker.forEachRising(visit);
    }

    CountedWord unpacked() const;
    /// The rounded counts alone, without the lexicon's entry and the usages.
    WordStatistics rounded() const;
    WordStatistics withUsages(const Lexicon &lexicon) const;
    /// A digest of the rounded counts.
    std::uint64_t digestOfCounts() const;

    WordKey key = 0;
    std::uint32_t uses = 0;
    std::uint32_t usesInCode = 0;
    std::uint32_t fileCount = 0;
    /// An unknown word's text, number of usages, files and usages, packed in this order. It is empty for a known word.
    std::string_view details;
};

/// The repository's words, divided into blocks by the top bits of their keys. A block is read in the same packed form
/// in which the cache stores it, so nothing has to be decoded when the table is loaded.
class WordTable {
public:
    static constexpr std::size_t blockCount = 2048;
    static constexpr std::size_t blockOf(WordKey key) { return key >> 53; }

    /// The result's key is zero if the table lacks the word.
    StoredWord stored(WordKey key) const;
    /// The words of one block, sorted by key.
    std::vector<StoredWord> wordsIn(std::size_t block) const;

    /// Adds or replaces these words, which have to be sorted by key. A word without uses is removed. Threads may change
    /// different blocks at once.
    void replace(std::size_t block, const std::vector<CountedWord> &words);

    /// Each block holds its number of words, a row for each word, and then the details of the unknown words.
    std::vector<Bytes> blocks{blockCount};
};

} // namespace stet
