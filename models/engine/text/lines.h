#pragma once

#include "engine/text/words.h"

#include <optional>

// Finds the lines and UTF-8 characters of a text, and makes arbitrary bytes safe to display.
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

/// Splits the text at each line feed. Empty parts are kept, so there is always at least one.
std::vector<std::string_view> linesOf(std::string_view text);

/// Replaces each CRLF by a line feed. Line numbers and columns stay as they are.
std::string withPlainLineEnds(std::string_view text);

/// Finds lines by number, from 1. The text must outlive it.
class LineIndex {
public:
    explicit LineIndex(std::string_view text);

    int count() const { return int(m_lines.size()); }
    Range range(int number) const { return m_lines[std::size_t(number - 1)]; }
    /// The offset at which a line begins, or the text's end for a number past the last line.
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

/// Gives the line numbers of offsets that come in rising order. Unlike LineIndex, it needs no table.
class LineCounter {
public:
    explicit LineCounter(std::string_view text) : m_text(text) {}
    /// Starts at an offset whose line number is known.
    LineCounter(std::string_view text, std::size_t offset, int line) : m_text(text), m_offset(offset), m_line(line) {}
    int lineAt(std::size_t offset);

private:
    std::string_view m_text;
    std::size_t m_offset = 0;
    int m_line = 1;
};

/// The character that begins at an offset, or nothing if the bytes there are not UTF-8.
std::optional<char32_t> characterAt(std::string_view text, std::size_t offset);
/// The character that ends at an offset, or nothing if the bytes there are not UTF-8.
std::optional<char32_t> characterBefore(std::string_view text, std::size_t offset);

/// A byte that is not UTF-8 counts as one character.
int countCharacters(std::string_view text);

/// Whether it is a control character or a line separator, or changes the direction of the text around it.
bool isUnprintable(char32_t c);
/// Makes text safe to display: unprintable characters and bytes that are not UTF-8 are written as escapes such as
/// `\x1b`.
QString printable(std::string_view text);
/// Does what `printable` does for a one-line summary of a text: a line end becomes `↵`, and a long text is cut short.
QString inBrief(std::string_view text);
/// Does what `printable` does for a log or a message: line breaks and tabs stay, and terminal colour codes are removed.
QString printableLines(QString text);

} // namespace stet
