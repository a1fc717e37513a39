#include "engine/scan/scanner.h"

#include "engine/error.h"
#include "engine/parallel.h"
#include "engine/scan/changedlines.h"
#include "engine/text/files.h"
#include "engine/text/paths.h"

#include <QScopeGuard>

#include <ranges>

namespace stet {

namespace {

std::shared_ptr<std::deque<Dictionary>> loadDictionaries(const QString &language)
{
    auto dictionaries = std::make_shared<std::deque<Dictionary>>();
    dictionaries->emplace_back(Dictionary::english);
    if (!language.isEmpty() && language != Dictionary::english)
        dictionaries->emplace_back(language);
    return dictionaries;
}

} // namespace

QString ScanProgress::activity() const
{
    return std::array{Scanner::tr("Counting words"), Scanner::tr("Judging words"), Scanner::tr("Locating typos"),
                      Scanner::tr("Tracing names")}
        .at(phase);
}

Scanner::Scanner(const QString &folder, ScanOptions options)
    : m_dictionaries(std::async(std::launch::async, loadDictionaries, options.language))
    , m_repository(folder)
    , m_options(std::move(options))
{
    keepFreedMemory();
}

ScanResult Scanner::scan(const std::stop_token &stop, const Observer &observer)
{
    m_stop = stop;
    m_observer = observer;
    // Half a scan is no base for the next.
    auto forgetter = qScopeGuard([this] { m_config.reset(); });
    const std::vector<std::size_t> pending = refreshFiles();
    std::optional<ChangedLines> changedLines;
    if (m_options.staged || !m_options.since.empty())
        changedLines.emplace(m_repository, m_options).useStagedContent(m_files);
    Vocabulary fresh = m_options.imported ? Vocabulary() : count(pending);
    if (m_knowledge) {
        judge(fresh);
    } else {
        m_knowledge = std::make_unique<Knowledge>(m_lexicon, std::move(fresh));
        judge(m_knowledge->vocabulary);
    }
    if (m_options.imported)
        locateImported(*m_options.imported);
    else
        locateAll(pending);

    ScanResult result = gather();
    // A name's other typos and places count, whatever is reported.
    NameChanges changes = nameChangesOf(result.findings);
    std::erase_if(result.findings, [this](const Finding &finding) {
        return !m_options.paths.empty()
            && std::ranges::none_of(m_options.paths, [&](auto &path) { return isWithin(finding.place.path(), path); });
    });
    if (changedLines)
        changedLines->dropUnchanged(result.findings, m_files);
    std::unordered_set<std::string_view> reported;
    for (const Finding &finding : result.findings)
        reported.insert(finding.token);
    std::erase_if(changes,
                  [&](const auto &change) { return !m_options.renames.empty() || !reported.contains(change.first); });
    for (const auto &[oldName, newName] : m_options.renames)
        changes[oldName] = {newName, pathsNamed(oldName, m_files), lowered(oldName)};

    const NameSearch search = m_names.search(
        m_repository, m_files, m_knowledge->vocabulary, changes, stop,
        [this](std::size_t done, std::size_t total) { report(ScanProgress::FindingNames, done, total, 0); });
    result.renames = planRenames(changes, search, m_repository.root(), m_tracked, stop);
    linkFindings(result.findings, result.renames);
    forgetter.dismiss();
    return result;
}

std::vector<std::size_t> Scanner::refreshFiles()
{
    m_tracked = trackedFiles(m_repository);
    if (m_tracked.empty())
        throw Error(tr("%1 is an empty repository: it tracks no files. Add some with “git add”.")
                        .arg(toQString(m_repository.root())));
    std::vector<std::string_view> paths(m_tracked.size());
    std::ranges::copy(m_tracked | std::views::transform(&TrackedFile::path), paths.begin());
    auto config = std::make_shared<Config>(Config::load(m_repository.root(), paths));
    RuleSet &own = config->ruleSets.emplace_back();
    for (const auto &[word, correction] : m_options.corrections)
        own.corrections[word] = {correction};
    if (!m_config || m_config->fingerprint != config->fingerprint) {
        m_files.clear();
        m_knowledge.reset();
        m_suspects = {};
    }
    m_config = std::move(config);

    std::vector<ScannedFile> files = listFiles(m_repository, m_tracked, *m_config, m_options, m_stop);
    parallelFor(m_files.empty() ? 0 : files.size(), m_stop, [&](std::size_t i, unsigned) {
        const auto old = std::ranges::lower_bound(m_files, files[i].path, {}, &ScannedFile::path);
        if (!files[i].leftOut && old != m_files.end() && old->path == files[i].path
            && old->stamp == stampOf(m_repository.pathOf(old->path)))
            files[i].takeResultsOf(*old);
    });
    m_files = std::move(files);
    std::vector<std::size_t> pending;
    for (std::size_t i = 0; i < m_files.size(); ++i) {
        if (!m_files[i].leftOut && m_files[i].stamp == 0)
            pending.push_back(i);
    }
    return pending;
}

Vocabulary Scanner::count(const std::vector<std::size_t> &pending)
{
    const std::vector<WordKey> watched = m_config->correctedWords();
    // File names are counted as one more file.
    WordCounter counter(m_lexicon, m_files.size() + 1, {watched.begin(), watched.end()});
    std::vector<FileReader> readers(workerCount(), FileReader(m_repository.root()));
    parallelFor(pending.size(), m_stop, [&](std::size_t i, unsigned worker) {
        ScannedFile &file = m_files[pending[i]];
        if (const auto text = readers[worker].readAndNote(file)) {
            const SourceText source(file.path, *text, SourceText::Depth::OwnLexersOnly);
            file.summary = counter.count(source, std::uint32_t(pending[i]), worker);
            file.size = text->size();
            if (!m_knowledge)
                file.countedAs = std::uint32_t(pending[i]);
            LineCounter lines(*text);
            for (const Range line : source.longLines)
                file.longLines.push_back(lines.lineAt(line.begin));
        }
        report(ScanProgress::Counting, i, pending.size(), worker);
    });
    std::string names;
    forEachNamedPath(m_files, [&](std::string_view path) { names.append(stemOf(path)).push_back('\n'); });
    counter.count(SourceText("names.go", names), std::uint32_t(m_files.size()), 0);
    return counter.finish(m_stop);
}

void Scanner::judge(const Vocabulary &fresh)
{
    std::vector<const WordCount *> words;
    const Vocabulary &first = m_knowledge->vocabulary;
    fresh.words.forEach([&](const WordCount &word) {
        if (word.stranger && !word.entry->isKnown() && (&fresh == &first || first.words.find(word.key).key == 0))
            words.push_back(&word);
    });
    std::vector<std::unique_ptr<Verdict>> verdicts(words.size());
    parallelFor(words.size(), m_stop, [&](std::size_t i, unsigned worker) {
        if (auto verdict = m_knowledge->judge.judge(*words[i]); verdict && verdict->ceiling() <= m_options.lowest)
            verdicts[i] = std::make_unique<Verdict>(*std::move(verdict));
        report(ScanProgress::Judging, i, words.size(), worker);
    });
    const std::deque<Dictionary> &dictionaries = *m_dictionaries.get();
    for (auto &&[word, verdict] : std::views::zip(words, verdicts)) {
        if (!verdict)
            continue;
        const auto accepts
            = [text = word->stranger->text](const Dictionary &dictionary) { return dictionary.accepts(text); };
        // The list of misspellings overrules the English dictionary, but not another that the user chose.
        if (std::ranges::none_of(dictionaries | std::views::drop(int(verdict->isListed)), accepts))
            m_suspects.add(word->key, std::move(*verdict));
    }
    for (const WordKey key : m_config->correctedWords())
        m_suspects.add(key, std::nullopt);
}

void Scanner::locate(const std::vector<std::size_t> &pending)
{
    const Locator locator(m_lexicon, m_knowledge->judge, m_suspects, m_options.lowest);
    std::vector<FileReader> readers(workerCount(), FileReader(m_repository.root()));
    parallelFor(pending.size(), m_stop, [&](std::size_t i, unsigned worker) {
        ScannedFile &file = m_files[pending[i]];
        const FileSummary summary = std::exchange(file.summary, {});
        if (const auto text = locator.isWorthReading(summary) ? readers[worker].read(file) : std::nullopt) {
            const SourceText source(file.path, *text);
            // The first pass read other languages only roughly, and the file may have been saved since.
            const bool isAsCounted = source.language != Language::Other && readers[worker].stamp() == file.stamp
                && text->size() == file.size;
            file.findings = locator.inText(source, std::uint32_t(pending[i]), m_config->rulesFor(file.path),
                                           isAsCounted ? &summary : nullptr);
        }
        report(ScanProgress::Locating, i, pending.size(), worker);
    });
}

void Scanner::locateAll(std::vector<std::size_t> pending)
{
    constexpr std::size_t largeScan = 3000;
    constexpr std::size_t previewWords = 40;
    if (m_observer.onPreview && pending.size() > largeScan && m_options.since.empty()) {
        std::vector<const WordCount *> words;
        m_knowledge->vocabulary.words.forEach([&](const WordCount &word) {
            if (word.usesInCode == 0 && m_suspects.contains(word.key) && word.entry->isListed()
                && word.stranger->text.size() >= 6)
                words.push_back(&word);
        });
        std::ranges::sort(words, std::greater(),
                          [](const WordCount *word) { return std::pair(word->uses, word->key); });
        std::unordered_set<WordKey> first;
        for (const WordCount *word : words | std::views::take(previewWords))
            first.insert(word->key);
        const auto rest = std::ranges::stable_partition(pending, [&](std::size_t i) {
            return std::ranges::any_of(m_files[i].summary.strangers,
                                       [&](const auto &seen) { return first.contains(seen.key); });
        });
        locate({pending.begin(), rest.begin()});
        pending.erase(pending.begin(), rest.begin());
        ScanResult preview = gather();
        std::erase_if(preview.findings,
                      [&](const Finding &finding) { return finding.isName() || !first.contains(keyOf(finding.typo)); });
        m_observer.onPreview(std::move(preview));
    }
    locate(pending);
}

void Scanner::locateImported(const ImportedTypos &typos)
{
    const Locator locator(m_lexicon, m_knowledge->judge, m_suspects, m_options.lowest);
    FileReader reader(m_repository.root());
    std::size_t matched = 0;
    for (ScannedFile &file : m_files) {
        const auto reported = typos.find(file.path);
        matched += std::size_t(reported != typos.end());
        const auto text = reported == typos.end() || file.leftOut ? std::nullopt : reader.readAndNote(file);
        if (!text)
            continue;
        file.findings = locator.imported(SourceText(file.path, *text), reported->second);
        if (const auto reason = leftOutByPath(file.path).or_else([&] { return leftOutByContent(file.path, *text); })) {
            for (Finding &finding : file.findings)
                finding.warning = LeftOut{file.path, *reason}.explanation();
        }
    }
    if (matched < typos.size())
        m_config->notices << tr("%n imported file(s) are not tracked in this repository.", nullptr,
                                int(typos.size() - matched));
}

std::vector<Finding> Scanner::findingsInNames() const
{
    const Locator locator(m_lexicon, m_knowledge->judge, m_suspects, m_options.lowest);
    std::vector<std::string_view> paths;
    forEachNamedPath(m_files, [&](std::string_view path) { paths.push_back(path); });
    std::vector<std::vector<Finding>> byPath(paths.size());
    parallelFor(paths.size(), m_stop,
                [&](std::size_t i, unsigned) { byPath[i] = locator.inName(paths[i], *m_config); });
    std::vector<Finding> findings;
    std::ranges::move(byPath | std::views::join, std::back_inserter(findings));
    return findings;
}

ScanResult Scanner::gather()
{
    ScanResult result{.findings = findingsInNames(), .config = m_config};
    const auto byPath = [](const Finding &a, const Finding &b) { return a.place.path() < b.place.path(); };
    std::ranges::stable_sort(result.findings, byPath);
    const std::ptrdiff_t inNames = std::ssize(result.findings);
    result.findings.reserve(std::ranges::fold_left(
        m_files, result.findings.size(), [](std::size_t sum, const auto &file) { return sum + file.findings.size(); }));
    for (const ScannedFile &file : m_files) {
        result.findings.insert(result.findings.end(), file.findings.begin(), file.findings.end());
        if (file.leftOut)
            result.leftOut.push_back(*file.leftOut);
        for (const int line : file.longLines)
            result.leftOut.push_back({file.path, LeftOut::LongLine, QString::number(line)});
        result.filesChecked += std::size_t(!file.leftOut);
        result.bytesChecked += file.size;
    }
    std::ranges::inplace_merge(result.findings, result.findings.begin() + inNames, byPath);
    return result;
}

void Scanner::report(ScanProgress::Phase phase, std::size_t done, std::size_t total, unsigned worker) const
{
    if (worker == 0)
        m_observer.onProgress({phase, done, total});
}

} // namespace stet
