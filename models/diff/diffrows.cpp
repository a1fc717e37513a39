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
        const bool hasLine = !shown.lines.empty();
        m_rows.push_back(
            {hasLine ? DiffRow::Line : DiffRow::FileHeader, hasLine, section, hasLine ? shown.lines.front() : 0});
    }
    if (shown.lines.empty() || m_content.isList)
        return;
    int next = shown.isWhole ? 1 : std::max(1, shown.lines.front() - context);
    for (const int line : shown.lines) {
        // A fold of one line would take the room of the line.
        if (const int hidden = line - context - next; hidden > 1)
            m_rows.push_back({DiffRow::Fold, false, section, std::exchange(next, next + hidden), hidden});
        for (; next <= line + context; ++next)
            m_rows.push_back({.section = section, .line = next});
        m_rows.end()[line - next].isAnchor = true;
    }
    if (shown.isWhole)
        m_rows.push_back({DiffRow::Fold, false, section, next, DiffRow::toEnd});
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
    constexpr int step = 20;
    const DiffRow fold = (*this)[row];
    std::vector<DiffRow> shown;
    for (int i = 0; i < hiddenLines; ++i) {
        shown.push_back({.section = fold.section, .line = fold.line + i});
        if (i == step && hiddenLines > 3 * step) {
            shown.back().kind = DiffRow::Fold;
            shown.back().count = hiddenLines - 2 * step;
            i = hiddenLines - step - 1;
        }
    }
    m_rows.insert(m_rows.erase(m_rows.begin() + row), shown.begin(), shown.end());
}

} // namespace stet
