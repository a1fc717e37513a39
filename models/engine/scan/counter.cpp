#include "engine/scan/counter.h"

#include "engine/parallel.h"
#include "engine/scan/usage.h"
#include "engine/spelling/evidence.h"

#include <utility>

namespace stet {

namespace {

/// How many steps ahead a large table's slot is asked for, so that it has come from memory in time.
constexpr std::size_t lead = 32;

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
    Share &share = m_shares[worker];
    const std::string_view text = source.text;
    m_wordsOfFile[file] = KeySet(std::clamp<std::size_t>(text.size() / 2, 1024, 32768));
    share.sightings.clear();
    RealWordChecker realWords(m_lexicon, text);
    WordBatch::Word previous;
    source.forEachStretch([&](Range rest) {
        while (rest.size() > 0) {
            rest = share.batch.read(source, rest);
            tally(share, text, file);
            addPairs(share, previous);
            for (const WordBatch::Word &word : share.batch.words()) {
                auto &[entry, sampled] = share.known[word.first];
                if (sampled && wantsUsage(*sampled, file)) {
                    sampled->usages.push_back(examine(text, word.range(), word.region, m_lexicon));
                    sampled->usages.back().file = file;
                }
                if (word.region != Region::Code && word.region != Region::Verbatim)
                    realWords.add(word.range(), word.key, *entry);
            }
        }
    });
    return {share.sightings, realWords.finish()};
}

void WordCounter::addPairs(Share &share, WordBatch::Word &previous) const
{
    const std::span<const WordBatch::Word> words = share.batch.words();
    share.pairs.resize(std::max(share.pairs.size(), words.size() + lead));
    WordKey *const pairs = share.pairs.data();
    std::size_t count = 0;
    WordBatch::Word before = previous;
    for (const WordBatch::Word &word : words) {
        pairs[count] = keyOfPair(before.key, word.key);
        if (word.region != Region::Code)
            m_lexicon.prefetchPair(pairs[count]);
        count += std::size_t(word.begin <= before.end() + 1);
        before = word;
    }
    previous = before;
    KeySet &seen = share.vocabulary.pairs;
    for (std::size_t i = 0; i < count; ++i) {
        seen.prefetch(pairs[i + lead]);
        seen.add(pairs[i]);
    }
}

void WordCounter::tally(Share &share, std::string_view text, std::uint32_t file)
{
    WordTable &table = share.vocabulary.words;
    const std::span<const WordBatch::Word> words = share.batch.words();
    const std::span<const std::uint16_t> firsts = share.batch.firsts();
    share.vocabulary.totalUses += words.size();
    share.known.resize(std::max(share.known.size(), words.size()));
    for (std::size_t i = 0; i < firsts.size(); ++i) {
        table.prefetch(words[firsts[std::min(i + lead, firsts.size() - 1)]].key);
        const WordBatch::Word &word = words[firsts[i]];
        WordCount &count = table.findOrAdd(word.key, [&](WordCount &added) {
            added.entry = &m_lexicon.find(word.key);
            const bool isJudged = word.size >= 4 || added.entry->corrections != 0;
            const bool isHalf = added.entry->has(LexiconEntry::HalfContraction);
            if ((isJudged && !added.entry->isKnown() && !isHalf) || m_watched.contains(word.key))
                added.stranger = table.addStranger(lowered(word.range().in(text)));
        });
        count.uses += word.uses;
        count.usesInCode += word.usesInCode;
        count.files += std::uint32_t(std::exchange(count.lastFile, file + 1) != file + 1);
        m_wordsOfFile[file].add(word.key);
        // Each file gives at least one sample until there are enough.
        share.known[word.first] = {count.entry, count.files <= Stranger::maxUsages ? count.stranger : nullptr};
        if (count.stranger
            && (count.files < EvidenceGatherer::tooWidespread || count.entry->corrections != 0
                || m_watched.contains(word.key)))
            share.sightings.push_back({word.key, word.begin, std::uint32_t(words[word.last].end())});
    }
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
