#include "engine/scan/filewords.h"

#include "engine/base/limits.h"
#include "engine/links/occurrence.h"
#include "engine/links/testfiles.h"
#include "engine/text/keyat.h"

namespace stet {

namespace {

/// A smaller text is searched whole.
constexpr std::size_t largeText = 2 * WordBatch::size;

} // namespace

std::vector<Range> FileWords::stretchesWith(std::span<const std::span<const WordKey>> groups,
                                            std::size_t textSize) const
{
    // With more groups, testing a section's filter takes as long as reading the section.
    constexpr std::size_t mostGroups = 1000;
    if (sections.empty() || groups.size() > mostGroups || std::ranges::any_of(groups, &std::span<const WordKey>::empty))
        return {{0, textSize}};
    std::vector<std::pair<std::size_t, std::string_view>> filtersByEnd;
    for (Unpacker unpacker(sections.view()); !unpacker.rest().empty();)
        unpacker(filtersByEnd.emplace_back());
    std::vector<Range> stretches;
    for (std::size_t index = 0; index < filtersByEnd.size(); ++index) {
        // The other words of a group may stand as far away as a line is long.
        constexpr std::size_t reach = maxLineLength / WordBatch::size + 1;
        const auto near
            = filtersByEnd | std::views::take(index + reach + 1) | std::views::drop(index - std::min(index, reach));
        const auto isNear = [&](WordKey word) {
            return std::ranges::any_of(
                near, [word](const auto &section) { return WordFilter::contains(section.second, word); });
        };
        const auto &[end, filter] = filtersByEnd[index];
        const auto mayBeginHere = [&](std::span<const WordKey> group) {
            return WordFilter::contains(filter, group.front()) && std::ranges::all_of(group.subspan(1), isNear);
        };
        if (std::ranges::none_of(groups, mayBeginHere))
            continue;
        const std::size_t begin = index == 0 ? 0 : filtersByEnd[index - 1].first;
        if (stretches.empty() || stretches.back().end != begin)
            stretches.push_back({begin, end});
        stretches.back().end = end;
    }
    return stretches;
}

void FileWordsReader::KeyList::clear(std::size_t textSize)
{
    constexpr std::size_t mostRemembered = 1U << 14;
    keys.clear();
    m_latest.assign(std::min(std::bit_ceil(textSize / 16 + 1), mostRemembered), 0);
}

void FileWordsReader::begin(std::string_view path, std::string_view text)
{
    m_text = text;
    m_skipsCode = false;
    m_previous = {};
    m_wordsOfCode = 0;
    m_words.clear();
    m_uncounted.clear(0);
    m_pairs.clear(text.size());
    m_inSection.clear(WordBatch::size);
    m_sections.bytes.clear();
    findAlternativeWords(isFixture(path));
}

void FileWordsReader::begin(const SourceText &source)
{
    begin(source.path, source.text);
    m_skipsCode = source.language.hasExactLexer;
}

FileWords FileWordsReader::read(std::string_view path, std::string_view text)
{
    begin(path, text);
    addUncounted({0, text.size()});
    return finish();
}

void FileWordsReader::findAlternativeWords(bool mayBeProgramOutput)
{
    m_alternativeWords.clear();
    // The blocks overlap by one byte, so that each `-D` lies within one of them.
    for (std::size_t offset = 0; offset < m_text.size(); offset += 63) {
        const detail::Block block(m_text, offset);
        const std::uint64_t backslashes = block.among<'\\'>() & (~std::uint64_t() >> 1);
        const std::uint64_t defineOptions = block.among<'-'>() & block.among<'D'>() >> 1;
        for (std::uint64_t marks = backslashes | defineOptions; marks != 0; marks &= marks - 1) {
            const std::size_t mark = offset + unsigned(std::countr_zero(marks));
            if (!isLetter(at(m_text, mark + 1)) || !isLetter(at(m_text, mark + 2)))
                continue;
            if (m_text[mark] == '\\') {
                addWordsAfterBackslash(mark);
                continue;
            }
            // A compiler's `-Dname` defines `name`.
            const std::string_view name = slice(m_text, mark + 2, mark + 2 + maxWordLength);
            forEachWord(name, [&](Range word) {
                if (word.begin == 0)
                    m_alternativeWords.emplace_back(mark + 2, keyOf(word.in(name)));
            });
        }
    }
    // A program may print one text right after another, so any long enough ending of a word may be a word too.
    if (mayBeProgramOutput) {
        forEachWord(m_text, [this](Range word) {
            if (word.size() > maxWordLength)
                return;
            for (std::size_t begin = word.begin + 1; begin + OccurrenceFinder::shortestGluedTypo <= word.end; ++begin)
                m_alternativeWords.emplace_back(begin, keyAt(m_text, {begin, word.end}));
        });
    }
    std::ranges::sort(m_alternativeWords, std::greater());
}

/// The letter after a backslash may be an escape, as in `\nfoo`, or begin a word, as in `C:\name`. Both are added.
void FileWordsReader::addWordsAfterBackslash(std::size_t backslash)
{
    for (const std::size_t begin : {backslash + 1, backslash + 2}) {
        const std::string_view letters = slice(m_text, begin, begin + maxWordLength + 2);
        forEachWord(letters, [&](Range word) {
            if (word.begin <= 1)
                m_alternativeWords.emplace_back(begin + word.begin, keyOf(word.in(letters)));
        });
    }
    addPairsIn(withNeighbours(m_text, {backslash, backslash + 2}, 2));
}

void FileWordsReader::addPairsIn(Range stretch)
{
    WordKey before = 0;
    forEachWord(stretch.in(m_text), [&](Range word) {
        const WordKey key
            = keyAt(m_text, withoutPatternEscape(m_text, {stretch.begin + word.begin, stretch.begin + word.end}));
        m_pairs.add(keyOfPair(before, key));
        before = key;
    });
}

void FileWordsReader::addBatch(const WordBatch &batch, std::size_t end)
{
    const std::span<const WordBatch::Word> words = batch.words();
    auto [before, twoBefore] = m_previous;
    // Pairs within code are skipped, but not those near text. A typo in text is searched for with two words on either
    // side, and those may be code.
    constexpr std::size_t neighbours = 2;
    std::size_t wordsOfCode = m_wordsOfCode;
    for (const WordBatch::Word &word : words) {
        const bool isCode = word.region == Region::Code && m_skipsCode;
        if (!isCode && wordsOfCode > neighbours)
            m_pairs.add(keyOfPair(twoBefore, before));
        wordsOfCode = isCode ? wordsOfCode + 1 : 0;
        if (wordsOfCode <= neighbours)
            m_pairs.add(keyOfPair(before, word.key));
        twoBefore = before;
        before = word.key;
    }
    m_previous = {before, twoBefore};
    m_wordsOfCode = wordsOfCode;
    if (m_text.size() > largeText) {
        for (const std::uint16_t index : batch.representatives())
            m_inSection.keys.push_back(words[index].key);
    }
    endSection(end);
}

void FileWordsReader::addUncounted(Range stretch)
{
    addPairsIn(withNeighbours(m_text, stretch, 1));
    if (m_uncounted.keys.empty())
        m_uncounted.clear(stretch.size());
    while (stretch.size() > 0) {
        const std::size_t end = skipForward(m_text, std::min(stretch.end, stretch.begin + WordBatch::size), isLetter);
        const std::string_view section = slice(m_text, stretch.begin, end);
        m_inSection.clear(WordBatch::size);
        forEachWord(section, [&](Range word) { m_inSection.add(keyAt(section, word)); });
        for (const WordKey word : m_inSection.keys)
            m_uncounted.add(word);
        endSection(end);
        stretch = {end, std::max(end, stretch.end)};
    }
}

void FileWordsReader::endSection(std::size_t end)
{
    while (!m_alternativeWords.empty() && m_alternativeWords.back().first < end) {
        const WordKey word = m_alternativeWords.back().second;
        m_alternativeWords.pop_back();
        m_inSection.keys.push_back(word);
        m_words.push_back(word);
    }
    // A section's filter has to be precise: it is asked about many words, and one false match has the section read.
    constexpr std::size_t bytesForEachWord = 2;
    if (m_text.size() > largeText)
        m_sections(end, WordFilter::bytesOf(m_inSection.keys, bytesForEachWord));
    m_inSection.keys.clear();
}

FileWords FileWordsReader::finish()
{
    m_words.insert(m_words.end(), m_uncounted.keys.begin(), m_uncounted.keys.end());
    return {WordFilter::of(m_words), WordFilter::of(m_pairs.keys), Bytes(m_sections.bytes)};
}

} // namespace stet
