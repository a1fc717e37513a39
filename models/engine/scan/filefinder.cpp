#include "engine/scan/filefinder.h"

#include "engine/base/limits.h"

namespace stet {

namespace {

void addTo(std::vector<std::uint64_t> &set, std::size_t index) { set[index / 64] |= std::uint64_t(1) << index % 64; }

bool isIn(const std::vector<std::uint64_t> &set, std::size_t index) { return (set[index / 64] >> index % 64 & 1) != 0; }

bool hasAll(const WordFilter &filter, std::span<const WordKey> keys)
{
    return std::ranges::all_of(keys, [&](WordKey key) { return filter.contains(key); });
}

} // namespace

WordQuery WordQuery::ofName(std::string_view name)
{
    WordQuery query;
    forEachWord(name, [&](Range word) {
        if (word.size() < maxWordLength)
            query.words.push_back(keyOf(word.in(name)));
    });
    return query;
}

std::vector<WordQuery> WordQuery::ofProbe(const OccurrenceFinder::Probe &probe)
{
    using enum OccurrenceFinder::Probe::Reach;
    if (probe.firstWord().size() >= maxWordLength)
        return {WordQuery()};
    const WordKey first = keyOf(probe.firstWord());
    const auto between = [first](WordKey before, WordKey after, bool isForTests) {
        WordQuery query{.words = {first}, .isForTests = isForTests};
        if (before != 0) {
            query.words.push_back(before);
            query.pairs.push_back(keyOfPair(before, first));
        }
        if (after != 0) {
            query.words.push_back(after);
            query.pairs.push_back(keyOfPair(first, after));
        }
        return query;
    };
    std::vector queries{between(probe.before, probe.after, probe.reach == AloneInTests)};
    if (probe.further != 0) {
        queries[0].words.push_back(probe.further);
        queries[0].pairs.insert(queries[0].pairs.begin(),
                                probe.after != 0 ? keyOfPair(probe.after, probe.further)
                                                 : keyOfPair(probe.further, probe.before));
    }
    const auto addPart = [&](WordKey before, WordKey after) {
        queries.push_back(between(before, after, false));
        // In a test's pattern, `\s+` may stand between the two, which then are no pair.
        queries.push_back(between(before, after, true));
        queries.back().pairs.clear();
    };
    if (probe.reach == AlsoInPart && probe.before != 0)
        addPart(probe.before, 0);
    if (probe.reach == AlsoInPart && probe.after != 0)
        addPart(0, probe.after);
    return queries;
}

FileFinder::FileFinder(const WordIndex &index, const std::vector<ScannedFile> &files)
    : m_index(index)
    , m_files(files)
    , m_indexed((files.size() / filesInRun + 1) * filesInRun / 64)
    , m_ofTests(m_indexed.size())
{
    for (std::uint32_t place = 0; place < files.size(); ++place) {
        const FileFacts &facts = files[place].facts;
        if (!facts.isIndexed)
            continue;
        m_indexes.resize(std::max<std::size_t>(m_indexes.size(), facts.id + 1), noFile);
        m_indexes[facts.id] = place;
        addTo(m_indexed, place);
        if (facts.isOfTests)
            addTo(m_ofTests, place);
    }
}

FileIndexes FileFinder::indexesOf(const WordIndex::Files &files) const
{
    FileIndexes indexes;
    indexes.reserve(files.size());
    files.forEach([&](FileId id) {
        if (id < m_indexes.size() && m_indexes[id] != noFile)
            indexes.push_back(m_indexes[id]);
    });
    if (!std::ranges::is_sorted(indexes))
        std::ranges::sort(indexes);
    indexes.erase(std::ranges::unique(indexes).begin(), indexes.end());
    return indexes;
}

/// Many queries at once. They share the common words, whose files are therefore kept as sets. The filters of the files
/// that are then left are asked a run of files at a time, so that they stay in the processor's cache.
class FileFinder::Batch {
public:
    Batch(const FileFinder &finder, std::span<const WordQuery> queries, const std::stop_token &stop)
        : m_finder(finder)
        , m_queries(queries)
        , m_plans(queries.size())
        , m_candidatesByRun(finder.m_files.size() / filesInRun + 1)
    {
        lookUpWords(stop);
        std::vector<FileIndexes> candidates(queries.size());
        parallelFor(queries.size(), stop, [&](std::size_t query, unsigned) { candidates[query] = plan(query); });
        for (std::uint32_t query = 0; query < queries.size(); ++query) {
            if (m_plans[query].hasOnlyCommonWords)
                m_withOnlyCommonWords.push_back(query);
            for (const FileIndex file : candidates[query])
                m_candidatesByRun[file / filesInRun].emplace_back(file, query);
        }
    }

    std::size_t runCount() const { return m_candidatesByRun.size(); }

    void forEachMatchIn(std::size_t run, const MatchVisitor &visit) const
    {
        const auto first = FileIndex(run * filesInRun);
        std::array<std::string_view, filesInRun> pairFilters;
        const auto hasPairs = [&](FileIndex file, std::span<const WordKey> pairs) {
            std::string_view &filter = pairFilters[file - first];
            if (filter.empty() && !pairs.empty())
                filter = m_finder.m_files[file].facts.words.pairs.bytes.view();
            return std::ranges::all_of(pairs, [&](WordKey pair) { return WordFilter::contains(filter, pair); });
        };
        for (const auto &[file, query] : m_candidatesByRun[run]) {
            if (hasPairs(file, m_queries[query].pairs)
                && hasAll(m_finder.m_files[file].facts.words.words, m_plans[query].otherWords))
                visit(file, query);
        }
        for (const std::uint32_t query : m_withOnlyCommonWords) {
            std::array<std::uint64_t, filesInRun / 64> groups{};
            groups.fill(~std::uint64_t());
            for (const FileSet *set : m_plans[query].sets)
                std::ranges::transform(groups, std::span(*set).subspan(first / 64, groups.size()), groups.begin(),
                                       std::bit_and());
            const std::span<const WordKey> pairs = m_queries[query].pairs;
            for (std::size_t group = 0; group < groups.size(); ++group) {
                for (std::uint64_t bits = groups[group]; bits != 0; bits &= bits - 1) {
                    if (const auto file = FileIndex(first + 64 * group + unsigned(std::countr_zero(bits)));
                        hasPairs(file, pairs))
                        visit(file, query);
                }
            }
        }
    }

private:
    struct Word {
        WordIndex::Files files;
        /// Empty unless the word is a common one.
        FileSet set;
    };

    struct Plan {
        /// A file has to be in all of these.
        std::vector<const FileSet *> sets;
        /// Those that are neither common nor the rarest.
        std::vector<WordKey> otherWords;
        bool hasOnlyCommonWords = false;
    };

    void lookUpWords(const std::stop_token &stop)
    {
        std::vector<std::pair<const WordKey, Word> *> distinct;
        for (const WordKey key : m_queries | std::views::transform(&WordQuery::words) | std::views::join) {
            if (const auto [word, isNew] = m_words.try_emplace(key); isNew)
                distinct.push_back(&*word);
        }
        parallelFor(distinct.size(), stop, [&](std::size_t i, unsigned) {
            auto &[key, word] = *distinct[i];
            word.files = m_finder.m_index.filesOf(key);
            // From here on, a set is quicker to go through than a list.
            if (word.files.size() <= m_finder.m_indexed.size())
                return;
            word.set.resize(m_finder.m_indexed.size());
            word.files.forEach([&](FileId id) {
                if (id < m_finder.m_indexes.size() && m_finder.m_indexes[id] != noFile)
                    addTo(word.set, m_finder.m_indexes[id]);
            });
        });
    }

    /// Returns the files that have its rarest word and its common ones, unless it has only common ones.
    FileIndexes plan(std::size_t index)
    {
        const WordQuery &query = m_queries[index];
        Plan &plan = m_plans[index];
        plan.sets = {query.isForTests ? &m_finder.m_ofTests : &m_finder.m_indexed};
        for (const WordKey key : query.words) {
            if (const FileSet &set = m_words.at(key).set; set.empty())
                plan.otherWords.push_back(key);
            else
                plan.sets.push_back(&set);
        }
        plan.hasOnlyCommonWords = plan.otherWords.empty();
        if (plan.hasOnlyCommonWords)
            return {};
        const auto rarest = std::ranges::min_element(plan.otherWords, {},
                                                     [this](WordKey key) { return m_words.at(key).files.size(); });
        FileIndexes files = m_finder.indexesOf(m_words.at(*rarest).files);
        plan.otherWords.erase(rarest);
        std::erase_if(files, [&](FileIndex file) {
            return !std::ranges::all_of(plan.sets, [file](const FileSet *set) { return isIn(*set, file); });
        });
        files.shrink_to_fit();
        return files;
    }

    const FileFinder &m_finder;
    std::span<const WordQuery> m_queries;
    std::unordered_map<WordKey, Word> m_words;
    std::vector<Plan> m_plans;
    std::vector<std::uint32_t> m_withOnlyCommonWords;
    std::vector<std::vector<std::pair<FileIndex, std::uint32_t>>> m_candidatesByRun;
};

void FileFinder::forEachMatch(std::span<const WordQuery> queries, const std::stop_token &stop,
                              const MatchVisitor &visit) const
{
    if (queries.empty())
        return;
    const Batch batch(*this, queries, stop);
    parallelFor(batch.runCount(), stop, [&](std::size_t run, unsigned) { batch.forEachMatchIn(run, visit); });
}

FileIndexes FileFinder::filesWithName(std::string_view name) const
{
    const WordQuery query = WordQuery::ofName(name);
    FileIndexes found;
    for (FileIndex file = 0; query.words.empty() && file < m_files.size(); ++file) {
        if (isIn(m_indexed, file))
            found.push_back(file);
    }
    if (!query.words.empty())
        found = indexesOf(m_index.filesOf(
            std::ranges::min(query.words, {}, [this](WordKey word) { return m_index.filesOf(word).size(); })));
    std::erase_if(found, [&](FileIndex file) { return !hasAll(m_files[file].facts.words.words, query.words); });
    return found;
}

FileIndexes FileFinder::filesWithHint(WordKey hint) const
{
    FileIndexes found = indexesOf(m_index.filesOf(hint));
    std::erase_if(found, [&](FileIndex file) { return !m_files[file].facts.hints.contains(hint); });
    return found;
}

} // namespace stet
