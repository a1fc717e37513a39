#include "checks.h"

#include "engine/config/directives.h"
#include "engine/error.h"
#include "engine/rename/scopes.h"
#include "engine/scan/import.h"
#include "engine/text/keyat.h"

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
    for (int language = 0; language <= int(Language::Other); ++language) {
        const Regions regions = lexRegions(Language(language), text);
        const auto &spans = regions.spans();
        if (spans.empty() || spans[0].begin != 0
            || std::ranges::adjacent_find(spans, std::greater_equal(), &Regions::Span::begin) != spans.end())
            return false;
    }
    return true;
}

bool checkScopes(std::string_view text)
{
    for (const std::string_view path :
         {"a.cpp", "a.h", "a.go", "a.rs", "a.java", "a.js", "a.ts", "a.py", "a.sh", "a.cmake", "Makefile"}) {
        const SourceText source(path, text);
        PlaceMaker places(path, text);
        std::vector<Use> uses;
        forEachToken(text, [&](Range token) {
            if (!isDigit(text[token.begin]) && source.regions.at(token.begin) == Region::Code)
                uses.push_back(
                    {.place = places.placeAt(token.begin), .offset = token.begin, .language = source.language});
        });
        std::vector<Use *> pointers(uses.size());
        std::ranges::transform(uses, pointers.begin(), [](Use &use) { return &use; });
        const auto read = source.language <= Language::TypeScript ? readBraceScopes
            : source.language == Language::Python                 ? readPythonScopes
                                                                  : readScriptScopes;
        if (!uses.empty())
            read(source, pointers);
        if (codeOnly(source).size() != text.size())
            return false;
    }
    return true;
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

} // namespace stet
