#include "engine/scan/counter.h"

#include "engine/parallel.h"
#include "engine/scan/limits.h"
#include "engine/scan/usage.h"
#include "engine/spelling/realwords.h"

namespace stet {

namespace {

/// A few from each file, so that one table of data does not speak for the word.
bool wantsUsage(const Stranger &stranger, std::uint32_t file)
{
    constexpr std::size_t mostFromOneFile = 3;
    const std::size_t count = stranger.usages.size();
    return count < Stranger::maxUsages
        && (count < mostFromOneFile || stranger.usages[count - mostFromOneFile].file != file);
}

} // namespace

WordCounter::WordCounter(const Lexicon &lexicon, std::size_t fileCount, std::unordered_set<WordKey> watched)
    : m_lexicon(lexicon)
    , m_watched(std::move(watched))
    , m_shares(workerCount())
    , m_wordsOfFile(fileCount)
{
    const std::size_t pairBits = std::clamp<std::size_t>(fileCount << 13, 1U << 23, 1U << 27);
    for (Share &share : m_shares)
        share.vocabulary.pairs = KeySet(pairBits);
}

FileSummary WordCounter::count(const SourceText &source, std::uint32_t file, unsigned worker)
{
    Vocabulary &vocabulary = m_shares[worker].vocabulary;
    const std::string_view text = source.text;
    FileSummary summary;
    KeySet wordsOfFile(std::clamp<std::size_t>(text.size() / 2, 1024, 32768));
    RealWordChecker realWords(m_lexicon, text);
    WordKey previous = 0;
    std::size_t previousEnd = 0;
    std::uint64_t uses = 0;
    source.forEachWord([&](Range range, Region region) {
        if (range.size() > maxWordLength)
            return;
        const std::string_view word(text.data() + range.begin, range.size());
        const WordKey key = keyOf(word);
        WordCount &count = vocabulary.words.findOrAdd(key, [&](WordCount &added) {
            added.entry = &m_lexicon.find(key);
            const bool isJudged = word.size() >= 4 || added.entry->corrections != 0;
            const bool isHalf = added.entry->has(LexiconEntry::HalfContraction);
            if ((isJudged && !added.entry->isKnown() && !isHalf) || m_watched.contains(key))
                added.stranger = vocabulary.words.addStranger(lowered(word));
        });
        ++uses;
        ++count.uses;
        count.usesInCode += std::uint32_t(region == Region::Code);
        if (count.lastFile != file + 1) {
            count.lastFile = file + 1;
            ++count.files;
            wordsOfFile.add(key);
            if (count.stranger)
                summary.strangers.push_back(key);
        }
        if (count.stranger && wantsUsage(*count.stranger, file)) {
            count.stranger->usages.push_back(examine(text, range, region, m_lexicon));
            count.stranger->usages.back().file = file;
        }
        if (range.begin <= previousEnd + 1)
            vocabulary.pairs.add(keyOfPair(previous, key));
        previous = key;
        previousEnd = range.end;
        if (region != Region::Code && region != Region::Verbatim)
            realWords.add(range, key, *count.entry);
    });
    vocabulary.totalUses += uses;
    m_wordsOfFile[file] = std::move(wordsOfFile);
    for (const RealWordSlip &slip : realWords.slips())
        summary.slips = std::min(summary.slips.value_or(slip.confidence), slip.confidence);
    return summary;
}

Vocabulary WordCounter::finish()
{
    Vocabulary all = std::move(m_shares[0].vocabulary);
    for (Share &share : std::span(m_shares).subspan(1)) {
        all.words.merge(share.vocabulary.words);
        all.pairs.merge(share.vocabulary.pairs);
        all.totalUses += share.vocabulary.totalUses;
    }
    all.wordsOfFile = std::move(m_wordsOfFile);
    return all;
}

} // namespace stet
