#include "diffrows.h"

#include <ranges>

namespace stet {

DiffRows::DiffRows(const Review &review, ItemList items, int lineCount)
{
    std::size_t leftOut = 0;
    for (const int index : items) {
        const Item &item = review.item(index);
        if (m_marks.size() >= mostPlaces) {
            leftOut += item.placeCount();
        } else if (!item.rename) {
            m_marks.push_back({index, &item.finding->place});
        } else {
            for (const std::string &path : item.rename->movedPaths)
                m_rows.push_back({.kind = DiffRow::Move, .path = path, .count = index});
            for (const Use &use : item.rename->uses)
                m_marks.push_back({index, &use.place, &use});
        }
    }
    // In a stack of places, those that still need a look come first.
    const auto isLater
        = [&](const DiffMark &mark) { return lineCount == 0 && review.state(mark.item) != Decision::Undecided; };
    const auto orderOf = [&](const DiffMark &mark) { return std::pair(isLater(mark), mark.place->position()); };
    if (!std::ranges::is_sorted(m_marks, {}, orderOf))
        std::ranges::sort(m_marks, {}, orderOf);
    const auto isSameBlock = [&](const DiffMark &a, const DiffMark &b) {
        return isLater(a) == isLater(b) && a.place->path() == b.place->path();
    };
    for (const auto block : m_marks | std::views::chunk_by(isSameBlock))
        addFile(int(block.begin() - m_marks.begin()), int(block.end() - m_marks.begin()),
                block.size() == m_marks.size() ? lineCount : 0);
    if (leftOut > 0)
        m_rows.push_back({.kind = DiffRow::More, .count = int(leftOut)});
    indexMarks();
}

void DiffRows::addFile(int firstMark, int endMark, int lineCount)
{
    const bool isWhole = lineCount > 0;
    const int context = isWhole ? (endMark - firstMark < 4 ? 10 : 4) : m_marks.size() < 4 ? 4 : 2;
    const std::string_view path = m_marks[std::size_t(firstMark)].place->path();
    const auto lineOf = [this](int mark) { return m_marks[std::size_t(mark)].place->line->number; };
    m_rows.push_back({.kind = DiffRow::FileHeader, .path = path, .nearMark = firstMark});
    int next = isWhole ? 1 : std::max(1, lineOf(firstMark) - context);
    const auto showThrough = [&](int last, int mark) {
        for (; next <= last; ++next)
            m_rows.push_back({.path = path, .line = next, .nearMark = mark});
    };
    const auto foldThrough = [&](int last, int mark) {
        // A fold of one line would take the room of the line.
        if (last > next)
            m_rows.push_back(
                {.kind = DiffRow::Fold, .path = path, .line = std::exchange(next, last + 1), .nearMark = mark});
        if (DiffRow &fold = m_rows.back(); fold.kind == DiffRow::Fold)
            fold.count = next - fold.line;
    };
    for (int mark = firstMark, end = firstMark; mark < endMark; mark = end) {
        const int line = lineOf(mark);
        while (end < endMark && lineOf(end) == line)
            ++end;
        foldThrough(line - context - 1, mark);
        showThrough(line, mark);
        m_rows.back().firstMark = mark;
        m_rows.back().markCount = end - mark;
        showThrough(std::min(line + context, end < endMark ? lineOf(end) - 1 : isWhole ? lineCount : INT_MAX), mark);
    }
    foldThrough(lineCount, endMark - 1);
    showThrough(lineCount, endMark - 1);
}

void DiffRows::unfold(int row)
{
    constexpr int step = 20;
    const DiffRow fold = m_rows[std::size_t(row)];
    std::vector<DiffRow> shown;
    for (int i = 0; i < fold.count; ++i) {
        shown.push_back({.path = fold.path, .line = fold.line + i, .nearMark = fold.nearMark});
        if (i == step && fold.count > 3 * step) {
            shown.back().kind = DiffRow::Fold;
            shown.back().count = fold.count - 2 * step;
            i = fold.count - step - 1;
        }
    }
    m_rows.insert(m_rows.erase(m_rows.begin() + row), shown.begin(), shown.end());
    indexMarks();
}

void DiffRows::indexMarks()
{
    m_rowOfMark.resize(m_marks.size());
    for (const DiffRow &row : m_rows)
        std::fill_n(m_rowOfMark.begin() + row.firstMark, row.markCount, int(&row - m_rows.data()));
}

Decision::State stateOf(const Review &review, const DiffMark &mark)
{
    const bool isKept
        = mark.use && std::ranges::contains(review.decision(mark.item).keptMentions, mentionKey(*mark.place));
    return isKept ? Decision::Rejected : review.state(mark.item);
}

ChangedLine::ChangedLine(const Review &review, std::span<const DiffMark> marks)
    : before(marks.front().place->line->text)
{
    std::size_t done = 0;
    for (const DiffMark &mark : marks) {
        const Item &item = review.item(mark.item);
        const bool changes = stateOf(review, mark) != Decision::Rejected;
        Fix fix{*mark.place, item.original(), changes ? review.replacement(mark.item) : item.original()};
        if (changes && review.decision(mark.item).editsLine)
            fix = Fix::ofEditedLine(*item.finding, fix.replacement);
        if (fix.place.start < done)
            continue;
        after += slice(before, done, fix.place.start);
        done = fix.place.start + fix.expected.size();
        Piece piece{{fix.place.start, done}, {after.size(), after.size() + fix.replacement.size()}, 0, 0, changes};
        after += fix.replacement;
        const auto isSame = [](char a, char b) { return a == b && isAscii(a); };
        const std::size_t shorter = std::min(fix.expected.size(), fix.replacement.size());
        while (piece.sameStart < shorter && isSame(fix.expected[piece.sameStart], fix.replacement[piece.sameStart]))
            ++piece.sameStart;
        while (piece.sameStart + piece.sameEnd < shorter
               && isSame(before[done - 1 - piece.sameEnd], after[after.size() - 1 - piece.sameEnd]))
            ++piece.sameEnd;
        pieces.push_back(piece);
    }
    after += before.substr(done);
}

} // namespace stet
