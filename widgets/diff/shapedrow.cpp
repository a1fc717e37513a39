#include "widgets/diff/shapedrow.h"

#include <QCoreApplication>

namespace stet {

ShapedRow::ShapedRow(DiffLine shownLine, bool lacksHead, const Style &style)
    : line(std::move(shownLine))
    , change(line.text, line.marks)
    , isChanged(change.text() != line.text || line.numbers[Before] == 0 || line.numbers[After] == 0)
    , isUncommitted(lacksHead)
{
    sides[Before] = WrappedLine(line.text, style.columns, line.escapesHomoglyphs);
    if (isChanged)
        sides[After] = WrappedLine(change.text(), style.columns, line.escapesHomoglyphs);
    for (const ChangedLine::Piece &piece : change.pieces())
        m_markSegments.push_back(wrapped(After).segmentOf(piece.words[After].begin));
    // These count the segments to show of each side. The unified view puts the new ones below the old ones.
    const int before = line.numbers[Before] == 0 || (style.isUnified && !isChanged) ? 0 : wrapped(Before).count();
    const int after = line.numbers[After] == 0 ? 0 : wrapped(After).count();
    const int firstAfter = style.isUnified ? before : 0;
    const bool isParagraph = before > 2 && after > 2;
    if (style.isUnified && isParagraph) {
        addChangedSegmentsOnly();
    } else {
        for (int i = 0; i < std::max(before, firstAfter + after); ++i) {
            const bool hasNewText = i >= firstAfter && i < firstAfter + after;
            addText({i < before ? i : -1, hasNewText ? i - firstAfter : -1});
        }
    }
    addRemarks(style.remarkColumns);
}

void ShapedRow::addRemarks(int columns)
{
    for (int mark = 0; mark < int(line.marks.size()); ++mark) {
        const QString &warning = line.marks[std::size_t(mark)].warning;
        if (!warning.isEmpty() && !std::ranges::contains(remarks, warning.toStdString(), &Remark::text))
            addRemark(warning, mark, columns);
    }
    for (const DiffLine::Note &note : line.notes)
        addRemark(note.text, -1, columns, note.isCaution);
    if (isUncommitted && isChanged)
        addRemark(QCoreApplication::translate("stet::DiffView",
                                              "This line is not in HEAD. It is fixed in your file, and not committed."),
                  -1, columns);
}

ShapedRow ShapedRow::ofList(DiffLine shownLine, std::size_t start, bool lacksHead, int columns)
{
    constexpr int fewestColumns = 12;
    ShapedRow row;
    row.line = std::move(shownLine);
    row.change = ChangedLine(row.line.text, row.line.marks);
    row.isChanged = row.change.text() != row.line.text;
    row.isUncommitted = lacksHead;
    row.focus = row.line.markFrom(start);
    if (row.focus >= 0) {
        const DiffMark &mark = row.line.marks[std::size_t(row.focus)];
        row.tag = (mark.tag + (mark.copies > 1 ? QString("  ×%1").arg(mark.copies) : QString())).trimmed();
    }
    const int roomOfTag = row.tag.isEmpty() ? 0 : int(row.tag.size()) + 2;
    row.listed.emplace(row.line, row.focus, std::max(fewestColumns, columns - roomOfTag));
    row.screenLines.push_back({ScreenLine::Text, {-1, 0}, row.focus});
    row.m_markSegments.resize(row.line.marks.size());
    return row;
}

void ShapedRow::addChangedSegmentsOnly()
{
    int nextBefore = 0;
    for (int segment = 0; segment < wrapped(After).count(); ++segment) {
        for (const auto &[mark, piece, markSegment] : std::views::zip(line.marks, change.pieces(), m_markSegments)) {
            if (!mark.isApplied || markSegment != segment)
                continue;
            const Range old = piece.words[Before];
            nextBefore = std::max(nextBefore, wrapped(Before).segmentOf(old.begin));
            while (nextBefore <= wrapped(Before).segmentOf(std::max(old.begin + 1, old.end) - 1))
                addText({nextBefore++, -1});
        }
        addText({-1, segment});
    }
}

void ShapedRow::addText(std::array<int, 2> segments)
{
    const std::size_t own = screenLines.size();
    screenLines.push_back({ScreenLine::Text, segments});
    for (int index = 0; index < int(line.marks.size()); ++index) {
        const DiffMark &mark = line.marks[std::size_t(index)];
        if (m_markSegments[std::size_t(index)] != segments[line.numbers[After] == 0 ? Before : After])
            continue;
        // The gutter shows the icon of the first selected mark, or else that of the first mark.
        int &glyph = screenLines[own].index;
        if (glyph < 0 || (mark.isSelected && !line.marks[std::size_t(glyph)].isSelected))
            glyph = index;
        if (mark.isOffered())
            screenLines.push_back({ScreenLine::Offer, {-1, segments[After]}, index});
    }
}

void ShapedRow::addRemark(const QString &text, int mark, int columns, bool isCaution)
{
    const std::string bytes = text.toStdString();
    remarks.push_back({bytes, WrappedLine(bytes, columns), mark, isCaution});
    for (int segment = 0; segment < remarks.back().wrapped.count(); ++segment)
        screenLines.push_back({ScreenLine::Remark, {segment, -1}, int(remarks.size()) - 1});
}

int ShapedRow::screenLineOf(int mark) const
{
    const int segment = m_markSegments[std::size_t(mark)];
    const auto found = std::ranges::find(screenLines, segment,
                                         [](const ScreenLine &screenLine) { return screenLine.segments[After]; });
    return found == screenLines.end() ? 0 : int(found - screenLines.begin());
}

int ShapedRow::markAt(DiffSide side, std::size_t offset) const
{
    const auto found = std::ranges::find_if(change.pieces(), [&](const ChangedLine::Piece &piece) {
        return piece.words[side].begin <= offset && offset <= piece.words[side].end;
    });
    return found == change.pieces().end() ? -1 : int(found - change.pieces().begin());
}

} // namespace stet
