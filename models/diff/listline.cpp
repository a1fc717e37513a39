#include "models/diff/listline.h"

#include "models/diff/worddiff.h"

namespace stet {

namespace {

constexpr std::string_view arrow = " → ";

/// The offset from which the row shows the line: after the indentation if the change is in view from there, or else at
/// a word some way before the change.
std::size_t startOfView(std::string_view text, Range change, int columns)
{
    const std::size_t indent = std::min(skipForward(text, 0, isBlank), change.begin);
    const auto room = std::size_t(columns);
    if (change.end - indent + room / 8 <= room || text.size() - indent <= room)
        return indent;
    const std::size_t lead = std::min((room - std::min(room, change.size())) / 2, change.begin - indent);
    // Start no later than is needed to show the end of the line.
    std::size_t start = std::min(change.begin - lead, text.size() - room + 1);
    if (const std::size_t space = text.find(' ', start); start > indent && space < start + lead / 2)
        return space + 1;
    // Do not start in the middle of a UTF-8 character.
    while (start < change.begin && !characterAt(text, start))
        ++start;
    return start;
}

} // namespace

ListLine::ListLine(const DiffLine &line, int focus, int columns)
{
    const auto isOwn
        = [&](const DiffMark &mark) { return focus >= 0 && mark.fix == line.marks[std::size_t(focus)].fix; };
    const auto showsChange = [&](const DiffMark &mark) {
        return isOwn(mark) && (mark.isApplied || (isOpen(mark.status) && !mark.edit.replacement.empty()));
    };
    std::vector<DiffMark> marks = line.marks;
    for (DiffMark &mark : marks) {
        if (showsChange(mark)) {
            mark.edit.replacement = mark.edit.expected + std::string(arrow) + mark.edit.replacement;
            mark.isApplied = true;
        } else if (focus >= 0 && overlap(mark.edit, line.marks[std::size_t(focus)].edit)) {
            mark.isApplied = false;
        }
    }
    m_whole = ChangedLine(line.text, marks);

    const std::string &whole = m_whole.text();
    const std::size_t indent = skipForward(whole, 0, isBlank);
    m_start = focus < 0 ? indent : startOfView(whole, m_whole.pieces()[std::size_t(focus)].words[After], columns);
    m_isCutAtStart = m_start > indent;
    constexpr std::size_t mostBytesInAColumn = 4;
    m_text = whole.substr(m_start, std::size_t(columns) * mostBytesInAColumn);
    m_cells = WrappedLine(m_text, INT_MAX, line.escapesHomoglyphs);
    const std::span<const Cell> first = m_cells.segment(0);
    m_cellCount = std::size_t(
        std::ranges::count_if(first, [&](const Cell &cell) { return cell.column + cell.width <= columns; }));
    m_isCutAtEnd = m_cellCount < first.size() || m_cells.count() > 1 || m_start + m_text.size() < whole.size();

    for (const auto &[mark, piece] : std::views::zip(line.marks, m_whole.pieces())) {
        const Range words{within(piece.words[After].begin), within(piece.words[After].end)};
        const std::size_t oldEnd = within(piece.words[After].begin + mark.edit.expected.size());
        if (piece.words[After].end < m_start)
            continue;
        if (showsChange(mark))
            m_changes.push_back({{words.begin, oldEnd}, {std::min(oldEnd + arrow.size(), words.end), words.end}});
        else if (isOwn(mark))
            m_changes.push_back({words, {words.end, words.end}});
        else if (mark.isOffered())
            m_offers.push_back(words);
    }
}

std::pair<int, int> ListLine::columnsOf(Range bytes) const { return columnRangeOf(cells(), bytes); }

} // namespace stet
