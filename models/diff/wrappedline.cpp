#include "models/diff/wrappedline.h"

#include "engine/base/limits.h"
#include "engine/text/deceptive.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

constexpr int tabWidth = 4;
constexpr char32_t joiner = 0x200d;

bool isWide(char32_t c)
{
    return (c >= 0x1100 && c <= 0x115f) || (c >= 0x2e80 && c <= 0xa4cf) || (c >= 0xac00 && c <= 0xd7a3)
        || (c >= 0xf900 && c <= 0xfaff) || (c >= 0xfe30 && c <= 0xfe6f) || (c >= 0xff00 && c <= 0xff60) || c >= 0x1f000
        || (c >= 0x2600 && c <= 0x27bf);
}

bool isUnseen(char32_t c)
{
    const QChar::Category category = QChar::category(c);
    return category == QChar::Other_Control || category == QChar::Other_Format || category == QChar::Separator_Line
        || category == QChar::Separator_Paragraph;
}

std::uint32_t bytesOf(char32_t c) { return c < 0x80 ? 1 : c < 0x800 ? 2 : c < 0x10000 ? 3 : 4; }

/// Takes in the accents that follow, and the pictures that are joined to a picture.
void extend(Cell &cell, std::string_view text, char32_t first)
{
    for (char32_t last = first; !isAscii(at(text, cell.offset + cell.size));) {
        const std::optional<char32_t> next = characterAt(text, cell.offset + cell.size);
        const bool joinsPictures = next && isWide(first) && (*next == joiner || (last == joiner && !isUnseen(*next)));
        if (!next || (!QChar::isMark(*next) && !joinsPictures))
            return;
        cell.size += bytesOf(last = *next);
    }
}

/// Fills in a cell of which the offset and the column are set.
void measure(Cell &cell, std::string_view text, bool escapesHomoglyphs)
{
    const char byte = text[cell.offset];
    if (isBlank(byte)) {
        cell.kind = Cell::Blank;
        cell.width = std::uint8_t(byte == '\t' ? tabWidth - cell.column % tabWidth : 1);
    } else if (byte == '\n') {
        cell.kind = Cell::Other;
    } else if (byte < ' ' || byte > '~' || !isAscii(at(text, cell.offset + 1))) {
        const std::optional<char32_t> c = characterAt(text, cell.offset);
        cell.size = c ? bytesOf(*c) : 1;
        if (!c || isUnseen(*c) || (escapesHomoglyphs && isDeceptive(text, cell.offset))) {
            cell.kind = Cell::Escape;
            cell.width = std::uint8_t(cell.textIn(text).size());
        } else {
            if (!escapesHomoglyphs)
                extend(cell, text, *c);
            cell.kind = cell.size == 1 ? Cell::Ascii : Cell::Other;
            cell.width = isWide(*c) ? 2 : 1;
        }
    }
}

} // namespace

QString Cell::textIn(std::string_view line) const
{
    if (kind != Escape)
        return line[offset] == '\n' ? "↵" : toQString(line.substr(offset, size));
    return size == 1 ? QString::asprintf("\\x%02x", unsigned(static_cast<unsigned char>(line[offset])))
                     : QString::asprintf("\\u%04x", unsigned(characterAt(line, offset).value_or(0)));
}

WrappedLine::WrappedLine(std::string_view text, int columns, bool escapesHomoglyphs)
{
    // A longer line is not checked, so it is only ever context. Fixes may lengthen one that is.
    const std::size_t shown = std::min(text.size(), 2 * maxLineLength);
    m_cells.reserve(shown);
    int indent = -1;
    // Where a segment may begin: best after a blank, or else after punctuation.
    std::size_t afterBlank = 0;
    std::size_t afterPunctuation = 0;
    int column = 0;
    for (std::uint32_t offset = 0; offset < shown;) {
        const std::size_t index = m_cells.size();
        if (offset > 0 && text[offset - 1] == '\n') {
            m_starts.push_back(index);
            column = 0;
            indent = -1;
        }
        // Made in place, since copying a cell just after its bytes are written stalls the processor.
        Cell &cell = m_cells.emplace_back(offset, 1, column);
        measure(cell, text, escapesHomoglyphs);
        offset += cell.size;
        column += cell.width;
        if (cell.kind == Cell::Blank)
            continue;
        if (indent < 0)
            indent = std::min(cell.column, columns / 3);
        else if (m_cells[index - 1].kind == Cell::Blank || (cell.kind == Cell::Other && cell.width == 2))
            afterBlank = index;
        else if (isOneOf(text[cell.offset - 1], "/,;(=&|-"))
            afterPunctuation = index;
        if (column <= columns || index == m_starts.back())
            continue;
        const auto isGoodStart = [&](std::size_t start) {
            return start > m_starts.back() && column - m_cells[start].column <= (columns - indent) * 2 / 3;
        };
        m_starts.push_back(isGoodStart(afterBlank)             ? afterBlank
                               : isGoodStart(afterPunctuation) ? afterPunctuation
                                                               : index);
        column = indent;
        for (Cell &carried : std::span(m_cells).subspan(m_starts.back()))
            carried.column = std::exchange(column, column + carried.width);
    }
}

std::span<const Cell> WrappedLine::segment(int index) const
{
    const std::size_t begin = m_starts[std::size_t(index)];
    const std::size_t end = index + 1 < count() ? m_starts[std::size_t(index) + 1] : m_cells.size();
    return std::span(m_cells).subspan(begin, end - begin);
}

int WrappedLine::segmentOf(std::size_t offset) const
{
    const auto isAfter = [this](std::size_t byte, std::size_t start) { return byte < m_cells[start].offset; };
    return int(std::upper_bound(m_starts.begin() + 1, m_starts.end(), offset, isAfter) - m_starts.begin()) - 1;
}

std::optional<std::pair<int, int>> WrappedLine::columnsOf(int index, Range bytes) const
{
    const std::span<const Cell> cells = segment(index);
    const auto columnAt = [&](std::size_t offset) {
        const auto cell = std::ranges::lower_bound(cells, offset, {}, &Cell::offset);
        return cell != cells.end() ? cell->column : cells.empty() ? 0 : cells.back().column + cells.back().width;
    };
    const std::pair columns(columnAt(bytes.begin), columnAt(bytes.end));
    const bool isHere = columns.first < columns.second || segmentOf(bytes.begin) == index;
    return isHere ? std::optional(columns) : std::nullopt;
}

std::size_t WrappedLine::offsetAt(int index, int column) const
{
    const std::span<const Cell> cells = segment(index);
    const auto cell = std::ranges::find_if(cells, [&](const Cell &each) { return column < each.column + each.width; });
    return cell != cells.end() ? cell->offset : cells.empty() ? 0 : cells.back().offset + cells.back().size;
}

bool needsEscapes(std::string_view text)
{
    return std::ranges::contains(WrappedLine(text, INT_MAX).segment(0), Cell::Escape, &Cell::kind);
}

} // namespace stet
