#include "engine/spelling/languagemarks.h"

#include "engine/spelling/wordinline.h"
#include "engine/text/lines.h"

#include <QRegularExpression>

namespace stet {

namespace {

constexpr std::string_view languageNames
    = "french german spanish portuguese italian dutch swedish danish norwegian finnish polish czech romanian hungarian "
      "turkish catalan indonesian latin deutsch";

bool hasOtherLangAttribute(std::string_view upToWord)
{
    const std::size_t attribute = upToWord.rfind("lang=");
    if (attribute == npos || !isOneOf(at(upToWord, attribute - 1), " :"))
        return false;
    const std::size_t tag = upToWord.rfind('<', attribute) + 1;
    const std::string closer = "</" + std::string(slice(upToWord, tag, skipForward(upToWord, tag, isNameChar)));
    const std::size_t value = attribute + std::string_view("lang=\"").size();
    const std::string_view code = slice(upToWord, value, skipForward(upToWord, value, isLetter));
    return tag > 0 && code.size() == 2 && !isAmong(lowered(code), "en ts js")
        && upToWord.find(closer, attribute) == npos;
}

/// The heading of the column at `offset` in a table that is drawn with bars. It is empty outside such a table.
std::string_view headOfColumn(std::string_view text, Range line, std::size_t offset)
{
    constexpr int mostRows = 200;
    const auto column = std::size_t(std::ranges::count(slice(text, line.begin, offset), '|'));
    std::string_view head;
    for (int row = 0; row < mostRows && line.in(text).starts_with('|'); ++row) {
        head = line.in(text);
        if (line.begin == 0)
            break;
        line = lineAround(text, line.begin - 1, WordInLine::reach);
    }
    const std::vector<std::string_view> cells = split(head, '|');
    return column > 0 && column <= cells.size() ? cells[column - 1] : "";
}

} // namespace

bool pathNamesOtherLanguage(std::string_view path)
{
    static const QRegularExpression locale(
        R"((^|[/._-])(ca|cs|da|de|es|fi|fr|hr|hu|it|nb|nl|pl|pt|ro|sk|sl|sv|tr|vi)([_-]r?[A-Za-z]{2})?(/|\.\w+(/|$)))");
    return locale.match(toQString(path)).hasMatch();
}

bool isMarkedAsOtherLanguage(std::string_view text, Range line, Range word)
{
    return hasOtherLangAttribute(slice(text, line.begin, word.begin))
        || isAmong(lowered(trimmed(headOfColumn(text, line, word.begin))), languageNames);
}

bool namesOtherLanguage(std::string_view line) { return hasWordAmong(line, languageNames); }

} // namespace stet
