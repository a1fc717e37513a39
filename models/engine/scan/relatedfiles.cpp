#include "engine/scan/relatedfiles.h"

namespace stet {

namespace {

/// The query for a typo that is not an unknown word. The counts list the files only of unknown words.
WordQuery queryFor(const Finding &finding)
{
    const bool isWrongAnywhere = finding.kind != Mistake::Sentence;
    const std::optional<OccurrenceFinder::TypoQuery> typoQuery
        = isWrongAnywhere ? std::nullopt : OccurrenceFinder::TypoQuery::of(finding);
    // The typo query's other queries are for tests that repeat it with only one neighbour, which are too few words to
    // be reported.
    WordQuery query = typoQuery ? WordQuery::ofTypo(*typoQuery).front() : WordQuery();
    std::ranges::copy(WordQuery::ofName(finding.typo).words, std::back_inserter(query.words));
    return query;
}

} // namespace

FileIndexes filesSharingTypos(const std::vector<Finding> &findings, const std::vector<ScannedFile> &files,
                              const WordCounts &counts, const FileFinder &finder)
{
    std::vector<char> holdsTypo(counts.wordsOfFile.size());
    std::vector<WordQuery> queries;
    std::set<std::string> inPaths;
    std::unordered_set<WordKey> unknownWords;
    for (const Finding &finding : findings) {
        const StoredWord word = counts.words.stored(keyOf(finding.typo));
        // A slip without a typo query cannot be linked to any other place.
        const bool isAlone = finding.kind == Mistake::Sentence && !OccurrenceFinder::TypoQuery::of(finding);
        if (word.isUnknown()) {
            const bool isFirstOfWord = unknownWords.insert(word.key).second;
            if (isFirstOfWord)
                word.forEachFile([&](FileId file) { holdsTypo.at(file) = 1; });
        } else if (!isAlone) {
            queries.push_back(queryFor(finding));
        }
        const bool mayBeInPath = word.isUnknown() ? counts.wordsOfFile[idOfNames].contains(word.key)
                                                  : !finding.needsReading() || finding.kind == Mistake::Variant;
        if (mayBeInPath)
            inPaths.insert(lowered(finding.typo));
    }
    finder.forEachMatch(queries, {}, [&](FileIndex file, std::uint32_t) { holdsTypo[files[file].facts.id] = 1; });
    FileIndexes sharing;
    for (const auto &[index, file] : std::views::enumerate(files)) {
        const std::string path = inPaths.empty() ? std::string() : lowered(file.path);
        const auto isInPath = [&path](const std::string &typo) { return path.contains(typo); };
        if ((file.facts.isCounted && holdsTypo[file.facts.id] != 0) || std::ranges::any_of(inPaths, isInPath))
            sharing.push_back(FileIndex(index));
    }
    return sharing;
}

} // namespace stet
