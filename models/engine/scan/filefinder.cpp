#include "engine/scan/filefinder.h"

#include "engine/base/limits.h"

namespace stet {

namespace {

void sortUniquely(FileIndexes &indexes)
{
    std::ranges::sort(indexes);
    indexes.erase(std::ranges::unique(indexes).begin(), indexes.end());
}

bool fits(const FileFacts &facts, const WordQuery &query)
{
    return (facts.isOfTests || !query.isForTests)
        && std::ranges::all_of(query.pairs, [&](WordKey pair) { return facts.words.pairs.contains(pair); })
        && std::ranges::all_of(query.words, [&](WordKey word) { return facts.words.words.contains(word); });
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

std::vector<WordQuery> WordQuery::ofProbe(const EchoFinder::Probe &probe)
{
    using enum EchoFinder::Probe::Reach;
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
    if (probe.further != 0)
        queries[0].words.push_back(probe.further);
    if (probe.reach == AlsoInPart && probe.before != 0)
        queries.push_back(between(probe.before, 0, true));
    if (probe.reach == AlsoInPart && probe.after != 0)
        queries.push_back(between(0, probe.after, true));
    return queries;
}

FileFinder::FileFinder(const WordIndex &index, const std::vector<ScannedFile> &files) : m_index(index), m_files(files)
{
    for (std::uint32_t place = 0; place < files.size(); ++place) {
        const FileFacts &facts = files[place].facts;
        if (!facts.isIndexed)
            continue;
        m_indexes.resize(std::max<std::size_t>(m_indexes.size(), facts.id + 1), noFile);
        m_indexes[facts.id] = place;
    }
}

void FileFinder::forEachIndexOf(const WordIndex::Files &files, auto visit) const
{
    files.forEach([&](FileId id) {
        if (id < m_indexes.size() && m_indexes[id] != noFile)
            visit(m_indexes[id]);
    });
}

std::vector<FileIndexes> FileFinder::filesFor(std::span<const WordQuery> queries, const std::stop_token &stop) const
{
    Words words;
    std::vector<Words::value_type *> distinct;
    for (const WordKey key : queries | std::views::transform(&WordQuery::words) | std::views::join) {
        if (const auto [word, isNew] = words.try_emplace(key); isNew)
            distinct.push_back(&*word);
    }
    parallelFor(distinct.size(), stop, [&](std::size_t i, unsigned) {
        auto &[key, word] = *distinct[i];
        word.files = m_index.filesOf(key);
        // Many queries share the common words, whose lists are long to go through.
        constexpr std::size_t shareOfCommonWord = 64;
        if (word.files.size() * shareOfCommonWord <= m_files.size())
            return;
        word.set.resize(m_files.size() / 64 + 1);
        forEachIndexOf(word.files, [&](std::size_t index) { word.set[index / 64] |= std::uint64_t(1) << index % 64; });
    });
    std::vector<FileIndexes> found(queries.size());
    parallelFor(queries.size(), stop, [&](std::size_t i, unsigned) { found[i] = filesFor(queries[i], words); });
    return found;
}

FileIndexes FileFinder::filesFor(const WordQuery &query) const
{
    Words words;
    for (const WordKey key : query.words)
        words[key].files = m_index.filesOf(key);
    return filesFor(query, words);
}

FileIndexes FileFinder::filesFor(const WordQuery &query, const Words &words) const
{
    std::vector<const Word *> needed;
    needed.reserve(query.words.size());
    for (const WordKey key : query.words)
        needed.push_back(&words.at(key));
    FileIndexes found = filesWithAll(std::move(needed));
    std::erase_if(found, [&](std::size_t index) { return !fits(m_files[index].facts, query); });
    sortUniquely(found);
    found.shrink_to_fit();
    return found;
}

/// Goes by the rarest word and the common ones, and leaves the others to the files' filters.
FileIndexes FileFinder::filesWithAll(std::vector<const Word *> words) const
{
    FileIndexes found;
    if (words.empty()) {
        std::ranges::copy_if(m_indexes, std::back_inserter(found), [](std::uint32_t index) { return index != noFile; });
        return found;
    }
    const Word *rarest = std::ranges::min(words, {}, [](const Word *word) { return word->files.size(); });
    std::erase_if(words, [](const Word *word) { return word->set.empty(); });
    const auto groupOfAll = [&](std::size_t group) {
        std::uint64_t bits = ~std::uint64_t();
        for (const Word *word : words)
            bits &= word->set[group];
        return bits;
    };
    if (rarest->set.empty()) {
        forEachIndexOf(rarest->files, [&](std::size_t index) {
            if ((groupOfAll(index / 64) >> index % 64 & 1) != 0)
                found.push_back(index);
        });
    }
    for (std::size_t group = 0; group < rarest->set.size(); ++group) {
        for (std::uint64_t bits = groupOfAll(group); bits != 0; bits &= bits - 1)
            found.push_back(64 * group + unsigned(std::countr_zero(bits)));
    }
    return found;
}

FileIndexes FileFinder::filesWithHint(WordKey hint) const
{
    FileIndexes found;
    forEachIndexOf(m_index.filesOf(hint), [&](std::size_t index) {
        if (m_files[index].facts.hints.contains(hint))
            found.push_back(index);
    });
    sortUniquely(found);
    return found;
}

WordKey FileFinder::rarestOf(std::span<const WordKey> words) const
{
    if (words.size() < 2)
        return words.empty() ? 0 : words[0];
    return std::ranges::min(words, {}, [this](WordKey word) { return m_index.filesOf(word).size(); });
}

} // namespace stet
