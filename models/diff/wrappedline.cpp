#include "models/diff/wrappedline.h"

#include "engine/base/limits.h"
#include "engine/text/deceptive.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

constexpr int tabWidth = 4;
constexpr char32_t zeroWidthJoiner = 0x200d;

/// Whether the character takes two columns, as East Asian scripts and emoji do.
bool isWide(char32_t c)
{
    return (c >= 0x1100 && c <= 0x115f) || (c >= 0x2e80 && c <= 0xa4cf) || (c >= 0xac00 && c <= 0xd7a3)
        || (c >= 0xf900 && c <= 0xfaff) || (c >= 0xfe30 && c <= 0xfe6f) || (c >= 0xff00 && c <= 0xff60) || c >= 0x1f000
        || (c >= 0x2600 && c <= 0x27bf);
}

bool isInvisible(char32_t c)
{
    const QChar::Category category = QChar::category(c);
    return category == QChar::Other_Control || category == QChar::Other_Format || category == QChar::Separator_Line
        || category == QChar::Separator_Paragraph;
}

std::uint32_t utf8SizeOf(char32_t c) { return c < 0x80 ? 1 : c < 0x800 ? 2 : c < 0x10000 ? 3 : 4; }

/// Extends the cell over the combining marks that follow it, and over emoji that are joined to an emoji.
void extend(Cell &cell, std::string_view text, char32_t first)
{
    for (char32_t last = first; !isAscii(at(text, cell.offset + cell.size));) {
        const std::optional<char32_t> next = characterAt(text, cell.offset + cell.size);
        const bool joinsEmoji
            = next && isWide(first) && (*next == zeroWidthJoiner || (last == zeroWidthJoiner && !isInvisible(*next)));
        if (!next || (!QChar::isMark(*next) && !joinsEmoji))
            return;
        last = *next;
        cell.size += utf8SizeOf(last);
    }
}

/// Sets the size, width and kind of a cell whose offset and column are set. The defaults suit printable ASCII.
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
        cell.size = c ? utf8SizeOf(*c) : 1;
        if (!c || isInvisible(*c) || (escapesHomoglyphs && isDeceptive(text, cell.offset))) {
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
    // Lines over `maxLineLength` are not checked, so they only appear as context and may be cut. The factor leaves room
    // for fixes that lengthen a checked line.
    const std::size_t shown = std::min(text.size(), 2 * maxLineLength);
    m_cells.reserve(shown);
    int indent = -1;
    // The latest cells at which a segment could begin: preferably after a blank, or else after punctuation.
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
        // The cell is built in place, since copying it just after its bytes are written stalls the processor.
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
        // The cell overflows. Wrap at a break that carries at most two thirds of a segment over, or else right here.
        const auto isGoodStart = [&](std::size_t start) {
            return start > m_starts.back() && column - m_cells[start].column <= (columns - indent) * 2 / 3;
        };
        if (isGoodStart(afterBlank))
            m_starts.push_back(afterBlank);
        else if (isGoodStart(afterPunctuation))
            m_starts.push_back(afterPunctuation);
        else
            m_starts.push_back(index);
        column = indent;
        for (Cell &carried : std::span(m_cells).subspan(m_starts.back())) {
            carried.column = column;
            column += carried.width;
        }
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
    const std::pair<int, int> columns = columnRangeOf(segment(index), bytes);
    const bool isHere = columns.first < columns.second || segmentOf(bytes.begin) == index;
    return isHere ? std::optional(columns) : std::nullopt;
}

std::size_t WrappedLine::offsetAt(int index, int column) const
{
    const std::span<const Cell> cells = segment(index);
    const auto cell = std::ranges::find_if(cells, [&](const Cell &each) { return column < each.column + each.width; });
    if (cell != cells.end())
        return cell->offset;
    return cells.empty() ? 0 : cells.back().offset + cells.back().size;
}

bool needsEscapes(std::string_view text)
{
    return std::ranges::contains(WrappedLine(text, INT_MAX).segment(0), Cell::Escape, &Cell::kind);
}

std::pair<int, int> columnRangeOf(std::span<const Cell> cells, Range bytes)
{
    const auto columnAt = [&](std::size_t offset) {
        const auto cell = std::ranges::lower_bound(cells, offset, {}, &Cell::offset);
        if (cell != cells.end())
            return cell->column;
        return cells.empty() ? 0 : cells.back().column + cells.back().width;
    };
    return {columnAt(bytes.begin), columnAt(bytes.end)};
}

} // namespace stet
