#include "engine/scan/risks.h"

#include "engine/scan/notwords.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

bool isTestFile(std::string_view path)
{
    const std::string_view name = fileNameOf(path);
    bool isNamedSo = false;
    forEachWord(name, [&](Range word) {
        isNamedSo = isNamedSo || isAmong(lowered(word.in(name)), "test tests spec unittest conftest");
    });
    return isNamedSo
        || hasFolderAmong(path, "test tests testing spec specs __tests__ t unittest unittests testsuite selftests e2e");
}

/// The string, with those that the compiler joins to it and the code inside it.
Range wholeLiteral(const SourceText &source, std::size_t offset)
{
    constexpr int mostPieces = 40;
    Range range = source.regions.rangeAt(offset);
    for (int piece = 0; piece < mostPieces; ++piece) {
        const std::size_t previous = skipBack(source.text, range.begin, isSpace);
        if (previous == 0 || source.regions.at(previous - 1) != Region::String)
            break;
        range.begin = source.regions.rangeAt(previous - 1).begin;
    }
    return {range.begin, std::min(range.end, source.text.size())};
}

/// The name of the function whose call is open at this point.
std::string_view enclosingCall(const SourceText &source, std::size_t offset)
{
    constexpr std::size_t reach = 600;
    int depth = 0;
    for (std::size_t i = offset; i-- > offset - std::min(offset, reach);) {
        const char c = source.text[i];
        if (!isOneOf(c, "();") || source.regions.at(i) != Region::Code)
            continue;
        depth += c == ')' ? 1 : -1;
        if (c == ';')
            break;
        if (depth < 0) {
            const std::size_t end = skipBack(source.text, i, [](char b) { return isBlank(b) || b == '!'; });
            return slice(source.text, skipBack(source.text, end, isNameChar), end);
        }
    }
    return {};
}

bool translates(std::string_view function)
{
    constexpr std::string_view functions
        = "_ __ _e _x _n _t N_ C_ Q_ NC_ P_ t T tr trUtf8 translate trans qsTr qsTranslate i18n i18nc i18np i18ncp ki18n "
          "xi18n msg lazy_gettext localize NSLocalizedString formatMessage defineMessages TTR RTR";
    return isAmong(function, functions) || containsAny(function, "gettext _NOOP");
}

bool matchesText(std::string_view function)
{
    constexpr std::string_view functions
        = "startswith endswith starts_with ends_with hasprefix hassuffix contains includes equals equalsignorecase "
          "indexof find match matches search compile mustcompile strcmp strncmp strcasecmp strstr get getenv getattr";
    return isAmong(lowered(function), functions);
}

std::string_view withoutCommentMarks(std::string_view line)
{
    return trimmed(line.substr(skipForward(line, 0, [](char c) { return isOneOf(c, " \t*/#;!"); })));
}

/// A statement that is commented out, or an instruction to a tool.
bool isStatement(const WordInLine &place)
{
    const std::string_view line = withoutCommentMarks(place.line);
    const auto spaces = std::ranges::count(line, ' ');
    const bool imports = (line.starts_with("import ") && spaces <= 1)
        || (line.starts_with("from ") && line.contains(" import ") && spaces <= 4);
    const bool instructs = containsAny(line, "eslint- pylint: noqa NOLINT nolint: rubocop: shellcheck")
        && containsAny(place.chunk.in(place.line), "- = : (");
    return line.ends_with(");") || line.ends_with('{') || (line.ends_with(';') && (line.contains('=') || spaces <= 2))
        || imports || instructs;
}

/// The name of a parameter or a setting, before its description or value.
bool isBeingDescribed(const WordInLine &place)
{
    const std::string_view before = withoutCommentMarks(place.line.substr(0, place.token.begin));
    const std::string_view after = trimmed(slice(place.line, place.token.end, npos));
    if (before.empty() || before == "-") {
        return place.region == Region::Comment && isLower(place.text()[0])
            && (after.starts_with(':') || after.starts_with("-- ") || (after.starts_with('(') && after.contains("):")));
    }
    const std::string_view tag = before.substr(before.find_last_of(" \t*") + 1);
    return isAmong(tag.substr(0, tag.find('[')),
                   "@param \\param :param @tparam \\tparam \\p \\a \\c @p @see @ref \\ref :type")
        || (before.starts_with('@') && before.ends_with('}') && !before.starts_with("@return")
            && !before.starts_with("@throws"))
        || (before.starts_with(':') && after.starts_with(':') && std::ranges::count(before, ':') == 1);
}

bool looksLikeCode(const WordInLine &place)
{
    const std::string_view after = trimmed(slice(place.line, place.token.end, npos));
    const std::string_view before = trimmed(place.line.substr(0, place.token.begin));
    const bool isMember = (place.beforeToken() == '.' && isNameChar(place.beforeToken(2)))
        || (place.beforeToken() == ':' && place.beforeToken(2) == ':')
        || (place.beforeToken() == '>' && place.beforeToken(2) == '-')
        || (place.afterToken() == '.' && isLower(place.afterToken(2)))
        || (after.starts_with("::") && isNameChar(at(after, 2)));
    const bool isCall = place.afterToken() == '(' && !after.starts_with("(s)");
    const std::size_t bracket = before.find_last_of("()[]");
    const bool isArgument = isOneOf(at(before, bracket), "([") && isNameChar(at(before, bracket - 1))
        && isOneOf(at(before, before.size() - 1), "([,") && isOneOf(place.afterToken(), ",)]");
    const std::string_view chunk = place.chunk.in(place.line);
    const bool isFlag = chunk.starts_with('-') && place.beforeToken() == '-';
    const bool isAssigned = place.beforeToken() == '=' || place.afterToken() == '=' || after.starts_with("= ");
    return (place.region == Region::Comment && isStatement(place)) || isMember || isCall || isArgument || isFlag
        || isAssigned || place.afterToken() == '[' || isBeingDescribed(place);
}

/// Inside a quotation of a few words, such as another program's message.
bool isInShortQuotation(const SourceText &source, Range word)
{
    constexpr std::ptrdiff_t mostSpaces = 4;
    const Range line = lineAround(source.text, word.begin, WordInLine::reach);
    const Range region = source.regions.rangeAt(word.begin);
    const std::string_view before = slice(source.text, std::max(line.begin, region.begin), word.begin);
    const std::string_view after = slice(source.text, word.end, std::min(line.end, region.end));
    return std::ranges::any_of(std::array{std::pair{"\"", "\""}, std::pair{"“", "”"}}, [&](const auto &marks) {
        const std::size_t open = before.rfind(marks.first);
        const std::size_t close = after.find(marks.second);
        return open != npos && close != npos && isOneOf(at(before, open - 1), " \n(") && !isBlank(at(after, close - 1))
            && std::ranges::count(before.substr(open), ' ') + std::ranges::count(after.substr(0, close), ' ')
            <= mostSpaces;
    });
}

/// Text in brackets that no target follows is itself what the link looks up.
bool isLinkLabel(const SourceText &source, const WordInLine &place)
{
    const std::size_t open = place.line.find_last_of("[]", place.word.begin);
    const std::size_t close = place.line.find(']', place.word.end);
    if (at(place.line, open) != '[' || close == npos || at(place.line, close + 1) == '(')
        return false;
    const std::string_view label = slice(place.line, open, close + 1);
    return (place.region == Region::Comment && !label.contains(' '))
        || (source.language == Language::Markdown && lowered(source.text).contains(lowered(label) + ':'));
}

} // namespace

bool looksLikeKey(const SourceText &source, std::size_t offset)
{
    const Range literal = source.regions.rangeAt(offset);
    const std::size_t begin = std::max(literal.begin, offset - std::min(offset, WordInLine::reach));
    const std::string_view content = slice(source.text, begin, std::min(literal.end, offset + WordInLine::reach));
    return content.find_first_of(" \t") == npos && std::ranges::all_of(content, isAscii);
}

Risks::Risks(const SourceText &source)
    : m_source(source)
    , m_isTest(isTestFile(source.path))
    , m_isFixture(hasFolderAmong(source.path,
                                 "testdata test_data test-data fixture fixtures __fixtures__ golden goldens expected "
                                 "snapshots __snapshots__ corpus")
                  || isAmong(extensionOf(source.path), "snap golden expected out stderr stdout"))
{
}

void Risks::noteUse(Range word, Region region)
{
    if (region == Region::Code)
        m_namesInCode.insert(tokenAround(m_source.text, word).in(m_source.text));
    else if (region == Region::Verbatim
             && lineAround(m_source.text, word.begin, WordInLine::reach).in(m_source.text).contains("](#"))
        m_wordsInLinks.insert(keyOf(word.in(m_source.text)));
}

QString Risks::warningFor(const Finding &finding, Range word, const Usage &usage) const
{
    const Region region = m_source.regions.at(word.end - 1);
    const WordInLine place(m_source.text, word, region);
    const bool isTestText = m_isTest && region == Region::Prose && m_source.language != Language::Markdown
        && m_source.language != Language::Rest && !lowered(fileNameOf(m_source.path)).starts_with("readme");
    if (finding.suggestions.empty())
        return tr("The project forbids this word and names no replacement.");
    if (!usage.isWord)
        return tr("This looks like part of an address, a hash, code or another language.");
    if (m_isFixture || isTestText || (m_isTest && region != Region::Comment && region != Region::Prose))
        return tr("A test may depend on this text.");
    const bool isSettingSwitchedOff = (m_source.language == Language::Ini || m_source.language == Language::Yaml)
        && isOneOf(place.beforeToken(), "#;") && isLower(place.text()[0])
        && std::ranges::count(trimmed(place.line), ' ') <= 1;
    if (region == Region::Setting || isSettingSwitchedOff)
        return tr("A configuration key or value: programs may expect this spelling.");
    if (region == Region::Data)
        return tr("Stet does not know this file's format, so a program may read this text.");
    if (region == Region::String) {
        if (QString warning = warningInString(finding, word); !warning.isEmpty())
            return warning;
    }
    if (!finding.isRealWordSlip
        && (!usage.isWholeToken || m_namesInCode.contains(finding.token) || looksLikeCode(place)))
        return tr("This mentions a name, which would keep its spelling in the code.");
    if (usage.mayBeName)
        return tr("This may be the name of a person or a product.");
    return warningInText(finding, place, word);
}

QString Risks::warningInString(const Finding &finding, Range word) const
{
    const Range literal = wholeLiteral(m_source, word.end - 1);
    const std::string_view text = m_source.text;
    const std::size_t codeEnd = skipBack(text, literal.begin, isSpace);
    const std::string_view codeBefore = slice(text, codeEnd - std::min<std::size_t>(codeEnd, 2), codeEnd);
    const std::string_view codeAfter = slice(text, skipForward(text, literal.end, isBlank), npos).substr(0, 2);
    const char quote = text[m_source.regions.rangeAt(word.end - 1).begin];
    const std::string_view function = enclosingCall(m_source, literal.begin);
    if (translates(function))
        return tr("A translatable string: changing it detaches its translations.");
    if (finding.suggestions[0].contains('\'') && quote != '"' && quote != '`')
        return tr("The apostrophe could end the string.");
    const bool isCompared = isAmong(codeBefore, "== !=") || isAmong(codeAfter, "== !=") || matchesText(function);
    const bool isLookedUp = (codeBefore.ends_with('[') && codeAfter.starts_with(']'))
        || (codeAfter.starts_with(':') && !codeBefore.ends_with('?'));
    if (looksLikeKey(m_source, word.end - 1) || isCompared || isLookedUp)
        return tr("This string looks like a key, which other code or stored data may expect.");
    if (m_source.language == Language::Rust && text.rfind("#[cfg(test)]", word.begin) != npos)
        return tr("A test may depend on this text.");
    return {};
}

QString Risks::warningInText(const Finding &finding, const WordInLine &place, Range word) const
{
    if (place.region != Region::String && !finding.isRealWordSlip
        && (isInQuotes(place) || isInShortQuotation(m_source, word)))
        return tr("The word is quoted, so it may be meant as it stands.");
    const auto joinsWords = [&](char mark, char beyond) { return mark == '/' && isNameChar(beyond); };
    if (joinsWords(place.beforeToken(), place.beforeToken(2)) || joinsWords(place.afterToken(), place.afterToken(2)))
        return tr("This may be part of a path.");
    if (isLinkLabel(m_source, place))
        return tr("A link is looked up by this text.");
    if (place.line.starts_with('#') && m_wordsInLinks.contains(keyOf(finding.typo)))
        return tr("A link in this file points to this heading.");
    if (m_source.language == Language::Rest && finding.suggestions[0].size() > finding.typo.size()) {
        const std::size_t next = findOrEnd(m_source.text, '\n', word.end) + 1;
        const std::string_view below = slice(m_source.text, next, findOrEnd(m_source.text, '\n', next));
        const std::size_t underline
            = skipForward(below, 0, [&](char c) { return c == below[0] && isOneOf(c, "=-~^\"*+#"); });
        const bool isTitle = underline > 2 && underline == trimmed(below).size()
            && underline < place.line.size() + finding.suggestions[0].size() - finding.typo.size();
        if (isTitle)
            return tr("The title would outgrow its underline.");
    }
    if (m_source.language == Language::Rest && finding.suggestions[0].size() != finding.typo.size()
        && trimmed(place.line).starts_with('|') && trimmed(place.line).ends_with('|'))
        return tr("The table's columns would no longer line up.");
    return {};
}

} // namespace stet
