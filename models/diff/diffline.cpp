#include "models/diff/diffline.h"

#include "models/diff/worddiff.h"

namespace stet {

int DiffLine::markFrom(std::size_t offset) const
{
    const auto next
        = std::ranges::upper_bound(marks, offset, {}, [](const DiffMark &mark) { return mark.edit.offset; });
    return marks.empty() ? -1 : std::max(0, int(next - marks.begin()) - 1);
}

ChangedLine::ChangedLine(std::string_view before, const std::vector<DiffMark> &marks) : m_pieces(marks.size())
{
    std::size_t done = 0;
    std::vector<std::size_t> unapplied;
    for (std::size_t i = 0; i < marks.size(); ++i) {
        const Edit &edit = marks[i].edit;
        Piece &piece = m_pieces[i];
        piece.words[Before] = {edit.offset, edit.offset + edit.expected.size()};
        // A mark that overlaps an applied one cannot be applied as well.
        if (!marks[i].isApplied || edit.offset < done) {
            unapplied.push_back(i);
            continue;
        }
        m_text += slice(before, done, edit.offset);
        piece.words[After] = {m_text.size(), m_text.size() + edit.replacement.size()};
        m_text += edit.replacement;
        done = piece.words[Before].end;
        const auto [head, tail] = sharedEnds(edit.expected, edit.replacement);
        for (const DiffSide side : {Before, After})
            piece.letters[side] = {piece.words[side].begin + head, piece.words[side].end - tail};
        m_changes.push_back(piece.words);
    }
    m_text += slice(before, done, before.size());
    for (const std::size_t i : unapplied) {
        const Range old = m_pieces[i].words[Before];
        m_pieces[i].words[After] = {moved(old.begin), moved(old.end)};
    }
}

std::size_t ChangedLine::moved(std::size_t offset) const
{
    const auto next
        = std::ranges::lower_bound(m_changes, offset, {}, [](auto &change) { return change[Before].begin; });
    if (next == m_changes.begin())
        return offset;
    const auto &[before, after] = *std::prev(next);
    return offset < before.end ? after.begin : after.end + offset - before.end;
}

} // namespace stet
