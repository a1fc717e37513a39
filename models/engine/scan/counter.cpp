#include "engine/scan/counter.h"

#include "engine/base/limits.h"
#include "engine/base/parallel.h"
#include "engine/spelling/usage.h"
#include "engine/text/keyat.h"

#include <utility>

namespace stet {

namespace {

/// How many words ahead a slot of the tally is prefetched, so that it arrives from memory in time.
constexpr std::size_t prefetchDistance = 32;

bool isUnknown(const LexiconEntry &entry, std::size_t length)
{
    // A shorter word is judged only if the lexicon lists it as a misspelling.
    constexpr std::size_t shortestJudged = 4;
    const bool isJudged = length >= shortestJudged || entry.corrections != 0;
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
    , m_workers(workerCount())
{
}

void WordCounter::count(const SourceText &source, FileId file, unsigned worker, FileWordsReader *reader)
{
    WorkerState &state = m_workers[worker];
    const std::string_view text = source.text;
    if (reader)
        reader->begin(source);
    constexpr std::size_t mostPairsRemembered = 1U << 14;
    state.recentPairs.assign(std::min(std::bit_ceil(text.size() / 4 + 1), mostPairsRemembered), ~PairTable::Slot());
    WordBatch::Word previous;
    std::size_t done = 0;
    source.forEachStretch([&](Range rest) {
        // The gaps between the stretches are lines that are too long to be checked. They still have to be searchable.
        const Range longLine{done, rest.begin};
        done = rest.end;
        if (reader && longLine.size() > 0)
            reader->addUncounted(longLine);
        while (rest.size() > 0) {
            rest = state.batch.read(source, rest);
            addWords(state, text, file, reader);
            if (reader)
                reader->addBatch(state.batch, rest.begin);
            addPairs(state, previous);
            addUsages(state, text, file);
        }
    });
    constexpr std::size_t mostPairsWaiting = 3'000'000;
    if (m_pairs && state.pairsInLog > mostPairsWaiting)
        flushPairs(state);
}

void WordCounter::addUsages(WorkerState &state, std::string_view text, FileId file) const
{
    for (const WordBatch::Word &word : state.batch.words()) {
        WordTally::Samples *samples = state.samplesByWord[word.representative];
        if (samples && samples->wantOneFrom(file))
            WordTally::addUsage(*samples, examine(text, word.range(), word.region, m_lexicon), file);
    }
}

/// Both loops filter without a branch: each pair is written, and the count advances only if the pair is to stay.
void WordCounter::addPairs(WorkerState &state, WordBatch::Word &previous)
{
    const std::span<const WordBatch::Word> words = state.batch.words();
    state.newPairs.resize(std::max(state.newPairs.size(), words.size()));
    PairTable::Slot *const pairs = state.newPairs.data();
    PairTable::Slot *const seen = state.recentPairs.data();
    const std::size_t mask = state.recentPairs.size() - 1;
    std::size_t count = 0;
    WordBatch::Word before = previous;
    for (const WordBatch::Word &word : words) {
        pairs[count] = PairTable::slotOfPair(keyOfPair(before.key, word.key));
        // A pair has at most one byte between its words. Verbatim text is left out, since a document that quotes a typo
        // is no evidence that it is right.
        count += std::size_t(word.begin <= before.end() + 1 && word.region != Region::Verbatim);
        before = word;
    }
    previous = before;
    // Most pairs repeat within their file, and need not be logged again.
    std::size_t newCount = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const PairTable::Slot pair = pairs[newCount] = pairs[i];
        newCount += std::size_t(std::exchange(seen[pair & mask], pair) != pair);
    }
    for (const PairTable::Slot pair : std::span(pairs, newCount))
        state.pairLog.add(pair);
    state.pairsInLog += newCount;
}

void WordCounter::addWords(WorkerState &state, std::string_view text, FileId file, FileWordsReader *reader) const
{
    WordTally &tally = state.tally;
    const std::span<const WordBatch::Word> words = state.batch.words();
    const std::span<const std::uint16_t> representatives = state.batch.representatives();
    state.uses += words.size();
    state.samplesByWord.resize(std::max(state.samplesByWord.size(), words.size()));
    for (std::size_t i = 0; i < representatives.size(); ++i) {
        tally.prefetch(words[representatives[std::min(i + prefetchDistance, representatives.size() - 1)]].key);
        const WordBatch::Word &word = words[representatives[i]];
        WordTally::Count &count = tally.findOrAdd(word.key, [&](WordTally::Count &added) {
            if (isUnknown(m_lexicon.find(word.key), word.size))
                tally.markUnknown(added, word.range().in(text));
        });
        count.uses += word.uses;
        count.usesInCode += word.usesInCode;
        if (tally.addFile(count, file) && reader)
            reader->addWord(word.key);
        state.samplesByWord[word.representative] = tally.unfinishedSamplesOf(count);
    }
}

void WordCounter::flushPairs(WorkerState &state)
{
    // If another worker is using the table, it is better to go on counting than to wait.
    const std::unique_lock lock(m_pairsInUse, std::try_to_lock);
    if (!lock)
        return;
    const std::array logs{&state.pairLog};
    for (std::size_t block = 0; block < PairTable::blockCount; ++block)
        m_pairs->change(block, logs, {});
    state.pairsInLog = 0;
}

std::uint64_t WordCounter::uses() const
{
    return std::ranges::fold_left(m_workers | std::views::transform(&WorkerState::uses), std::uint64_t(0), std::plus());
}

std::vector<CountedWord> WordCounter::wordsIn(std::size_t block, const FileRanks &ranks) const
{
    std::vector<std::tuple<WordKey, const WordTally *, const WordTally::Count *>> counts;
    for (const WorkerState &state : m_workers) {
        state.tally.forEachIn(
            block, [&](const WordTally::Count &count) { counts.emplace_back(count.key, &state.tally, &count); });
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
    std::vector<PairTable::Log *> logs(m_workers.size());
    std::ranges::transform(m_workers, logs.begin(), [](WorkerState &state) { return &state.pairLog; });
    return logs;
}

} // namespace stet
