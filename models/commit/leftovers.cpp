#include "models/commit/leftovers.h"

#include "engine/verify/layout.h"
#include "models/diff/worddiff.h"
#include "models/review/linemarks.h"

namespace stet {

namespace {

class LeftoverFinder {
    Q_DECLARE_TR_FUNCTIONS(LeftoverFinder)

public:
    LeftoverFinder(const PreviewFile &file, const Review &review, const std::unordered_set<std::int64_t> &chosen)
        : m_file(file)
        , m_review(review)
        , m_chosen(chosen)
        , m_lines(file.text)
    {
    }

    std::vector<Leftover> find() &&
    {
        for (const PreviewFile::OldName &name : m_file.oldNames) {
            Leftover &leftover
                = add(Leftover::OldName, m_lines.lineAt(name.edit.offset), tr("The comment still has the old name."));
            leftover.edit = {name.place.start, name.edit.expected, name.edit.replacement};
            leftover.place = name.place;
        }
        // Edits are examined in runs that share a line. One edit may span several lines.
        const std::vector<Edit> &edits = m_file.edits;
        std::size_t end = 0;
        while (end < edits.size() && m_lines.count() > 0) {
            const std::size_t first = end;
            const int firstLine = m_lines.lineAt(edits[first].offset);
            int lastLine = firstLine;
            for (; end < edits.size() && m_lines.lineAt(edits[end].offset) <= lastLine; ++end)
                lastLine = lastLineOf(edits[end]);
            const std::span<const Edit> run = std::span(edits).subspan(first, end - first);
            for (int number = firstLine; number <= lastLine; ++number)
                addTypos(number, run);
            addIfTooLong(firstLine, lastLine, run);
        }
        std::ranges::stable_sort(m_found, {},
                                 [](const Leftover &each) { return std::pair(each.line, each.edit.offset); });
        return std::move(m_found);
    }

private:
    int lastLineOf(const Edit &edit) const
    {
        return m_lines.lineAt(edit.offset + std::max<std::size_t>(1, edit.expected.size()) - 1);
    }

    Leftover &add(Leftover::Kind kind, int line, const QString &note)
    {
        return m_found.emplace_back(kind, m_file.path, line, std::string(m_lines.line(line)), Edit(), note);
    }

    /// Adds the line's typos that the commit does not fix, if they are undecided, or accepted but not chosen.
    void addTypos(int number, std::span<const Edit> edits)
    {
        const std::shared_ptr<const SourceLine> line
            = reviewedLine(m_review, m_file.path, number, m_lines.line(number));
        if (!line)
            return;
        for (const DiffMark &mark : marksOf(m_review, m_review.items().itemPlaces.on(*line))) {
            const int index = m_review.items().itemPlaces[mark.id].item;
            const Item &item = m_review.item(index);
            const bool isLeftOut = mark.status == Status::Accepted && !m_chosen.contains(item.recordId)
                && !m_review.decision(index).editsLine;
            const Edit inFile{m_lines.startOf(number) + mark.edit.offset, mark.edit.expected};
            const auto overlapsTypo = [&](const Edit &edit) { return overlap(edit, inFile); };
            // An edit that only wraps lines differently covers the typo without fixing it.
            const auto replacesTypo = [&](const Edit &edit) {
                return overlapsTypo(edit)
                    && !(edit.expected.contains('\n') && edit.replacement.contains(mark.edit.expected));
            };
            const bool isHandled = std::ranges::any_of(edits, replacesTypo)
                || std::ranges::any_of(m_file.oldNames, overlapsTypo, &PreviewFile::OldName::edit);
            if (isHandled || (!isOpen(mark.status) && !isLeftOut))
                continue;
            Leftover &leftover = add(Leftover::Typo, number,
                                     isLeftOut ? tr("This fix is accepted, but left out of the commit.") : QString());
            leftover.edit = mark.edit;
            leftover.recordId = item.recordId;
            leftover.twinKey = item.twinKey;
        }
    }

    /// Reports lines that were within the project's limit before the edits and exceed it after them.
    void addIfTooLong(int firstLine, int lastLine, std::span<const Edit> edits)
    {
        if (m_file.lineLimit == 0)
            return;
        const std::size_t begin = m_lines.startOf(firstLine);
        const std::string_view before = slice(m_file.text, begin, m_lines.startOf(lastLine + 1));
        std::string after(before);
        for (const Edit &edit : edits | std::views::reverse)
            after.replace(edit.offset - begin, edit.expected.size(), edit.replacement);
        const auto widest = [](std::string_view text) {
            int width = 0;
            forEachLine(text, [&](Range line) { width = std::max(width, widthOf(line.in(text))); });
            return width;
        };
        if (widest(after) > m_file.lineLimit && widest(before) <= m_file.lineLimit)
            add(Leftover::LongLine, firstLine,
                tr("The line will have %1 columns, and the project allows %2. L edits it; Space takes its fix out.")
                    .arg(widest(after))
                    .arg(m_file.lineLimit));
    }

    const PreviewFile &m_file;
    const Review &m_review;
    const std::unordered_set<std::int64_t> &m_chosen;
    LineIndex m_lines;
    std::vector<Leftover> m_found;
};

} // namespace

std::vector<Leftover> leftoversIn(const PreviewFile &file, const Review &review,
                                  const std::unordered_set<std::int64_t> &chosen)
{
    return LeftoverFinder(file, review, chosen).find();
}

std::shared_ptr<const SourceLine> reviewedLine(const Review &review, const std::string &path, int number,
                                               std::string_view text)
{
    const std::span<const ItemPlace> same = review.items().itemPlaces.on(path, number);
    if (!same.empty() && same.front().place->line->text == text)
        return same.front().place->line;
    std::shared_ptr<const SourceLine> nearest;
    for (const ItemPlace &itemPlace : review.items().itemPlaces.in(path)) {
        const SourceLine &line = *itemPlace.place->line;
        if (line.text == text && (!nearest || std::abs(line.number - number) < std::abs(nearest->number - number)))
            nearest = itemPlace.place->line;
    }
    return nearest;
}

} // namespace stet
