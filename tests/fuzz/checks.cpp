#include "checks.h"

#include "engine/base/error.h"
#include "engine/config/directives.h"
#include "engine/links/literal.h"
#include "engine/scan/import.h"
#include "engine/syntax/documented.h"
#include "engine/syntax/names.h"
#include "engine/text/keyat.h"
#include "engine/text/lines.h"
#include "engine/verify/difference.h"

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

bool checkScopes(std::string_view text)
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

} // namespace stet
