#pragma once

#include "engine/base/packing.h"
#include "engine/spelling/lexicon.h"
#include "engine/text/lettercase.h"

namespace stet {

/// Stays with a file from one scan to the next, and says nothing of its order.
using FileId = std::uint32_t;

/// How a word stands in one place.
struct Usage {
    /// The words beside it in its sentence or name, or zero.
    WordKey before = 0;
    WordKey after = 0;
    FileId file = 0;
    LetterCase letterCase = LetterCase::Lower;
    /// False inside a hash, an address, an escape, quoted code and the like.
    bool isWord = false;
    /// Its line is in another language, or names people.
    bool isForeign = false;
    bool inCode = false;
    /// In a name that a comment or a document quotes. Unless it is a word too, it may be any program's.
    bool isQuotedCode = false;
    bool inSentence = false;
    bool isWholeToken = false;
    /// Capitalised where a name would be.
    bool mayBeName = false;
    bool beforeApostrophe = false;
    /// It is all of a string, a key or a value, or stands among no words there.
    bool isLoneValue = false;
    bool isHyphenated = false;
    /// It is cut short with a stop, it fills a cell as a key does, or the sentence may be about the word itself.
    bool mayBeMeantSo = false;
    /// Its line says what it means.
    bool isDefined = false;
    /// It names a package that is imported or required.
    bool isDependency = false;

    bool isEnglishWord() const { return isWord && !isForeign; }
    bool operator==(const Usage &) const = default;
};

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
    /// These two are empty for a known word.
    UnknownWord unknownWord;
    /// In rising order.
    std::vector<FileId> files;

    bool operator==(const CountedWord &) const = default;
};

/// Down to two leading digits. Large counts are judged by so, or every edit would bear on every judgment.
constexpr std::uint64_t roundedCount(std::uint64_t count)
{
    return count < 100 ? count : 10 * roundedCount(count / 10);
}

/// A word as it is judged, with rounded counts.
struct WordCount {
    WordKey key = 0;
    bool isUnknown = false;
    /// Only the word that is being judged has these two.
    const LexiconEntry *entry = nullptr;
    std::optional<UnknownWord> unknownWord;
    std::uint32_t uses = 0;
    std::uint32_t usesInCode = 0;
    std::uint32_t files = 0;
};

/// A view of a word in its table.
struct StoredWord {
    bool isUnknown() const { return !details.empty(); }
    /// These three are for an unknown word.
    std::string_view text() const { return Unpacker(details).next<std::string_view>(); }
    bool hasUsages() const;
    void forEachFile(auto visit) const
    {
        Unpacker unpacker(details);
        unpacker.next<std::string_view>();
        unpacker.nextNumber();
        unpacker.forEachRising(visit);
    }

    CountedWord unpacked() const;
    /// Without its entry and its usages.
    WordCount rounded() const;
    WordCount withUsages(const Lexicon &lexicon) const;
    /// Of what `rounded` gives.
    std::uint64_t digestOfCounts() const;

    WordKey key = 0;
    std::uint32_t uses = 0;
    std::uint32_t usesInCode = 0;
    std::uint32_t fileCount = 0;
    std::string_view details;
};

/// The repository's words, in blocks by their keys that are used as they lie in the cache.
class WordTable {
public:
    static constexpr std::size_t blockCount = 2048;
    static constexpr std::size_t blockOf(WordKey key) { return key >> 53; }

    /// The key is zero if the word is absent.
    StoredWord stored(WordKey key) const;
    /// In the order of their keys.
    std::vector<StoredWord> wordsIn(std::size_t block) const;

    /// Takes words in the order of their keys; one without uses is taken out. Threads may change different blocks
    /// at once.
    void replace(std::size_t block, const std::vector<CountedWord> &words);

    /// Each holds its number of words, a row for each, and then the unknown words' details.
    std::vector<Bytes> blocks{blockCount};
};

} // namespace stet
