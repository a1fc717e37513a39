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

/// The slips of a full reading, each with no better tier than the rough reading gave it. A file is read in full only
/// if it holds some suspect, and its findings must not depend on what else it holds, or on what is asked for.
std::vector<ProseSlip> confirmedAmong(std::vector<ProseSlip> full, const std::vector<ProseSlip> &rough)
{
    std::unordered_set<std::size_t> shown;
    for (const ProseSlip &slip : rough) {
        if (slip.confidence != Confidence::Possible)
            shown.insert(slip.range.begin);
    }
    for (ProseSlip &slip : full)
        slip.confidence = shown.contains(slip.range.begin) ? slip.confidence : Confidence::Possible;
    return full;
}

} // namespace

Detector::Detector(Job job)
    : m_job(std::move(job))
    , m_watched(watchedWords(m_job.config, m_job.lexicon))
    , m_digestOfRules(digestOfValues(m_job.config.fingerprint, m_job.options.locale, m_job.options.corrections))
    , m_verdicts(m_job.lexicon, m_job.vocabulary, m_job.dictionaries, m_job.options.lowestToWeigh(), m_job.progress)
{
}

ScanCache::Name Detector::nameInCache() const
{
    // Reasons are in the user's language, as the names of the phases are.
    return {"findings",
            digestOfValues(m_job.options.lowestToWeigh(), m_job.dictionaries.identity(), ScanProgress().activity())};
}

void Detector::judgeAll(const ScanCache &cache)
{
    const Vocabulary &vocabulary = m_job.vocabulary;
    if (cache.isUsed()) {
        auto reading = std::async(std::launch::async, &ScanCache::read, &cache, nameInCache());
        TopicDigests &digests = m_digests.emplace(2 * vocabulary.words.size() + vocabulary.pairs.size() / 8);
        m_verdicts.addTo(digests);
        digests.add(Vocabulary::keyOfFile(idOfNames), digestOf(vocabulary.wordsOfFile[idOfNames].bytes.view()));
        for (const ScannedFile &file : m_job.files)
            digests.add(Vocabulary::keyOfFile(file.facts.id), digestOf(file.path, file.facts.digest));
        m_entries.resize(m_job.files.size());
        if (const std::optional<ScanCache::Content> content = reading.get()) {
            Unpacker unpacker = content->unpacker();
            if (unpacker.next<std::uint64_t>() == vocabulary.roundedUses()) {
                m_earlier.hasChanged = digests.changedSince(unpacker.next<Bytes>().view());
                unpacker(m_earlier.memo, m_earlierFindings);
            }
        }
    }
    m_judgedAnew = m_verdicts.judge([](const StoredWord &) { return true; }, m_earlier);
}

void Detector::judgeWordsOf(const FileIndexes &files)
{
    std::vector<bool> isWanted(m_job.vocabulary.wordsOfFile.size());
    std::unordered_set<WordKey> inPaths;
    for (const std::size_t index : files) {
        const ScannedFile &file = m_job.files[index];
        isWanted[file.facts.id] = true;
        forEachWord(file.path, [&](Range word) { inPaths.insert(keyOf(word.in(file.path))); });
    }
    const auto isInWantedFile = [&](const StoredWord &word) {
        return word.isInAnyFile(
            [&](FileId file) { return file == idOfNames ? inPaths.contains(word.key) : isWanted.at(file); });
    };
    m_verdicts.judge(isInWantedFile, {});
}

void Detector::locate(const FileIndexes &files)
{
    std::vector<char> isRecalled(files.size());
    parallelFor(m_entries.empty() ? 0 : files.size(), m_job.progress.stop, [&](std::size_t i, unsigned) {
        ScannedFile &file = m_job.files[files[i]];
        isRecalled[i] = char(file.facts.isCounted && recall(file, m_entries[files[i]]));
    });
    FileIndexes pending;
    std::vector<FileId> ids;
    for (const auto &[index, isDone] : std::views::zip(files, isRecalled)) {
        if (isDone == 0 && m_job.files[index].facts.isCounted) {
            pending.push_back(index);
            ids.push_back(m_job.files[index].facts.id);
        }
    }
    m_locatedAnew += pending.size();
    m_verdicts.complete(ids);
    std::vector<FileReader> readers(workerCount(), FileReader(m_job.root));
    m_job.progress.forEach(ScanProgress::Locating, pending.size(), [&](std::size_t i, unsigned worker) {
        ScannedFile &file = m_job.files[pending[i]];
        Inquiry inquiry;
        if (!locateIn(file, readers[worker]) || m_entries.empty() || file.suppliedBytes)
            return;
        Packer packer(file.path);
        packer.putRising(inquiry.topics());
        m_entries[pending[i]] = {keyOfInputs(file), Bytes(std::move(packer(file.findings).bytes))};
    });
}

std::uint64_t Detector::keyOfInputs(const ScannedFile &file) const
{
    std::uint64_t inputs
        = mixBits(mixBits(m_digestOfRules, file.facts.id), mixBits(file.facts.digest, file.facts.treatment));
    for (const Verdicts::Suspect *suspect : m_verdicts.suspectsIn(file.facts.id))
        inputs = mixBits(inputs, suspect->digest);
    return digestOf(file.path, inputs);
}

bool Detector::recall(ScannedFile &file, Memo::Entry &entry) const
{
    const std::uint64_t key = keyOfInputs(file);
    const Bytes *packed = m_earlierFindings.find(key);
    if (!packed)
        return false;
    Unpacker unpacker(packed->view(), file.path);
    if (unpacker.anyOfRising([this](Topic topic) { return m_earlier.hasChanged.at(topic); }))
        return false;
    unpacker(file.findings);
    entry = {key, *packed};
    return true;
}

bool Detector::locateIn(ScannedFile &file, FileReader &reader) const
{
    const FileFacts &facts = file.facts;
    const auto slipsIn = [this](const ProseNotes &notes) { return slipsAmong(notes, m_job.lexicon, m_job.vocabulary); };
    std::vector<ProseSlip> slips
        = facts.notes.empty() ? std::vector<ProseSlip>() : slipsIn(Unpacker(facts.notes.view()).next<ProseNotes>());
    const auto isShown = [this](const ProseSlip &slip) { return slip.confidence <= m_job.options.lowestToWeigh(); };
    file.findings.clear();
    const bool holdsSuspects
        = facts.forbidsWords || !m_verdicts.suspectsIn(facts.id).empty() || std::ranges::any_of(slips, isShown);
    if (!holdsSuspects && !mayHoldWatchedWord(file))
        return true;
    const std::optional<std::string_view> text = reader.read(file);
    if (!text)
        return false;
    const bool isAsCounted = digestOf(*text) == facts.digest;
    if (!holdsSuspects && !m_watched.anyIn(*text))
        return isAsCounted;
    SourceText source(file.path, *text);
    // The first pass read other languages only roughly, and the file may have been saved since.
    if (!isAsCounted)
        slips = slipsIn(proofread(source, m_job.lexicon));
    else if (source.language.needsHighlighter)
        slips = confirmedAmong(slipsIn(proofread(source, m_job.lexicon)), slips);
    const Suspects suspects = suspectsIn(facts.id);
    file.findings = Locator(m_job.lexicon, m_job.vocabulary, suspects, m_job.options.lowestToWeigh())
                        .inText(std::move(source), facts.id, m_job.config.rulesFor(file.path), slips);
    if (file.isChangelog) {
        const int history = firstReleasedLine(file.path, *text);
        std::erase_if(file.findings,
                      [history](const Finding &finding) { return finding.place.line->number >= history; });
    }
    return isAsCounted;
}

bool Detector::mayHoldWatchedWord(const ScannedFile &file) const
{
    return std::ranges::any_of(m_watched.keys(), [&](const WordKey &word) { return file.mayHoldAll({&word, 1}); });
}

Suspects Detector::suspectsIn(FileId file) const
{
    Suspects suspects(m_watched, m_job.dictionaries);
    for (const Verdicts::Suspect *suspect : m_verdicts.suspectsIn(file)) {
        if (suspect->verdict)
            suspects.add(suspect->key, *suspect->verdict);
    }
    return suspects;
}

std::vector<Finding> Detector::inNames(const std::vector<std::string_view> &paths)
{
    m_verdicts.complete({idOfNames});
    const Suspects suspects = suspectsIn(idOfNames);
    const Locator locator(m_job.lexicon, m_job.vocabulary, suspects, m_job.options.lowestToWeigh());
    std::vector<Finding> findings;
    for (const std::string_view path : paths)
        std::ranges::move(locator.inName(path, m_job.config), std::back_inserter(findings));
    return findings;
}

std::vector<Finding> Detector::imported(const ParsedText &source, const std::vector<ImportedTypo> &typos) const
{
    const Suspects none(m_watched, m_job.dictionaries);
    return Locator(m_job.lexicon, m_job.vocabulary, none, m_job.options.lowestToWeigh()).imported(source, typos);
}

void Detector::save(const ScanCache &cache)
{
    // A little work is done again sooner than all is written.
    constexpr std::size_t shareLeft = 50;
    const bool isWorthWriting
        = m_locatedAnew * shareLeft > m_job.files.size() || m_judgedAnew * shareLeft > m_job.vocabulary.words.size();
    const Memo verdicts = m_verdicts.takeMemo();
    const Memo findings(std::move(m_entries));
    if (m_digests && isWorthWriting) {
        const Bytes digests(m_digests->bytes(), nullptr);
        cache.write(nameInCache(), Packer()(m_job.vocabulary.roundedUses(), digests, verdicts, findings),
                    m_job.progress.stop);
    }
}

std::unordered_set<WordKey> Detector::surestWords(std::size_t count) const
{
    std::vector<std::pair<std::uint32_t, WordKey>> byUses;
    for (const Verdicts::Suspect &suspect : m_verdicts.suspects()) {
        const StoredWord word = m_job.vocabulary.words.stored(suspect.key);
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
