#include "models/diff/reviewdiff.h"

#include "engine/base/limits.h"
#include "engine/commit/placement.h"
#include "engine/git/diff.h"
#include "engine/scan/ownmessages.h"
#include "engine/text/files.h"
#include "engine/text/paths.h"
#include "engine/text/workencoding.h"
#include "models/review/linemarks.h"

#include <ranges>

namespace stet {

namespace {

std::set<int> linesNotInHead(const Repository &repository, const ObjectId &headTree, const std::string &path,
                             const ShownFile &file)
{
    const Entry entry = headTree.empty() ? Entry() : repository.entryIn(headTree, path);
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

} // namespace

ReviewDiff::ReviewDiff(const Review &review) : m_review(review), m_scan(review.items().scan)
{
    connect(&review, &Review::decisionsChanged, this, &DiffSource::linesChanged);
    connect(&review, &Review::wasChecked, this, &DiffSource::linesChanged);
    connect(&review, &Review::aboutToReset, this, [this] {
        m_selected.clear();
        m_folds.clear();
    });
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

const IncomingFile *ReviewDiff::incomingFileAt(const std::string &path) const
{
    const auto &proposals = m_review.items().proposals;
    return proposals ? proposals->incoming.fileAt(path) : nullptr;
}

bool ReviewDiff::isInWorkTree(const std::string &path) const
{
    const IncomingFile *file = incomingFileAt(path);
    const std::span<const Spot> spots = m_review.items().spots.in(path);
    const bool isMessage = !spots.empty() && isInCommitMessage(*m_review.item(spots.front().item).finding);
    return !path.starts_with('/') && !isMessage && (!file || (file->basePath == path && file->before.mode != 0));
}

ShownFileReader ReviewDiff::reader() const
{
    return [root = m_review.root(), proposals = m_review.items().proposals,
            repository = std::make_shared<std::optional<Repository>>(),
            headTree = std::make_shared<ObjectId>()](const std::string &path) {
        // No path of a branch is read from the disk.
        if (const IncomingFile *changed = proposals ? proposals->incoming.fileAt(path) : nullptr)
            return std::make_shared<ShownFile>(changed->before.mode == 0      ? changed->newText
                                                   : changed->after.mode == 0 ? changed->oldText
                                                                              : changed->baseText);
        auto file = std::make_shared<ShownFile>(readFile(root + '/' + path, maxFileSize).bytes);
        try {
            // Each scan brings a new reader, so git is asked for HEAD only once.
            if (!*repository) {
                repository->emplace(toQString(root));
                *headTree = (*repository)->treeOf((*repository)->head().commit);
            }
            if (const std::string &bytes = file->document.bytes();
                file->document.isBinary() || !QByteArrayView(bytes).isValidUtf8())
                file = std::make_shared<ShownFile>(DecodedFile(bytes, workEncodings(**repository, {path})[path]).text);
            file->uncommitted = linesNotInHead(**repository, *headTree, path, *file);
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
    const FoldedPlace *largestFold = nullptr;
    for (DiffMark &mark : result.marks) {
        const Spot &spot = spotOf(mark);
        mark.warning = warningBelow(mark);
        mark.tag = tagOf(spot);
        if (const auto fold = m_folds.find(spot.place->position()); fold != m_folds.end()) {
            mark.copies += int(fold->second.twins.size());
            if (!largestFold || largestFold->twins.size() < fold->second.twins.size())
                largestFold = &fold->second;
        }
    }
    if (largestFold)
        result.notes.push_back({noteOfTwins(*largestFold)});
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

QString ReviewDiff::tagOf(const Spot &spot) const
{
    const Item &item = m_review.item(spot.item);
    if (m_review.decision(spot.item).editsLine)
        return QString::fromUtf8(m_review.warningOf(spot.item).id());
    if (item.isWarned)
        return QString::fromUtf8(item.gravestWarning().id());
    if (item.link)
        return item.isName() ? QCoreApplication::translate("ReviewDiff", "rename")
                             : QCoreApplication::translate("ReviewDiff", "linked");
    return {};
}

QString ReviewDiff::noteOfTwins(const FoldedPlace &fold) const
{
    constexpr std::size_t mostNamed = 2;
    QStringList named;
    for (const FoldedPlace::Twin &twin : fold.twins | std::views::take(mostNamed))
        named << printable(fileNameOf(twin.place->path())) + ':' + QString::number(twin.place->line->number);
    if (fold.twins.size() > mostNamed)
        named << "…";
    return QCoreApplication::translate("ReviewDiff", "×%1: the same line stands at %2")
        .arg(QString::number(fold.twins.size() + 1), named.join(", "));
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
