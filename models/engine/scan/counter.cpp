#include "engine/scan/counter.h"

#include "engine/base/limits.h"
#include "engine/base/parallel.h"
#include "engine/spelling/usage.h"
#include "engine/text/keyat.h"

#include <utility>

namespace stet {

namespace {

/// How many steps ahead a large table's slot is asked for, so that it has come from memory in time.
constexpr std::size_t lead = 32;

bool isUnknown(const LexiconEntry &entry, std::size_t length)
{
    const bool isJudged = length >= 4 || entry.corrections != 0;
    return isJudged && !entry.isKnown() && !entry.has(LexiconEntry::HalfContraction);
}

} // namespace

void keepFirstUsages(std::vector<Usage> &usages, const FileRanks &ranks)
{
    const auto rankOf = [&](const Usage &usage) { return ranks.at(usage.file); };
    if (!std::ranges::is_sorted(usages, {}, rankOf))
        std::ranges::stable_sort(usages, {}, rankOf);
    usages.resize(std::min(usages.size(), UnknownWord::maxUsages));
}

WordCounter::WordCounter(const Lexicon &lexicon, PairTable *pairs)
    : m_lexicon(lexicon)
    , m_pairs(pairs)
    , m_shares(workerCount())
{
}

void WordCounter::count(const SourceText &source, FileId file, unsigned worker, FileWordsReader *reader)
{
    Share &share = m_shares[worker];
    const std::string_view text = source.text;
    if (reader)
        reader->begin(source);
    constexpr std::size_t mostPairsRemembered = 1U << 14;
    share.pairsOfFile.assign(std::min(std::bit_ceil(text.size() / 4 + 1), mostPairsRemembered), ~PairTable::Slot());
    WordBatch::Word previous;
    std::size_t done = 0;
    source.forEachStretch([&](Range rest) {
        // A line that is too long to be checked is still searched.
        if (const Range longLine{std::exchange(done, rest.end), rest.begin}; reader && longLine.size() > 0)
            reader->addUncounted(longLine);
        while (rest.size() > 0) {
            rest = share.batch.read(source, rest);
            tally(share, text, file, reader);
            if (reader)
                reader->addBatch(share.batch, rest.begin);
            addPairs(share, previous);
            for (const WordBatch::Word &word : share.batch.words()) {
                WordTally::Samples *sampled = share.sampled[word.first];
                if (sampled && sampled->wantOneFrom(file))
                    WordTally::addUsage(*sampled, examine(text, word.range(), word.region, m_lexicon), file);
            }
        }
    });
    constexpr std::size_t mostPairsWaiting = 3'000'000;
    if (m_pairs && share.pairsInLog > mostPairsWaiting)
        flushPairs(share);
}

void WordCounter::addPairs(Share &share, WordBatch::Word &previous)
{
    const std::span<const WordBatch::Word> words = share.batch.words();
    share.newPairs.resize(std::max(share.newPairs.size(), words.size()));
    PairTable::Slot *const pairs = share.newPairs.data();
    PairTable::Slot *const seen = share.pairsOfFile.data();
    const std::size_t mask = share.pairsOfFile.size() - 1;
    std::size_t count = 0;
    WordBatch::Word before = previous;
    for (const WordBatch::Word &word : words) {
        pairs[count] = PairTable::slotOfPair(keyOfPair(before.key, word.key));
        // What documents quote must not vouch for itself.
        count += std::size_t(word.begin <= before.end() + 1 && word.region != Region::Verbatim);
        before = word;
    }
    previous = before;
    // Most pairs repeat within their file.
    std::size_t newCount = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const PairTable::Slot pair = pairs[newCount] = pairs[i];
        newCount += std::size_t(std::exchange(seen[pair & mask], pair) != pair);
    }
    for (const PairTable::Slot pair : std::span(pairs, newCount))
        share.pairLog.add(pair);
    share.pairsInLog += newCount;
}

void WordCounter::tally(Share &share, std::string_view text, FileId file, FileWordsReader *reader) const
{
    WordTally &tally = share.tally;
    const std::span<const WordBatch::Word> words = share.batch.words();
    const std::span<const std::uint16_t> firsts = share.batch.firsts();
    share.uses += words.size();
    share.sampled.resize(std::max(share.sampled.size(), words.size()));
    for (std::size_t i = 0; i < firsts.size(); ++i) {
        tally.prefetch(words[firsts[std::min(i + lead, firsts.size() - 1)]].key);
        const WordBatch::Word &word = words[firsts[i]];
        WordTally::Count &count = tally.findOrAdd(word.key, [&](WordTally::Count &added) {
            if (isUnknown(m_lexicon.find(word.key), word.size))
                tally.markUnknown(added, word.range().in(text));
        });
        count.uses += word.uses;
        count.usesInCode += word.usesInCode;
        if (tally.addFile(count, file) && reader)
            reader->addWord(word.key);
        share.sampled[word.first] = tally.openSamplesOf(count);
    }
}

void WordCounter::flushPairs(Share &share)
{
    // Counting on is better than waiting.
    const std::unique_lock lock(m_pairsInUse, std::try_to_lock);
    if (!lock)
        return;
    const std::array logs{&share.pairLog};
    for (std::size_t block = 0; block < PairTable::blockCount; ++block)
        m_pairs->change(block, logs, {});
    share.pairsInLog = 0;
}

std::uint64_t WordCounter::uses() const
{
    return std::ranges::fold_left(m_shares | std::views::transform(&Share::uses), std::uint64_t(0), std::plus());
}

std::vector<CountedWord> WordCounter::wordsIn(std::size_t block, const FileRanks &ranks) const
{
    std::vector<std::tuple<WordKey, const WordTally *, const WordTally::Count *>> counts;
    for (const Share &share : m_shares) {
        share.tally.forEachIn(
            block, [&](const WordTally::Count &count) { counts.emplace_back(count.key, &share.tally, &count); });
    }
    std::ranges::sort(counts);
    std::vector<CountedWord> words;
    words.reserve(counts.size());
    for (const auto &[key, tally, count] : counts) {
        if (words.empty() || words.back().key != key)
            words.push_back({key});
        tally->addTo(words.back(), *count);
    }
    for (CountedWord &word : words) {
        std::ranges::sort(word.files);
        keepFirstUsages(word.unknownWord.usages, ranks);
    }
    return words;
}

std::vector<PairTable::Log *> WordCounter::pairLogs()
{
    std::vector<PairTable::Log *> logs(m_shares.size());
    std::ranges::transform(m_shares, logs.begin(), [](Share &share) { return &share.pairLog; });
    return logs;
}

} // namespace stet
