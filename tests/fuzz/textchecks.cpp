// The checks that take their input as one text.

#include "checks.h"

#include "engine/base/error.h"
#include "engine/branches/pullrequesttemplate.h"
#include "engine/branches/sending.h"
#include "engine/commit/journal.h"
#include "engine/commit/ledgerformat.h"
#include "engine/commit/message.h"
#include "engine/config/directives.h"
#include "engine/config/glob.h"
#include "engine/config/pattern.h"
#include "engine/links/literal.h"
#include "engine/scan/fields.h"
#include "engine/scan/import.h"
#include "engine/syntax/documented.h"
#include "engine/syntax/names.h"
#include "engine/text/deceptive.h"
#include "engine/text/files.h"
#include "engine/text/keyat.h"
#include "engine/text/lines.h"
#include "engine/text/workencoding.h"
#include "engine/verify/difference.h"

#include <QTemporaryDir>

namespace stet {

namespace {

/// What forEachWord does with bit masks, a byte at a time.
std::vector<Range> wordsByByte(std::string_view text)
{
    std::vector<Range> words;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (!isLetter(text[i]))
            continue;
        const bool endsAcronym = isLower(at(text, i + 1)) && (text[i + 1] != 's' || isLower(at(text, i + 2)));
        if (!isLetter(at(text, i - 1)) || (isUpper(text[i]) && (isLower(text[i - 1]) || endsAcronym)))
            words.push_back({i, i});
        ++words.back().end;
    }
    return words;
}

} // namespace

bool checkWords(std::string_view text)
{
    std::vector<Range> words;
    bool holds = true;
    forEachWord(text, [&](Range word) {
        words.push_back(word);
        holds = holds && keyAt(text, word) == keyOf(lowered(word.in(text)));
    });
    std::size_t inTokens = 0;
    forEachToken(text, [&](Range token) {
        inTokens += token.size();
        holds = holds && tokenAround(text, {token.begin, token.begin}) == token
            && roughKeyAt(text, token) == roughKeyAt(std::string(token.in(text)), {0, token.size()});
    });
    ByteFinder<'/', '\n'> finder(text);
    for (std::size_t from = 0; from < text.size(); from += 1 + static_cast<unsigned char>(text[from]) % 80U)
        holds = holds && finder.next(from) == std::min(text.find_first_of("/\n", from), text.size());
    const auto isControl = [](QChar c) { return c.category() == QChar::Other_Control; };
    return holds && words == wordsByByte(text) && inTokens == std::size_t(std::ranges::count_if(text, isNameChar))
        && LineCounter(text).lineAt(text.size()) == std::ranges::count(text, '\n') + 1
        && std::ranges::none_of(printable(text), isControl);
}

bool checkLexers(std::string_view text)
{
    for (const Language *language : allLanguages()) {
        const Regions regions = language->lex(text);
        const auto &spans = regions.spans();
        if (spans.empty() || spans[0].begin != 0
            || std::ranges::adjacent_find(spans, std::greater_equal(), &Regions::Span::begin) != spans.end())
            return false;
    }
    return true;
}

namespace {

bool readsSyntax(std::string_view kind, std::string_view text)
{
    const std::string path = "a." + std::string(kind);
    const ParsedText source(path, text);
    bool isSound = true;
    forEachToken(text, [&](Range token) {
        const Region region = source.regions.at(token.begin);
        NameUse use{token.begin};
        if (region == Region::Code) {
            describeName(source, use);
            findRenameHazards(source, use);
            isSound = isSound && isInCode(use.role);
        } else if (region == Region::String) {
            isSound = isSound && Literal::at(source, token.begin).range.end <= text.size();
        } else if (region == Region::Comment) {
            const Range comment = source.regions.rangeAt(token.begin);
            isSound = isSound
                && Documented::by(source, {comment.begin, std::min(comment.end, text.size())}).name.end <= text.size();
        }
    });
    static const Lexicon lexicon;
    const std::string_view shorter = text.substr(text.size() / 2);
    return isSound && compareTexts(path, text, text, lexicon).empty()
        && (shorter == text || !compareTexts(path, text, shorter, lexicon).empty());
}

} // namespace

bool checkSyntax(std::string_view text)
{
    return !anyPart("c h cpp cs go java js ts tsx kt lua php py rb rs scala sh md", ' ',
                    [text](std::string_view kind) { return !readsSyntax(kind, text); });
}

bool checkDirectives(std::string_view text)
{
    const Directives directives(text);
    bool ignoresAny = false;
    forEachWord(text, [&](Range word) {
        ignoresAny |= directives.ignores(word.begin, word.in(text), tokenAround(text, word).in(text));
    });
    return !ignoresAny || containsAny(lowered(text), "stet spell");
}

bool checkImport(std::string_view text)
try {
    return std::ranges::all_of(parseImport(std::string(text)), [](const auto &file) {
        return std::ranges::none_of(file.second, [](const ImportedTypo &typo) { return typo.typo.empty(); });
    });
} catch (const Error &) {
    return true;
}

bool checkEncodings(std::string_view bytes)
{
    const Document document{std::string(bytes)};
    const std::string_view text = document.text();
    const std::size_t deceptive = firstDeceptiveIn(text, {0, text.size()});
    const bool namesDeceptive = deceptive == npos || !codePointAt(text, deceptive).empty();
    if (document.spliced({}) != bytes || !namesDeceptive || withCodePoints(text).contains(QChar(0x202e)))
        return false;
    for (const char *encoding : {"UTF-16LE", "ISO-8859-1", "Shift_JIS"}) {
        try {
            const DecodedFile file(std::string(bytes), encoding);
            if (file.encoded(file.text) != bytes)
                return false;
        } catch (const Error &) {
            continue; // To refuse a file loses none of it.
        }
    }
    return true;
}

/// The first line is a pattern in each syntax, and the rest is what it is matched against.
bool checkPatterns(std::string_view text)
{
    const std::string_view written = text.substr(0, text.find('\n'));
    const std::string_view subject = text.substr(written.size());
    for (const Dialect dialect : {Dialect::Rust, Dialect::Python, Dialect::JavaScript}) {
        const Pattern pattern(written, dialect, "fuzz:1");
        if (pattern.status() == Pattern::Status::Malformed)
            continue;
        for (const Range match : pattern.matchesIn(subject).ranges) {
            if (match.begin >= match.end || match.end > subject.size())
                return false;
        }
    }
    GlobList globs(GlobList::Negation::ByLevel);
    globs.addGitignore(toQString(written), "docs");
    globs.addPicomatch(toQString(written), "docs");
    globs.addFnmatch(toQString(written));
    const std::string_view path = trimmed(subject);
    std::ignore = NameGlob(written).matches(path);
    return !globs.matches(path) || !globs.isEmpty();
}

/// The text is a project's log, its templates for messages and pull requests, and the address of its remote.
bool checkMessages(std::string_view text)
{
    const std::vector<std::string_view> lines = linesOf(text);
    const Batch batch{.fixes = {{.place = Place::ofFile("docs/a.md"), .expected = "abc", .replacement = "abd"}}};
    const std::vector<std::string> subjects(lines.begin(), lines.end());
    std::ignore = MessageWriter({}, toQString(text)).messageFor(batch);
    const QString summary = "The summary of the fixes.";
    const QUrl page
        = comparePageOf({.fork = toQString(lines.front()), .upstream = toQString(lines.back()), .branch = "typos"});
    return !MessageWriter(subjects).messageFor(batch).isEmpty()
        && filledTemplate(toQString(text), summary, {"docs"}).contains(summary)
        && (page.isEmpty() || page.scheme().startsWith("http"));
}

/// The bytes are a journal, an entry of the ledger, and a result in the cache.
bool checkStoredData(std::string_view bytes)
{
    static const QTemporaryDir folder;
    const std::string journalPath = folder.filePath("journal.json").toStdString();
    replaceFile(journalPath, std::string(bytes));
    try {
        std::ignore = Journal::read(journalPath);
    } catch (const Error &error) {
        if (error.message().isEmpty())
            return false;
    }

    const QByteArray entry = packed(unpacked(qCompress(QByteArray(bytes.data(), qsizetype(bytes.size())))));
    if (packed(unpacked(entry)) != entry)
        return false;
    try {
        const auto notes = Unpacker(bytes).next<ProseNotes>();
        const std::string again = Packer()(notes).bytes;
        return Packer()(Unpacker(again).next<ProseNotes>()).bytes == again;
    } catch (const std::out_of_range &) {
        return true;
    }
}

} // namespace stet
