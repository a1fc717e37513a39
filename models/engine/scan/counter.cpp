#include "engine/scan/counter.h"

#include "engine/parallel.h"
#include "engine/scan/limits.h"
#include "engine/scan/usage.h"
#include "engine/spelling/realwords.h"
#include "engine/text/keyat.h"

namespace stet {

namespace {

struct Word {
    Range range;
    WordKey key = 0;
    Region region = Region::Code;
};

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
    const auto tally = [&](const Word &next) {
        const auto [range, key, region] = next;
        WordCount &count = vocabulary.words.findOrAdd(key, [&](WordCount &added) {
            added.entry = &m_lexicon.find(key);
            const bool isJudged = range.size() >= 4 || added.entry->corrections != 0;
            const bool isHalf = added.entry->has(LexiconEntry::HalfContraction);
            if ((isJudged && !added.entry->isKnown() && !isHalf) || m_watched.contains(key))
                added.stranger = vocabulary.words.addStranger(lowered(range.in(text)));
        });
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
        if (region != Region::Code && region != Region::Verbatim)
            realWords.add(range, key, *count.entry);
    };

    // In batches, so that the tables' slots are on their way from memory before they are needed.
    std::array<Word, 64> words;
    std::array<WordKey, words.size()> pairs{};
    std::size_t wordCount = 0;
    std::size_t pairCount = 0;
    const auto flush = [&] {
        for (const WordKey pair : std::span(pairs).first(pairCount))
            vocabulary.pairs.prefetch(pair);
        for (const Word &word : std::span(words).first(wordCount))
            tally(word);
        for (const WordKey pair : std::span(pairs).first(pairCount))
            vocabulary.pairs.add(pair);
        vocabulary.totalUses += wordCount;
        wordCount = pairCount = 0;
    };
    source.forEachWord([&](Range range, Region region) {
        if (range.size() > maxWordLength)
            return;
        const WordKey key = keyAt(text, range);
        vocabulary.words.prefetch(key);
        words[wordCount++] = {range, key, region};
        pairs[pairCount] = keyOfPair(previous, key);
        pairCount += std::size_t(range.begin <= previousEnd + 1);
        previous = key;
        previousEnd = range.end;
        if (wordCount == words.size())
            flush();
    });
    flush();
    m_wordsOfFile[file] = std::move(wordsOfFile);
    for (const RealWordSlip &slip : realWords.finish())
        summary.slips = std::min(summary.slips.value_or(slip.confidence), slip.confidence);
    return summary;
}

Vocabulary WordCounter::finish(const std::stop_token &stop)
{
    Vocabulary all = std::move(m_shares[0].vocabulary);
    for (Share &share : std::span(m_shares).subspan(1)) {
        all.words.merge(share.vocabulary.words, stop);
        all.pairs.merge(share.vocabulary.pairs);
        all.totalUses += share.vocabulary.totalUses;
    }
    all.wordsOfFile = std::move(m_wordsOfFile);
    return all;
}

} // namespace stet
