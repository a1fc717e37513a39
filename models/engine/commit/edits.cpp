#include "engine/commit/edits.h"

#include "engine/languages/language.h"
#include "engine/links/rename.h"

#include <map>

namespace stet {

namespace {

/// In columns, where a Chinese, Japanese or Korean character takes two.
int widthOf(std::string_view text)
{
    int width = 0;
    for (const char32_t character : toQString(text).toStdU32String()) {
        const QChar::Script script = QChar::script(character);
        const bool isWide = script == QChar::Script_Han || script == QChar::Script_Hiragana
            || script == QChar::Script_Katakana || script == QChar::Script_Hangul
            || (character >= 0x3000 && character <= 0x303f) || (character >= 0xff01 && character <= 0xff60);
        width += isWide ? 2 : int(!QChar::isMark(character));
    }
    return width;
}

std::string_view withoutTrailingSpace(std::string_view line)
{
    return line.substr(0, skipBack(line, line.size(), isBlank));
}

bool isAdornment(std::string_view line)
{
    constexpr std::size_t shortest = 3;
    return line.size() >= shortest && isOneOf(line[0], R"(=-~^"'`*+#:._)") && line.find_first_not_of(line[0]) == npos;
}

/// One that fitted its title exactly does so again. A longer one changes only if the title outgrows it.
void addUnderlines(std::string_view text, std::vector<Edit> &edits)
{
    const LineIndex lines(text);
    std::map<int, int> growthByLine;
    for (const Edit &edit : edits)
        growthByLine[lines.lineAt(edit.offset)] += widthOf(edit.replacement) - widthOf(edit.expected);
    for (const auto &[title, growth] : growthByLine) {
        const std::string_view below = withoutTrailingSpace(lines.line(title + 1));
        const int width = widthOf(withoutTrailingSpace(lines.line(title)));
        const auto drawn = int(below.size());
        const bool hasOverline = withoutTrailingSpace(lines.line(title - 1)) == below;
        const bool standsApart = trimmed(lines.line(title - (hasOverline ? 2 : 1))).empty()
            || isAdornment(withoutTrailingSpace(lines.line(title - 1)));
        if (!isAdornment(below) || drawn < width || !standsApart || growthByLine.contains(title + 1))
            continue;
        const int wanted = drawn == width ? width + growth : std::max(drawn, width + growth);
        for (const int line : {title - 1, title + 1}) {
            const bool isItsOwn = line > title || (hasOverline && trimmed(lines.line(title - 2)).empty());
            if (wanted != drawn && wanted > 0 && isItsOwn)
                edits.push_back(
                    {lines.range(line).begin, std::string(below), std::string(std::size_t(wanted), below[0])});
        }
    }
    std::ranges::sort(edits);
}

std::string withLinkFixed(std::string text, const Edit &end)
{
    if (std::ranges::all_of(end.expected, isNameChar))
        return withNameReplaced(text, end.expected, end.replacement);
    const std::size_t start = text.find(end.expected);
    return start == npos ? text : text.replace(start, end.expected.size(), end.replacement);
}

} // namespace

std::vector<Edit> settledEdits(std::string_view path, const Document &document, std::vector<Edit> edits)
{
    std::ranges::sort(edits, [](const Edit &a, const Edit &b) {
        return a.offset != b.offset ? a.offset < b.offset : a.expected.size() > b.expected.size();
    });
    // A line that the reviewer has edited stands as typed, but for the ends of links in it.
    std::vector<Edit> result;
    for (Edit &edit : edits) {
        if (result.empty() || edit.offset + edit.expected.size() > result.back().offset + result.back().expected.size())
            result.push_back(std::move(edit));
        else if (edit != result.back())
            result.back().replacement = withLinkFixed(result.back().replacement, edit);
    }
    if (!result.empty() && languageOf(path, document.text()).isDrawnToWidth)
        addUnderlines(document.text(), result);
    return result;
}

} // namespace stet
