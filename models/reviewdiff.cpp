#include "reviewdiff.h"

#include "engine/base/limits.h"
#include "engine/commit/placement.h"
#include "engine/git/diff.h"
#include "engine/text/files.h"
#include "engine/text/workencoding.h"
#include "linemarks.h"

#include <ranges>

namespace stet {

namespace {

std::set<int> linesNotInHead(const Repository &repository, const std::string &path, const ShownFile &file)
{
    const ObjectId head = repository.head().commit;
    const Entry entry = head.empty() ? Entry() : repository.entryIn(repository.treeOf(head), path);
    if (entry.id == hashOf(file.document.bytes()))
        return {};
    const Document committed(entry.isRegular() ? repository.blob(entry.id) : "");
    const LineMapping mapping(file.document.text(), committed.text());
    std::set<int> lines;
    for (int line = 1; line <= file.lines.count(); ++line) {
        if (mapping.map(line) == 0)
            lines.insert(lines.end(), line);
    }
    return lines;
}

/// A line this long is a paragraph, which needs no others around it to be understood.
bool isParagraph(const Place &place) { return place.line->text.size() > 160; }

void addLine(DiffSection &section, const Place &place)
{
    if (section.lines.empty() || section.lines.back() != place.line->number)
        section.lines.push_back(place.line->number);
}

} // namespace

ReviewDiff::ReviewDiff(const Review &review) : m_review(review), m_scan(review.items().scan)
{
    connect(&review, &Review::decisionsChanged, this, &DiffSource::linesChanged);
    connect(&review, &Review::wasChecked, this, &DiffSource::linesChanged);
    connect(&review, &Review::aboutToReset, this, [this] { m_selected.clear(); });
    connect(&review, &Review::wasReset, this, [this] {
        if (std::exchange(m_scan, m_review.items().scan).lock() != m_review.items().scan)
            Q_EMIT filesChanged();
        Q_EMIT linesChanged();
    });
}

void ReviewDiff::select(std::vector<int> items)
{
    m_selected = std::move(items);
    std::ranges::sort(m_selected);
    m_evidence = {};
    Q_EMIT linesChanged();
}

DiffSection ReviewDiff::pointAt(const Place &evidence)
{
    m_evidence = evidence;
    Q_EMIT linesChanged();
    return {evidence.path(), {evidence.line->number}, 3};
}

DiffContent ReviewDiff::stackOf(ItemList items) const
{
    DiffContent content;
    std::vector<std::pair<bool, const Place *>> places;
    for (const int index : items) {
        const Item &item = m_review.item(index);
        const bool isDecided = m_review.state(index) != Decision::Undecided;
        if (places.size() >= DiffContent::mostPlaces) {
            content.placesLeftOut += int(item.placeCount());
        } else if (item.lacksPlace()) {
            content.sections.push_back(sectionWithoutPlace(item));
        } else if (item.isOfWholeLines()) {
            for (const Proposal::Line &line : item.proposal->lines)
                places.emplace_back(isDecided, &line.start);
        } else if (!item.link) {
            places.emplace_back(isDecided, &item.finding->place);
        } else {
            for (const std::string &path : item.link->movedPaths)
                content.sections.push_back({path});
            for (const Use &use : item.link->uses)
                places.emplace_back(isDecided, &use.place);
        }
    }
    const auto orderOf = [](const auto &entry) { return std::pair(entry.first, entry.second->position()); };
    if (!std::ranges::is_sorted(places, {}, orderOf))
        std::ranges::sort(places, {}, orderOf);
    const auto isSameSection
        = [](const auto &a, const auto &b) { return a.first == b.first && a.second->path() == b.second->path(); };
    for (const auto run : places | std::views::chunk_by(isSameSection)) {
        DiffSection &section = content.sections.emplace_back(run.front().second->path());
        section.context = places.size() < 4 ? 4 : 2;
        for (const Place *place : std::views::values(run)) {
            addLine(section, *place);
            section.context = isParagraph(*place) ? 0 : section.context;
        }
    }
    return content;
}

DiffSection ReviewDiff::sectionWithoutPlace(const Item &item) const
{
    constexpr int mostLines = 500;
    const IncomingFile &file = m_review.items().proposals->incoming.files[item.proposal->gravest().file];
    DiffSection section{file.path};
    const int count = file.before.mode == 0 ? LineIndex(file.newText).count()
        : file.after.mode == 0              ? LineIndex(file.oldText).count()
                                            : 0;
    for (int line = 1; line <= std::min(count, mostLines); ++line)
        section.lines.push_back(line);
    section.isWhole = count > 0;
    return section;
}

const IncomingFile *ReviewDiff::incomingFileAt(const std::string &path) const
{
    const auto &proposals = m_review.items().proposals;
    return proposals ? proposals->incoming.fileAt(path) : nullptr;
}

bool ReviewDiff::isInWorkTree(const std::string &path) const
{
    const IncomingFile *file = incomingFileAt(path);
    return !path.starts_with('/') && (!file || (file->basePath == path && file->before.mode != 0));
}

DiffContent ReviewDiff::fileOf(ItemList items) const
{
    DiffSection section{m_review.item(items.front()).finding->place.path(), {}, items.size() < 4 ? 10 : 4, true};
    for (const int index : std::span(items).first(std::min(items.size(), DiffContent::mostPlaces))) {
        const Item &item = m_review.item(index);
        addLine(section, item.finding->place);
        for (const Proposal::Line &line :
             item.proposal ? std::span(item.proposal->lines) : std::span<const Proposal::Line>())
            addLine(section, line.start);
    }
    return {{std::move(section)}, int(items.size() - std::min(items.size(), DiffContent::mostPlaces))};
}

ShownFileReader ReviewDiff::reader() const
{
    return [root = m_review.root(), proposals = m_review.items().proposals,
            repository = std::make_shared<std::optional<Repository>>()](const std::string &path) {
        // No path of a branch is read from the disk.
        if (const IncomingFile *changed = proposals ? proposals->incoming.fileAt(path) : nullptr)
            return std::make_shared<ShownFile>(changed->before.mode == 0      ? changed->newText
                                                   : changed->after.mode == 0 ? changed->oldText
                                                                              : changed->baseText);
        auto file = std::make_shared<ShownFile>(readFile(root + '/' + path, maxFileSize).bytes);
        try {
            if (!*repository)
                repository->emplace(toQString(root));
            if (const std::string &bytes = file->document.bytes();
                file->document.isBinary() || !QByteArrayView(bytes).isValidUtf8())
                file = std::make_shared<ShownFile>(DecodedFile(bytes, workEncodings(**repository, {path})[path]).text);
            file->uncommitted = linesNotInHead(**repository, path, *file);
        } catch (const Error &) {
            // As when a partial clone lacks the blob. The commit preview still tells.
            file->uncommitted.clear();
        }
        return file;
    };
}

std::optional<DiffLine> ReviewDiff::lineAt(const std::string &path, int line, const ShownFile *file) const
{
    const std::span<const Spot> spots = m_review.items().spots.on(path, line);
    if (spots.empty() && (!file || line > file->lines.count()))
        return std::nullopt;
    // The scan's own text where it has places, since the file may have changed under their offsets.
    DiffLine result{{line, line},
                    spots.empty() ? std::string(file->lines.line(line)) : spots.front().place->line->text,
                    marksOf(m_review, spots, m_selected),
                    m_evidence.line && m_evidence.line->number == line && m_evidence.path() == path};
    if (!m_showsPossible && !std::ranges::any_of(result.marks, &DiffMark::isApplied)) {
        std::erase_if(result.marks, [this](const DiffMark &mark) {
            return mark.isOffered() && m_review.item(spotOf(mark).item).confidence == Confidence::Possible;
        });
    }
    for (DiffMark &mark : result.marks)
        mark.warning = warningBelow(mark);
    if (const IncomingFile *changed = incomingFileAt(path))
        showAsProposed(*changed, result);
    return result;
}

void ReviewDiff::showAsProposed(const IncomingFile &file, DiffLine &line) const
{
    const auto removesLine
        = [this](const DiffMark &mark) { return mark.isApplied && spotOf(mark).line && !spotOf(mark).line->newText; };
    const auto isDeceptive = [this](const DiffMark &mark) {
        const Proposal *proposal = m_review.item(spotOf(mark).item).proposal;
        return proposal && proposal->isDeceptive();
    };
    if (file.before.mode == 0)
        line.numbers[Before] = 0;
    if (file.after.mode == 0 || std::ranges::any_of(line.marks, removesLine))
        line.numbers[After] = 0;
    line.escapesHomoglyphs = file.before.mode == 0 || std::ranges::any_of(line.marks, isDeceptive);
}

QString ReviewDiff::warningBelow(const DiffMark &mark) const
{
    const Spot &spot = spotOf(mark);
    const Item &item = m_review.item(spot.item);
    const bool isAboveTheDiff = mark.isSelected && m_selected.size() == 1;
    const auto isChanged = [](const Proposal::Line &line) { return line.newText != line.start.line->text; };
    const bool isFirstPlace = spot.line ? spot.line == &*std::ranges::find_if(item.proposal->lines, isChanged)
                                        : !spot.use || spot.use == item.link->uses.data();
    const bool matters = mark.isApplied && (mark.isSelected || m_review.decision(spot.item).editsLine);
    return matters && isFirstPlace && !isAboveTheDiff ? m_review.warningOf(spot.item).text() : QString();
}

std::string ReviewDiff::pathAfter(const std::string &path) const
{
    std::list<Link> moves;
    std::vector<const Link *> applied;
    for (const int index : m_review.items().moves) {
        const Link &rename = *m_review.item(index).link;
        const bool isTriedOn
            = m_review.state(index) == Decision::Undecided && std::ranges::binary_search(m_selected, index);
        if (!isTriedOn && m_review.state(index) != Decision::Accepted)
            continue;
        Link &move = moves.emplace_back();
        move.oldName = rename.oldName;
        move.newName = m_review.replacement(index);
        move.movedPaths = rename.movedPaths;
        applied.push_back(&move);
    }
    return pathAfterMoves(path, applied);
}

} // namespace stet
