#include "engine/spelling/wordtable.h"

namespace stet {

namespace {

struct WordRow {
    WordKey key;
    std::uint32_t uses;
    std::uint32_t usesInCode;
    std::uint32_t fileCount;
    std::uint32_t endOfDetails;
};

/// Reads one of the table's blocks in place.
class WordBlock {
public:
    explicit WordBlock(const Bytes &bytes)
        : m_bytes(bytes.view())
        , m_size(m_bytes.size() < headSize ? 0 : elementAt<std::uint32_t>(m_bytes, 0))
        , m_details(m_size == 0 ? "" : m_bytes.substr(headSize + m_size * sizeof(WordRow)))
    {
    }

    std::size_t size() const { return m_size; }
    WordRow rowAt(std::size_t index) const { return elementAt<WordRow>(m_bytes.substr(headSize), index); }
    StoredWord wordAt(std::size_t index) const
    {
        const WordRow row = rowAt(index);
        const std::size_t begin = index == 0 ? 0 : rowAt(index - 1).endOfDetails;
        return {row.key, row.uses, row.usesInCode, row.fileCount, m_details.substr(begin, row.endOfDetails - begin)};
    }

private:
    static constexpr std::size_t headSize = sizeof(std::uint32_t);

    std::string_view m_bytes;
    std::size_t m_size;
    std::string_view m_details;
};

/// The structured binding stops compiling if `Usage` gains a field, so that no field is left out of the packed form.
std::array<bool *, 13> flagsOf(Usage &usage)
{
    auto &[before, after, file, letterCase, isWord, isForeign, inCode, isQuotedCode, inSentence, isWholeToken,
           mayBeName, beforeApostrophe, isLoneValue, isHyphenated, mayBeDeliberate, isDefined, isDependency]
        = usage;
    return {&isWord,           &isForeign,   &inCode,       &isQuotedCode,    &inSentence, &isWholeToken, &mayBeName,
            &beforeApostrophe, &isLoneValue, &isHyphenated, &mayBeDeliberate, &isDefined,  &isDependency};
}

void packDetails(Packer &packer, const CountedWord &word)
{
    packer(word.unknownWord.text, word.unknownWord.usages.size());
    packer.putRising(word.files);
    for (const Usage &usage : word.unknownWord.usages)
        appendUsage(packer.bytes, usage);
}

} // namespace

void appendUsage(std::string &packed, Usage usage)
{
    auto flags = unsigned(usage.letterCase);
    for (const bool *flag : flagsOf(usage))
        flags = flags << 1 | unsigned(*flag);
    for (const std::uint64_t number : std::array<std::uint64_t, 4>{usage.before, usage.after, usage.file, flags})
        Packer::appendNumber(packed, number);
}

Usage nextUsage(Unpacker &unpacker)
{
    Usage usage;
    unsigned flags = 0;
    unpacker(usage.before, usage.after, usage.file, flags);
    for (bool *flag : flagsOf(usage) | std::views::reverse) {
        *flag = (flags & 1) != 0;
        flags >>= 1;
    }
    usage.letterCase = LetterCase(flags);
    return usage;
}

bool StoredWord::hasUsages() const
{
    Unpacker unpacker(details);
    unpacker.next<std::string_view>();
    return unpacker.nextNumber() > 0;
}

CountedWord StoredWord::unpacked() const
{
    CountedWord word{key, uses, usesInCode, fileCount};
    if (!isUnknown())
        return word;
    Unpacker unpacker(details);
    unpacker(word.unknownWord.text);
    word.unknownWord.usages.resize(std::min(unpacker.next<std::size_t>(), UnknownWord::maxUsages));
    word.files.reserve(std::min<std::size_t>(fileCount, details.size()));
    unpacker.forEachRising([&](FileId file) { word.files.push_back(file); });
    for (Usage &usage : word.unknownWord.usages)
        usage = nextUsage(unpacker);
    return word;
}

WordStatistics StoredWord::rounded() const
{
    // Uses in code and other uses are rounded separately, since a few of one kind among many of the other are
    // significant.
    const auto inCode = std::uint32_t(roundedCount(usesInCode));
    return {.key = key,
            .isUnknown = isUnknown(),
            .uses = inCode + std::uint32_t(roundedCount(uses - usesInCode)),
            .usesInCode = inCode,
            .files = std::uint32_t(roundedCount(fileCount))};
}

WordStatistics StoredWord::withUsages(const Lexicon &lexicon) const
{
    WordStatistics word = rounded();
    word.entry = &lexicon.find(key);
    if (isUnknown())
        word.unknownWord = unpacked().unknownWord;
    return word;
}

std::uint64_t StoredWord::digestOfCounts() const
{
    const WordStatistics word = rounded();
    return mixBits(std::uint64_t(word.uses) << 32 | word.usesInCode, word.files);
}

StoredWord WordTable::stored(WordKey key) const
{
    const WordBlock block(blocks[blockOf(key)]);
    if (block.size() == 0)
        return {};
    // This is an interpolation search. Keys are spread evenly, so the first guess is close.
    std::size_t index = (key * blockCount >> 32) * block.size() >> 32;
    while (index > 0 && block.rowAt(index).key > key)
        --index;
    while (index + 1 < block.size() && block.rowAt(index).key < key)
        ++index;
    return block.rowAt(index).key == key ? block.wordAt(index) : StoredWord();
}

std::vector<StoredWord> WordTable::wordsIn(std::size_t index) const
{
    const WordBlock block(blocks[index]);
    std::vector<StoredWord> words(block.size());
    for (std::size_t i = 0; i < words.size(); ++i)
        words[i] = block.wordAt(i);
    return words;
}

void WordTable::replace(std::size_t block, const std::vector<CountedWord> &words)
{
    if (words.empty())
        return;
    std::string rows;
    Packer details;
    const auto addRow = [&](const auto &word) {
        appendElement(
            rows, WordRow{word.key, word.uses, word.usesInCode, word.fileCount, std::uint32_t(details.bytes.size())});
    };
    const std::vector<StoredWord> old = wordsIn(block);
    auto next = old.begin();
    const auto keepOld = [&](auto end) {
        for (; next != end; ++next) {
            details.bytes.append(next->details);
            addRow(*next);
        }
    };
    for (const CountedWord &word : words) {
        keepOld(std::ranges::lower_bound(next, old.end(), word.key, {}, &StoredWord::key));
        if (next != old.end() && next->key == word.key)
            ++next;
        if (word.uses == 0)
            continue;
        if (!word.unknownWord.text.empty())
            packDetails(details, word);
        addRow(word);
    }
    keepOld(old.end());
    std::string bytes;
    bytes.reserve(sizeof(std::uint32_t) + rows.size() + details.bytes.size());
    appendElement(bytes, std::uint32_t(rows.size() / sizeof(WordRow)));
    blocks[block] = Bytes(bytes.append(rows).append(details.bytes));
}

} // namespace stet
