// The checks that take their input as several files.

#include "checks.h"

#include "engine/base/error.h"
#include "engine/commit/edits.h"
#include "engine/commit/layoutchanges.h"
#include "engine/commit/ownfixes.h"
#include "engine/config/linelimits.h"
#include "engine/config/writer.h"
#include "engine/files/changelog.h"
#include "engine/languages/project.h"
#include "engine/links/checksumhints.h"
#include "engine/links/occurrence.h"
#include "engine/links/risks.h"
#include "engine/links/usefinder.h"
#include "engine/prose/proofreader.h"
#include "engine/scan/commitmessage.h"
#include "engine/scan/scanner.h"
#include "engine/spelling/textkind.h"
#include "engine/syntax/hints.h"
#include "engine/verify/difference.h"
#include "support/testrepository.h"

namespace stet {

namespace {

using FilesByPath = std::map<std::string, std::string>;

const Lexicon &sharedLexicon()
{
    static const Lexicon lexicon;
    return lexicon;
}

std::vector<std::string_view> pathsOfFiles(const FilesByPath &files)
{
    const auto paths = std::views::keys(files);
    return {paths.begin(), paths.end()};
}

TextOfFile readerOfFiles(const FilesByPath &files)
{
    return [&files](std::string_view path) {
        const auto file = files.find(std::string(path));
        return file == files.end() ? std::string() : file->second;
    };
}

/// Each writer either refuses a text, or adds to it.
bool writersAddTo(const std::string &path, const std::string &text)
{
    using enum Config::WordList::Format;
    const auto refusesOrHas = [](std::string_view added, const std::function<std::string()> &write) {
        try {
            return write().contains(added);
        } catch (const Error &) {
            return true;
        }
    };
    const auto addsWord = [&](Config::WordList::Format format) {
        return refusesOrHas("quorblat", [&] { return withWordAdded({path, format}, text, "quorblat"); });
    };
    return std::ranges::all_of(std::array{Lines, Typos, Codespell, Cspell}, addsWord)
        && refusesOrHas("quorblat", [&] { return withPathExcluded(text, "quorblat"); });
}

/// Treats each word as a typo, and asks what the text around it is and what speaks against fixing it.
bool judgesEachWord(const ParsedText &source)
{
    static const WordCounts counts;
    static const OwnWords ownWords(sharedLexicon(), counts.words);
    const Vocabulary vocabulary(counts, ownWords);
    TextClassifier classifier(source, sharedLexicon(), vocabulary);
    const Risks risks(source, sharedLexicon());
    PlaceMaker places(source.path, source.text);
    bool isSound = true;
    forEachWord(source.text, [&](Range word) {
        const Region region = source.regions.at(word.begin);
        const Usage usage = examine(source.text, word, region, sharedLexicon());
        classifier.kindAt(word, region);
        const Range token = tokenAround(source.text, word);
        const Finding finding{.place = places.placeAt(word.begin),
                              .typo = std::string(word.in(source.text)),
                              .token = std::string(token.in(source.text)),
                              .startInToken = std::uint32_t(word.begin - token.begin),
                              .suggestions = {"isn't"},
                              .context = contextOf(region)};
        if (finding.isName())
            return;
        const Warning warning = risks.warningFor(finding, word, usage);
        isSound = isSound && (warning.isEmpty() || !warning.text().isEmpty());
    });
    return isSound;
}

/// Searches for each word and each name of the text, and expects every result to lie within it.
bool findsOccurrences(std::string_view path, std::string_view text)
{
    OccurrenceFinder::TypoQueries typos;
    forEachWord(text, [&](Range word) { typos.insert({.typo = lowered(word.in(text))}); });
    UseFinder::Changes renames;
    forEachToken(text, [&](Range token) { renames.insert({std::string(token.in(text)), "renamed"}); });

    SourceOnDemand source(path, text);
    const std::array wholeText{Range{0, text.size()}};
    for (const auto &[typo, occurrences] :
         OccurrenceFinder(typos).occurrencesIn(source, wholeText, Occurrence::Access::Editable)) {
        if (std::ranges::any_of(occurrences, [&](const Occurrence &each) { return each.use.offset >= text.size(); }))
            return false;
    }
    for (const auto &[name, uses] : UseFinder(renames).usesIn(source)) {
        if (std::ranges::any_of(uses, [&](const Use &use) { return !text.substr(use.offset).starts_with(name); }))
            return false;
    }
    return true;
}

bool readsFile(const std::string &path, const std::string &text, Project &project)
{
    std::ignore = leftOutByPath(path);
    std::ignore = leftOutByContent(path, text);
    const ParsedText source(path, text);
    std::vector<WordKey> hints;
    DefinitionHints::add(source.language, text, hints);
    ChecksumHints::add(path, text, hints);
    if (source.language.names.isPublished)
        source.language.names.isPublished(path, project);

    const ProseNotes notes = proofread(source, {}, sharedLexicon());
    const auto standsInText
        = [&](const ProseSlip &slip) { return slip.range.begin <= slip.range.end && slip.range.end <= text.size(); };
    return firstReleasedLine(path, text) > 0 && std::ranges::all_of(notes.slips, standsInText) && judgesEachWord(source)
        && findsOccurrences(path, text);
}

/// The verifier promises to pass over no byte.
bool differencesRebuild(const std::string &path, const std::string &before, const std::string &after)
{
    std::string rebuilt;
    std::size_t copied = 0;
    for (const Difference &difference : compareTexts(path, before, after, sharedLexicon())) {
        if (difference.isOfFile())
            return true;
        rebuilt.append(slice(before, copied, difference.before.begin)).append(difference.after.in(after));
        copied = difference.before.end;
    }
    return rebuilt + before.substr(copied) == after;
}

/// Only such a path can be written without leaving the repository.
bool isPlainPath(const std::string &path)
{
    static const QRegularExpression plain(R"(\A(\.?\w[\w.-]{0,60}/){0,4}\.?\w[\w.-]{0,60}\z)");
    return plain.match(toQString(path)).hasMatch() && !lowered('/' + path + '/').contains("/.git/");
}

} // namespace

bool checkConfiguration(std::string_view input)
{
    const FilesByPath files = filesInInput(input);
    std::map<std::string, FileContent> contents;
    for (const auto &[path, text] : files)
        contents[path] = {FileContent::Status::Read, text};
    // Every other path is missing, so that no input makes Stet read a file of this machine.
    const StoredFiles stored = [&](const std::string &path) { return &contents[path]; };
    try {
        const Config config = Config::load("/nonexistent", pathsOfFiles(files), {}, stored);
        std::ignore = config.correctedWords();
        for (const char *path : {"a.py", "docs/b.md"}) {
            std::ignore = config.excludedBy(path);
            std::ignore = config.rulesFor(path).correctionOf("abc", "abc");
        }
    } catch (const Error &error) {
        if (error.message().isEmpty())
            return false;
    }
    LineLimits limits(readerOfFiles(files));
    return std::ranges::all_of(files, [&](const auto &file) {
        std::ignore = limits.of(file.first);
        return writersAddTo(file.first, file.second);
    });
}

bool checkFiles(std::string_view input)
{
    const FilesByPath files = filesInInput(input);
    const std::vector<std::string_view> paths = pathsOfFiles(files);
    Project project(readerOfFiles(files), paths);
    return std::ranges::all_of(files, [&](const auto &file) { return readsFile(file.first, file.second, project); });
}

/// Each file gets a fix of all its words of five letters, and the next file stands for the user's version of it.
bool checkEdits(std::string_view input)
{
    const FilesByPath files = filesInInput(input);
    for (auto file = files.begin(); file != files.end(); ++file) {
        const auto &[path, bytes] = *file;
        const std::string &other = std::next(file) == files.end() ? files.begin()->second : std::next(file)->second;
        const Document document(bytes);
        if (document.isBinary())
            continue;
        std::vector<Edit> edits;
        forEachWord(document.text(), [&](Range word) {
            if (word.size() == 5)
                edits.push_back({word.begin, std::string(word.in(document.text())), "lengthy"});
        });
        const std::string fixed = document.spliced(edits);
        constexpr int lineLimit = 40;
        const std::string tidy = document.spliced(normalizedEdits(path, document, edits, lineLimit));

        const std::optional<std::string> moved = withFixesMoved({bytes, fixed}, other, Reach::ChangedLines);
        const bool keepsLines = !moved || std::ranges::count(*moved, '\n') == std::ranges::count(other, '\n');
        const bool keepsFixWithoutFormatter = withCausedLayout({bytes, bytes}, {fixed, fixed}) == fixed;
        std::ignore = withCausedLayout({bytes, other}, {fixed, tidy});
        if (!keepsLines || !keepsFixWithoutFormatter || !differencesRebuild(path, bytes, tidy)
            || !differencesRebuild(path, bytes, other))
            return false;
    }
    return true;
}

bool checkScan(std::string_view input)
{
    const TestRepository repository;
    FilesByPath files = filesInInput(input);
    std::erase_if(files, [](const auto &file) { return !isPlainPath(file.first); });
    try {
        for (const auto &[path, text] : files)
            repository.write(path, QByteArray::fromStdString(text));
    } catch (const std::filesystem::filesystem_error &) {
        return true; // One path is both a file and a folder.
    }
    repository.run("git", {"add", "-Af"});
    try {
        Scanner scanner(repository.root(), {.lowest = Confidence::Possible, .isThorough = true, .usesCache = false});
        std::ignore = authoredTextOf(input, scanner.repository());
        return std::ranges::all_of(scanner.scan().findings, [](const Finding &finding) {
            const std::string_view typo = std::string_view(finding.typo).substr(0, finding.typo.find_first_of("\r\n"));
            return finding.context == Context::FileName
                || std::string_view(finding.place.line->text).substr(finding.place.start).starts_with(typo);
        });
    } catch (const Error &error) {
        return !error.message().isEmpty();
    }
}

} // namespace stet
