#include "models/commit/leftovers.h"

#include "engine/verify/layout.h"
#include "models/diff/worddiff.h"
#include "models/review/linemarks.h"

namespace stet {

namespace {

class LeftoverFinder {
    Q_DECLARE_TR_FUNCTIONS(LeftoverFinder)

public:
    LeftoverFinder(const PreviewFile &file, const Review &review, const std::set<std::int64_t> &chosen)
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
        // Edits that share a line are looked at together, and so are the lines that one edit spans.
        const std::vector<Edit> &edits = m_file.edits;
        for (std::size_t first = 0, end = 0; first < edits.size() && m_lines.count() > 0; first = end) {
            const int firstLine = m_lines.lineAt(edits[first].offset);
            int lastLine = firstLine;
            for (; end < edits.size() && m_lines.lineAt(edits[end].offset) <= lastLine; ++end)
                lastLine = m_lines.lineAt(edits[end].offset + std::max<std::size_t>(1, edits[end].expected.size()) - 1);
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
    Leftover &add(Leftover::Kind kind, int line, const QString &note)
    {
        return m_found.emplace_back(kind, m_file.path, line, std::string(m_lines.line(line)), Edit(), note);
    }

    void addTypos(int number, std::span<const Edit> edits)
    {
        const std::shared_ptr<const SourceLine> line
            = reviewedLine(m_review, m_file.path, number, m_lines.line(number));
        if (!line)
            return;
        for (const DiffMark &mark : marksOf(m_review, m_review.items().spots.on(*line))) {
            const Item &item = m_review.item(m_review.items().spots[mark.id].item);
            const bool isLeftOut = mark.status == Status::Accepted && !m_chosen.contains(item.recordId)
                && !m_review.decision(m_review.items().spots[mark.id].item).editsLine;
            const Edit inFile{m_lines.startOf(number) + mark.edit.offset, mark.edit.expected};
            const auto overlapsTypo = [&](const Edit &edit) { return overlap(edit, inFile); };
            // A line that is only broken anew keeps its words.
            const auto replacesTypo = [&](const Edit &edit) {
                return overlapsTypo(edit)
                    && !(edit.expected.contains('\n') && edit.replacement.contains(mark.edit.expected));
            };
            const bool isSeenTo = std::ranges::any_of(edits, replacesTypo)
                || std::ranges::any_of(m_file.oldNames, overlapsTypo, &PreviewFile::OldName::edit);
            if (isSeenTo || (!isOpen(mark.status) && !isLeftOut))
                continue;
            Leftover &leftover = add(Leftover::Typo, number,
                                     isLeftOut ? tr("This fix is accepted, but left out of the commit.") : QString());
            leftover.edit = mark.edit;
            leftover.recordId = item.recordId;
            leftover.twinKey = item.twinKey;
        }
    }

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
    const std::set<std::int64_t> &m_chosen;
    LineIndex m_lines;
    std::vector<Leftover> m_found;
};

} // namespace

std::vector<Leftover> leftoversIn(const PreviewFile &file, const Review &review, const std::set<std::int64_t> &chosen)
{
    return LeftoverFinder(file, review, chosen).find();
}

std::shared_ptr<const SourceLine> reviewedLine(const Review &review, const std::string &path, int number,
                                               std::string_view text)
{
    const std::span<const Spot> same = review.items().spots.on(path, number);
    if (!same.empty() && same.front().place->line->text == text)
        return same.front().place->line;
    std::shared_ptr<const SourceLine> nearest;
    for (const Spot &spot : review.items().spots.in(path)) {
        const SourceLine &line = *spot.place->line;
        if (line.text == text && (!nearest || std::abs(line.number - number) < std::abs(nearest->number - number)))
            nearest = spot.place->line;
    }
    return nearest;
}

} // namespace stet
