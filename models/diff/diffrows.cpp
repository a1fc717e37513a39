#include "models/diff/diffrows.h"

#include <algorithm>
#include <utility>

namespace stet {

DiffRows::DiffRows(DiffContent content, int moreContext) : m_content(std::move(content))
{
    for (int section = 0; section < int(m_content.sections.size()); ++section)
        add(section, m_content.sections[std::size_t(section)].context + moreContext);
    if (m_content.placesLeftOut > 0)
        m_rows.push_back({.kind = DiffRow::More, .section = m_rows.back().section, .count = m_content.placesLeftOut});
}

void DiffRows::add(int section, int context)
{
    const DiffSection &shown = m_content.sections[std::size_t(section)];
    // A list needs only the header that stays at the top of the view.
    if (!m_content.isList || section == 0)
        m_rows.push_back({.kind = DiffRow::FileHeader, .section = section});
    if (m_content.isList) {
        if (shown.lines.empty())
            m_rows.push_back({.kind = DiffRow::FileHeader, .section = section});
        else
            m_rows.push_back({.isAnchor = true, .section = section, .line = shown.lines.front()});
        return;
    }
    if (shown.lines.empty())
        return;

    int next = shown.isWhole ? 1 : std::max(1, shown.lines.front() - context);
    for (const int line : shown.lines) {
        // A single line is not folded, since the fold would take just as much room.
        const int hidden = line - context - next;
        if (hidden > 1) {
            m_rows.push_back({.kind = DiffRow::Fold, .section = section, .line = next, .count = hidden});
            next += hidden;
        }
        for (; next <= line + context; ++next)
            m_rows.push_back({.section = section, .line = next});
        std::prev(m_rows.end(), next - line)->isAnchor = true;
    }
    if (shown.isWhole)
        m_rows.push_back({.kind = DiffRow::Fold, .section = section, .line = next, .count = DiffRow::toEnd});
}

int DiffRows::find(std::string_view path, int line, std::size_t start) const
{
    const bool anyPlaceWillDo = !m_content.isList || start == std::string_view::npos;
    for (int row = 0; row < count(); ++row) {
        if ((*this)[row].line == line && (*this)[row].kind == DiffRow::Line && pathOf(row) == path
            && (anyPlaceWillDo || sectionOf(row).start == start))
            return row;
    }
    return -1;
}

void DiffRows::unfold(int row, int hiddenLines)
{
    constexpr int linesAtEachEnd = 20;
    const DiffRow fold = (*this)[row];
    const int end = fold.line + hiddenLines;
    std::vector<DiffRow> shown;
    const auto addLines = [&](int from, int to) {
        for (int line = from; line < to; ++line)
            shown.push_back({.section = fold.section, .line = line});
    };
    if (hiddenLines > 3 * linesAtEachEnd) {
        addLines(fold.line, fold.line + linesAtEachEnd);
        shown.push_back({.kind = DiffRow::Fold,
                         .section = fold.section,
                         .line = fold.line + linesAtEachEnd,
                         .count = hiddenLines - 2 * linesAtEachEnd});
        addLines(end - linesAtEachEnd, end);
    } else {
        addLines(fold.line, end);
    }
    m_rows.insert(m_rows.erase(m_rows.begin() + row), shown.begin(), shown.end());
}

} // namespace stet
