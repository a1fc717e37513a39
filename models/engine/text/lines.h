#pragma once

#include "engine/text/words.h"

#include <optional>

namespace stet {

/// The line that holds an offset, without its line end. Looks at most `reach` bytes each way.
Range lineAround(std::string_view text, std::size_t offset, std::size_t reach = npos / 2);

/// Visits each line's range, without its line end.
void forEachLine(std::string_view text, auto visit)
{
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = findOrEnd(text, '\n', begin);
        visit(Range{begin, end > begin && text[end - 1] == '\r' ? end - 1 : end});
        begin = end + 1;
    }
}

/// What stands before, between and after the line feeds, so at least one part.
std::vector<std::string_view> linesOf(std::string_view text);

/// With a line feed for each CRLF. Lines and the places in them stay as they are.
std::string withPlainLineEnds(std::string_view text);

/// Finds lines by number, from 1. The text must outlive it.
class LineIndex {
public:
    explicit LineIndex(std::string_view text);

    int count() const { return int(m_lines.size()); }
    Range range(int number) const { return m_lines[std::size_t(number - 1)]; }
    /// The text's end for a number past the last line.
    std::size_t startOf(int number) const { return number <= count() ? range(number).begin : m_text.size(); }
    /// Empty for a number outside the text.
    std::string_view line(int number) const;
    int lineAt(std::size_t offset) const
    {
        return int(std::ranges::upper_bound(m_lines, offset, {}, &Range::begin) - m_lines.begin());
    }

private:
    std::string_view m_text;
    std::vector<Range> m_lines;
};

/// Numbers the lines of offsets that are given in rising order.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : m_text(text) {}
    /// Goes on from an offset whose line is known.
    LineCounter(std::string_view text, std::size_t offset, int line) : m_text(text), m_offset(offset), m_line(line) {}
    int lineAt(std::size_t offset);

private:
    std::string_view m_text;
    std::size_t m_offset = 0;
    int m_line = 1;
};

/// The character that begins, or ends, at an offset; nothing where the bytes are not UTF-8.
std::optional<char32_t> characterAt(std::string_view text, std::size_t offset);
std::optional<char32_t> characterBefore(std::string_view text, std::size_t offset);

/// A byte that is not UTF-8 counts as one character.
int countCharacters(std::string_view text);

/// A control character, or one that changes the direction of the text around it.
bool isUnprintable(char32_t c);
/// Text with control characters, direction overrides and stray bytes written as escapes.
QString printable(std::string_view text);
/// The same for one side of a change, on one line: a line end is `↵`, and a long text is cut.
QString inBrief(std::string_view text);
/// The same for a log or a message: line breaks and tabs stay, and colour codes go.
QString printableLines(QString text);

} // namespace stet
