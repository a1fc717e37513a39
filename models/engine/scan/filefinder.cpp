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

std::vector<WordQuery> WordQuery::ofTypo(const OccurrenceFinder::TypoQuery &typoQuery)
{
    using enum OccurrenceFinder::TypoQuery::Reach;
    if (typoQuery.firstWord().size() >= maxWordLength)
        return {WordQuery()};
    const WordKey first = keyOf(typoQuery.firstWord());
    const auto queryWithNeighbours = [first](WordKey before, WordKey after, bool isForTests) {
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
    std::vector queries{queryWithNeighbours(typoQuery.before, typoQuery.after, typoQuery.reach == AloneInTests)};
    if (typoQuery.further != 0) {
        const WordKey outerPair = typoQuery.after != 0 ? keyOfPair(typoQuery.after, typoQuery.further)
                                                       : keyOfPair(typoQuery.further, typoQuery.before);
        queries[0].words.push_back(typoQuery.further);
        queries[0].pairs.insert(queries[0].pairs.begin(), outerPair);
    }
    const auto addPartialMatch = [&](WordKey before, WordKey after) {
        queries.push_back(queryWithNeighbours(before, after, false));
        // A test's regular expression may have `\s+` between the two words, which then are not indexed as a pair.
        queries.push_back(queryWithNeighbours(before, after, true));
        queries.back().pairs.clear();
    };
    if (typoQuery.reach == AlsoInPart && typoQuery.before != 0)
        addPartialMatch(typoQuery.before, 0);
    if (typoQuery.reach == AlsoInPart && typoQuery.after != 0)
        addPartialMatch(0, typoQuery.after);
    return queries;
}

FileFinder::FileFinder(const WordIndex &index, const std::vector<ScannedFile> &files)
    : m_index(index)
    , m_files(files)
    , m_indexed((files.size() / filesInChunk + 1) * filesInChunk / 64)
    , m_testsAndFixtures(m_indexed.size())
{
    for (std::uint32_t fileIndex = 0; fileIndex < files.size(); ++fileIndex) {
        const FileFacts &facts = files[fileIndex].facts;
        if (!facts.isIndexed)
            continue;
        m_indexesById.resize(std::max<std::size_t>(m_indexesById.size(), facts.id + 1), noFile);
        m_indexesById[facts.id] = fileIndex;
        addTo(m_indexed, fileIndex);
        if (facts.isTestOrFixture)
            addTo(m_testsAndFixtures, fileIndex);
    }
}

FileIndexes FileFinder::indexesOf(const WordIndex::Files &files) const
{
    FileIndexes indexes;
    indexes.reserve(files.size());
    files.forEach([&](FileId id) {
        if (const FileIndex index = indexOf(id); index != noFile)
            indexes.push_back(index);
    });
    if (!std::ranges::is_sorted(indexes))
        std::ranges::sort(indexes);
    indexes.erase(std::ranges::unique(indexes).begin(), indexes.end());
    return indexes;
}

/// Answers many queries at once. The files of a common word are kept as a bit set, which all queries share. A query
/// starts from the files of its rarest word, and narrows them by those sets. The candidates that remain are checked
/// against their own filters, a chunk of files at a time, so that the filters stay in the processor's cache.
class FileFinder::QueryBatch {
public:
    QueryBatch(const FileFinder &finder, std::span<const WordQuery> queries, const std::stop_token &stop)
        : m_finder(finder)
        , m_queries(queries)
        , m_plans(queries.size())
        , m_candidatesByChunk(finder.m_files.size() / filesInChunk + 1)
    {
        lookUpWords(stop);
        std::vector<FileIndexes> candidates(queries.size());
        parallelFor(queries.size(), stop, [&](std::size_t query, unsigned) { candidates[query] = plan(query); });
        for (std::uint32_t query = 0; query < queries.size(); ++query) {
            if (m_plans[query].hasOnlyCommonWords)
                m_withOnlyCommonWords.push_back(query);
            for (const FileIndex file : candidates[query])
                m_candidatesByChunk[file / filesInChunk].emplace_back(file, query);
        }
    }

    std::size_t chunkCount() const { return m_candidatesByChunk.size(); }

    void forEachMatchIn(std::size_t chunk, const MatchVisitor &visit) const
    {
        const auto first = FileIndex(chunk * filesInChunk);
        std::array<std::string_view, filesInChunk> pairFilters;
        const auto hasPairs = [&](FileIndex file, std::span<const WordKey> pairs) {
            std::string_view &filter = pairFilters[file - first];
            if (filter.empty() && !pairs.empty())
                filter = m_finder.m_files[file].facts.words.pairs.bytes.view();
            return std::ranges::all_of(pairs, [&](WordKey pair) { return WordFilter::contains(filter, pair); });
        };
        for (const auto &[file, query] : m_candidatesByChunk[chunk]) {
            if (hasPairs(file, m_queries[query].pairs)
                && hasAll(m_finder.m_files[file].facts.words.words, m_plans[query].otherWords))
                visit(file, query);
        }
        // These queries have no list of candidates. Their sets are intersected, in groups of 64 files.
        for (const std::uint32_t query : m_withOnlyCommonWords) {
            std::array<std::uint64_t, filesInChunk / 64> groups{};
            groups.fill(~std::uint64_t());
            for (const FileSet *set : m_plans[query].sets)
                std::ranges::transform(groups, std::span(*set).subspan(first / 64, groups.size()), groups.begin(),
                                       std::bit_and());
            const std::span<const WordKey> pairs = m_queries[query].pairs;
            for (std::size_t group = 0; group < groups.size(); ++group) {
                for (std::uint64_t bits = groups[group]; bits != 0; bits &= bits - 1) {
                    const auto file = FileIndex(first + 64 * group + unsigned(std::countr_zero(bits)));
                    if (hasPairs(file, pairs))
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

    struct QueryPlan {
        /// A file has to be in all of these.
        std::vector<const FileSet *> sets;
        /// The words that are neither common nor the rarest. They are looked up in each candidate's own filter.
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
            // A word is common if it is in more than one file of 64. A bit set is then quicker than a list.
            if (word.files.size() <= m_finder.m_indexed.size())
                return;
            word.set.resize(m_finder.m_indexed.size());
            word.files.forEach([&](FileId id) {
                if (const FileIndex index = m_finder.indexOf(id); index != noFile)
                    addTo(word.set, index);
            });
        });
    }

    /// Fills in the query's plan. Returns its candidates, which are the files with its rarest word and all its common
    /// ones, or nothing if it has only common words.
    FileIndexes plan(std::size_t index)
    {
        const WordQuery &query = m_queries[index];
        QueryPlan &plan = m_plans[index];
        plan.sets = {query.isForTests ? &m_finder.m_testsAndFixtures : &m_finder.m_indexed};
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
    std::vector<QueryPlan> m_plans;
    std::vector<std::uint32_t> m_withOnlyCommonWords;
    std::vector<std::vector<std::pair<FileIndex, std::uint32_t>>> m_candidatesByChunk;
};

void FileFinder::forEachMatch(std::span<const WordQuery> queries, const std::stop_token &stop,
                              const MatchVisitor &visit) const
{
    if (queries.empty())
        return;
    const QueryBatch batch(*this, queries, stop);
    parallelFor(batch.chunkCount(), stop, [&](std::size_t chunk, unsigned) { batch.forEachMatchIn(chunk, visit); });
}

FileIndexes FileFinder::filesWithName(std::string_view name) const
{
    const WordQuery query = WordQuery::ofName(name);
    FileIndexes found;
    if (query.words.empty()) {
        for (FileIndex file = 0; file < m_files.size(); ++file) {
            if (isIn(m_indexed, file))
                found.push_back(file);
        }
        return found;
    }
    const auto fileCountOf = [this](WordKey word) { return m_index.filesOf(word).size(); };
    const WordKey rarest = std::ranges::min(query.words, {}, fileCountOf);
    found = indexesOf(m_index.filesOf(rarest));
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
