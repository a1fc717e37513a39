#include "engine/scan/detector.h"

#include "engine/files/changelog.h"
#include "engine/prose/proofreader.h"
#include "engine/scan/fields.h"

namespace stet {

namespace {

WatchedWords watchedWords(const Config &config, const Lexicon &lexicon)
{
    std::vector<WordKey> keys = config.correctedWords();
    if (config.usesLocale())
        std::ranges::copy(lexicon.regionalWords(), std::back_inserter(keys));
    return WatchedWords(keys);
}

/// Returns the slips of a full reading, with those lowered to `possible` that the rough reading of the first pass did
/// not put in a higher tier. A file is read in full only if it holds some suspect, and a slip's tier must not depend on
/// that, or on which tiers are asked for.
std::vector<ProseSlip> confirmedAmong(std::vector<ProseSlip> full, const std::vector<ProseSlip> &rough)
{
    std::unordered_set<std::size_t> confirmed;
    for (const ProseSlip &slip : rough) {
        if (slip.confidence != Confidence::Possible)
            confirmed.insert(slip.range.begin);
    }
    for (ProseSlip &slip : full) {
        if (!confirmed.contains(slip.range.begin))
            slip.confidence = Confidence::Possible;
    }
    return full;
}

} // namespace

Detector::Detector(Job job)
    : m_job(std::move(job))
    , m_ownWords(m_job.lexicon, m_job.counts.words)
    , m_verdicts({m_job.lexicon, m_job.counts, m_ownWords, m_job.dictionaries, m_job.options.lowestToFind(),
                  m_job.cache, m_job.progress})
    , m_watched(watchedWords(m_job.config, m_job.lexicon))
    // A finding's reason is translated. The translated name of a phase stands for the user's language in the key.
    , m_sharedCacheKey(digestOfValues(m_verdicts.sharedCacheKey(), m_job.config.digest, m_job.options.locale,
                                      m_job.options.corrections, m_job.notes.optionsCacheKey(),
                                      ScanProgress().activity()))
{
    findWatchedWords();
}

void Detector::findWatchedWords()
{
    std::vector<WordQuery> queries;
    for (const WordKey word : m_watched.keys())
        queries.push_back({.words = {word}});
    m_watchedByFile.resize(queries.empty() ? 0 : m_job.files.size());
    m_job.finder.forEachMatch(queries, m_job.progress.stop, [&](FileIndex file, std::uint32_t query) {
        m_watchedByFile[file].push_back(queries[query].words[0]);
    });
}

void Detector::judgeAll()
{
    if (m_job.cache.isKeeping()) {
        std::vector<Digest> texts(m_job.counts.wordsOfFile.size());
        texts[idOfNames] = digestOf(m_job.counts.wordsOfFile[idOfNames].bytes.view());
        for (const ScannedFile &file : m_job.files)
            texts[file.facts.id] = file.cacheKey();
        m_digests = Vocabulary::digestsOf(m_job.counts, m_ownWords, texts);
    }
    m_verdicts.judge([](const StoredWord &) { return true; }, m_digests ? &*m_digests : nullptr);
}

void Detector::judgeWordsOf(const FileIndexes &files)
{
    std::vector<bool> isWanted(m_job.counts.wordsOfFile.size());
    std::unordered_set<WordKey> inPaths;
    for (const std::size_t index : files) {
        const ScannedFile &file = m_job.files[index];
        isWanted[file.facts.id] = true;
        forEachWord(file.path, [&](Range word) { inPaths.insert(keyOf(word.in(file.path))); });
    }
    const auto isInWantedFile = [&](const StoredWord &word) {
        bool isInOne = false;
        word.forEachFile([&](FileId file) {
            // The names of all files and folders are counted together, as one text.
            isInOne |= file == idOfNames ? inPaths.contains(word.key) : isWanted.at(file);
        });
        return isInOne;
    };
    m_verdicts.judge(isInWantedFile, nullptr);
}

void Detector::locate(const FileIndexes &files)
{
    std::vector<FileReader> readers(workerCount(), FileReader(m_job.root));
    m_job.progress.forEach(ScanProgress::Locating, files.size(), [&](std::size_t i, unsigned worker) {
        ScannedFile &file = m_job.files[files[i]];
        if (!file.facts.isCounted)
            return;
        const auto find = [&](Dependencies *dependencies) {
            return findingsIn(files[i], readers[worker], Vocabulary(m_job.counts, m_ownWords, dependencies));
        };
        file.findings = m_job.cache.resultFor(cacheKeyOf(file), m_digests ? &*m_digests : nullptr, file.path, find);
    });
}

Digest Detector::cacheKeyOf(const ScannedFile &file) const
{
    Digest cacheKey = mixBits(mixBits(m_sharedCacheKey, file.facts.id), file.cacheKey());
    for (const Verdicts::Suspect *suspect : m_verdicts.suspectsIn(file.facts.id))
        cacheKey = mixBits(cacheKey, suspect->cacheKey);
    return cacheKey;
}

std::vector<Finding> Detector::findingsIn(std::size_t index, FileReader &reader, const Vocabulary &vocabulary) const
{
    ScannedFile &file = m_job.files[index];
    const Confidence lowest = m_job.options.lowestToFind();
    ReopenedFile reopened(file, reader, m_job.cache);
    std::vector<ProseSlip> slips = slipsAmong(m_job.notes.take(file, reopened), m_job.lexicon, vocabulary);
    std::vector<WordKey> words = m_watchedByFile.empty() ? std::vector<WordKey>() : m_watchedByFile[index];
    for (const Verdicts::Suspect *suspect : m_verdicts.suspectsIn(file.facts.id))
        words.push_back(suspect->key);
    const auto isShown = [lowest](const ProseSlip &slip) { return slip.confidence <= lowest; };
    if (words.empty() && !file.facts.forbidsWords && std::ranges::none_of(slips, isShown))
        return {};

    const SourceText &source = reopened.source().lexed();
    std::vector<std::span<const WordKey>> eachAlone(words.size());
    std::ranges::transform(words, eachAlone.begin(), [](const WordKey &word) { return std::span(&word, 1); });
    const Locator::Candidates candidates{words.empty() ? std::vector<Range>() : reopened.stretchesWith(eachAlone),
                                         slipFinderFor(source, reopened, std::move(slips), vocabulary),
                                         m_job.options.readsSentences};
    const Suspects suspects = suspectsIn(file.facts.id);
    std::vector<Finding> findings
        = Locator(m_job.lexicon, vocabulary, suspects, lowest)
              .inText(reopened.source(), file.facts.id, m_job.config.rulesFor(file.path), candidates);
    // The search for links may need this file again, and then need not parse it again.
    KnownRegions known = reopened.source().knownRegions();
    if (reopened.isUnchanged() && (known.highlighted || known.parsed))
        file.regions = std::make_unique<KnownRegions>(std::move(known));
    const int firstLineOfHistory = file.isChangelog ? firstReleasedLine(file.path, source.text) : INT_MAX;
    std::erase_if(findings, [&](const Finding &finding) {
        const bool isOfSentence = finding.kind == Mistake::Sentence || finding.kind == Mistake::StaleName;
        return finding.place.line->number >= firstLineOfHistory || (isOfSentence && !m_job.options.readsSentences);
    });
    return findings;
}

Locator::SlipFinder Detector::slipFinderFor(const SourceText &source, ReopenedFile &file, std::vector<ProseSlip> noted,
                                            const Vocabulary &vocabulary) const
{
    const auto slipsIn
        = [this, &vocabulary](ProseNotes notes) { return slipsAmong(std::move(notes), m_job.lexicon, vocabulary); };
    // The notes are made again if the file has been saved since the first pass, or if that pass could read it only
    // roughly because Stet has no lexer for its language.
    if (!file.isUnchanged())
        noted = slipsIn(m_job.notes.of(source));
    else if (source.language.needsHighlighter)
        noted = confirmedAmong(slipsIn(m_job.notes.of(source)), noted);
    return [this, &source, slipsIn, noted = std::move(noted)](std::span<const Range> misspellings) {
        if (m_job.options.readsSentences || misspellings.empty())
            return noted;
        // Even if sentences are not read, the words around a misspelling are. It may be half of a misplaced space, as
        // in `th enext`, or a stale name.
        std::vector<ProseSlip> slips = slipsIn(proofreadAround(source, m_job.lexicon, misspellings));
        slips.insert(slips.end(), noted.begin(), noted.end());
        return slips;
    };
}

Suspects Detector::suspectsIn(FileId file) const
{
    Suspects suspects(m_watched, m_job.dictionaries);
    for (const Verdicts::Suspect *suspect : m_verdicts.suspectsIn(file))
        suspects.add(suspect->key, suspect->verdict);
    return suspects;
}

std::vector<Finding> Detector::inNames(const std::vector<std::string_view> &paths) const
{
    const Vocabulary vocabulary(m_job.counts, m_ownWords);
    const Suspects suspects = suspectsIn(idOfNames);
    const Locator locator(m_job.lexicon, vocabulary, suspects, m_job.options.lowestToFind());
    std::vector<Finding> findings;
    for (const std::string_view path : paths)
        std::ranges::move(locator.inName(path, m_job.config), std::back_inserter(findings));
    return findings;
}

std::vector<Finding> Detector::imported(const ParsedText &source, const std::vector<ImportedTypo> &typos) const
{
    const Vocabulary vocabulary(m_job.counts, m_ownWords);
    const Suspects none(m_watched, m_job.dictionaries);
    return Locator(m_job.lexicon, vocabulary, none, m_job.options.lowestToFind()).imported(source, typos);
}

std::unordered_set<WordKey> Detector::surestWords(std::size_t count) const
{
    std::vector<std::pair<std::uint32_t, WordKey>> byUses;
    for (const Verdicts::Suspect &suspect : m_verdicts.suspects()) {
        const StoredWord word = m_job.counts.words.stored(suspect.key);
        if (word.usesInCode == 0 && m_job.lexicon.find(word.key).isListed() && word.text().size() >= Verdict::longWord)
            byUses.emplace_back(word.uses, word.key);
    }
    std::ranges::sort(byUses, std::greater());
    const auto keys = byUses | std::views::take(count) | std::views::values;
    return {keys.begin(), keys.end()};
}

bool Detector::holdsAny(const ScannedFile &file, const std::unordered_set<WordKey> &suspects) const
{
    return std::ranges::any_of(m_verdicts.suspectsIn(file.facts.id),
                               [&](const Verdicts::Suspect *suspect) { return suspects.contains(suspect->key); });
}

} // namespace stet
