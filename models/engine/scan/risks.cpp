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

/// Whether a call that marks text for translation is open at this point.
bool isInTranslationCall(const SourceText &source, std::size_t offset)
{
    constexpr std::string_view functions
        = "_ __ _e _x _n _t N_ C_ Q_ NC_ P_ t T tr trUtf8 translate trans qsTr qsTranslate i18n i18nc i18np i18ncp ki18n "
          "xi18n msg lazy_gettext localize NSLocalizedString formatMessage defineMessages TTR RTR";
    constexpr std::size_t reach = 600;
    int depth = 0;
    for (std::size_t i = offset; i-- > offset - std::min(offset, reach);) {
        const char c = source.text[i];
        if (!isOneOf(c, "();") || source.regions.at(i) != Region::Code)
            continue;
        depth += c == ')' ? 1 : -1;
        if (c == ';' || depth < 0) {
            const std::size_t end = skipBack(source.text, i, [](char b) { return isBlank(b) || b == '!'; });
            const std::string_view name = slice(source.text, skipBack(source.text, end, isNameChar), end);
            return c == '(' && (isAmong(name, functions) || containsAny(name, "gettext _NOOP"));
        }
    }
    return false;
}

bool looksLikeCode(const WordInLine &place)
{
    const std::string_view line = trimmed(place.line);
    const bool endsAsCode = line.ends_with(");") || line.ends_with('{') || (line.ends_with(';') && line.contains('='));
    const std::string_view after = trimmed(slice(place.line, place.token.end, npos));
    const std::string_view before = trimmed(place.line.substr(0, place.token.begin));
    const bool isMember = (place.beforeToken() == '.' && isNameChar(place.beforeToken(2))) || before.ends_with("::")
        || (place.beforeToken() == '>' && place.beforeToken(2) == '-')
        || (place.afterToken() == '.' && isLower(place.afterToken(2))) || after.starts_with("::");
    const bool isCall = place.afterToken() == '(' && !after.starts_with("(s)");
    const bool isFlag = place.chunk.in(place.line).starts_with('-') && place.beforeToken() == '-';
    const std::string_view tag = before.substr(before.find_last_of(" \t*") + 1);
    return (endsAsCode && place.region == Region::Comment) || isMember || isCall || isFlag || place.afterToken() == '['
        || place.afterToken() == '=' || after.starts_with("= ")
        || isAmong(tag, "@param \\param :param @tparam \\p \\a \\c @p @see @ref \\ref :type");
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
    if (region == Region::Setting)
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
    if (isInTranslationCall(m_source, literal.begin))
        return tr("A translatable string: changing it detaches its translations.");
    if (finding.suggestions[0].contains('\'') && quote != '"' && quote != '`')
        return tr("The apostrophe could end the string.");
    const bool isCompared = isAmong(codeBefore, "== !=") || isAmong(codeAfter, "== !=");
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
    if (place.region != Region::String && !finding.isRealWordSlip && isInQuotes(place))
        return tr("The word is quoted, so it may be meant as it stands.");
    const auto joinsWords = [&](char mark, char beyond) { return mark == '/' && isNameChar(beyond); };
    if (joinsWords(place.beforeToken(), place.beforeToken(2)) || joinsWords(place.afterToken(), place.afterToken(2)))
        return tr("This may be part of a path.");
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
