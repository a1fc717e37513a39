#include "models/diff/reviewdiff.h"

#include "engine/base/limits.h"
#include "engine/commit/placement.h"
#include "engine/git/diff.h"
#include "engine/scan/ownmessages.h"
#include "engine/text/files.h"
#include "engine/text/paths.h"
#include "engine/text/workencoding.h"
#include "models/review/linemarks.h"
#include "models/review/wording.h"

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

/// The text to show of a file that the reviewed branch changes. A mode of zero means that a side lacks the file.
const std::string &shownTextOf(const IncomingFile &file)
{
    if (file.before.mode == 0)
        return file.newText;
    return file.after.mode == 0 ? file.oldText : file.baseText;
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
        const bool isNewScan = m_scan.lock() != m_review.items().scan;
        m_scan = m_review.items().scan;
        if (isNewScan)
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

DiffSection ReviewDiff::highlightEvidence(const Place &evidence)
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
    const std::span<const ItemPlace> itemPlaces = m_review.items().itemPlaces.in(path);
    const bool isMessage = !itemPlaces.empty() && isInCommitMessage(*m_review.item(itemPlaces.front().item).finding);
    return !path.starts_with('/') && !isMessage && (!file || (file->basePath == path && file->before.mode != 0));
}

ShownFileReader ReviewDiff::reader() const
{
    return [root = m_review.root(), proposals = m_review.items().proposals,
            repository = std::make_shared<std::optional<Repository>>(),
            headTree = std::make_shared<ObjectId>()](const std::string &path) {
        // A file that the reviewed branch changes is never read from the disk.
        if (const IncomingFile *changed = proposals ? proposals->incoming.fileAt(path) : nullptr)
            return std::make_shared<ShownFile>(shownTextOf(*changed));
        auto file = std::make_shared<ShownFile>(readFile(root + '/' + path, maxFileSize).bytes);
        try {
            // Each scan brings a new reader, so git is asked for HEAD only once.
            if (!*repository) {
                repository->emplace(toQString(root));
                *headTree = (*repository)->treeOf((*repository)->head().commit);
            }
            const std::string &bytes = file->document.bytes();
            if (file->document.isBinary() || !QByteArrayView(bytes).isValidUtf8())
                file = std::make_shared<ShownFile>(DecodedFile(bytes, workEncodings(**repository, {path})[path]).text);
            file->uncommitted = linesNotInHead(**repository, *headTree, path, *file);
        } catch (const Error &) {
            // This happens when a partial clone lacks the blob. The commit preview still shows what is not in HEAD.
            file->uncommitted.clear();
        }
        return file;
    };
}

std::optional<DiffLine> ReviewDiff::lineAt(const std::string &path, int line, const ShownFile *file) const
{
    const std::span<const ItemPlace> itemPlaces = m_review.items().itemPlaces.on(path, line);
    if (itemPlaces.empty() && (!file || line > file->lines.count()))
        return std::nullopt;
    // A line with places is shown as the scan read it, since their offsets may not fit the file as it is now.
    DiffLine result{{line, line},
                    itemPlaces.empty() ? std::string(file->lines.line(line)) : itemPlaces.front().place->line->text,
                    marksOf(m_review, itemPlaces, m_selected),
                    m_evidence.line && m_evidence.line->number == line && m_evidence.path() == path};
    if (!m_showsPossible && !std::ranges::any_of(result.marks, &DiffMark::isApplied)) {
        std::erase_if(result.marks, [this](const DiffMark &mark) {
            return mark.isOffered() && m_review.item(itemPlaceOf(mark).item).confidence == Confidence::Possible;
        });
    }
    const FoldedPlace *largestFold = nullptr;
    for (DiffMark &mark : result.marks) {
        const ItemPlace &itemPlace = itemPlaceOf(mark);
        mark.warning = warningBelow(mark);
        mark.tag = tagOf(itemPlace);
        if (const auto fold = m_folds.find(itemPlace.place->position()); fold != m_folds.end()) {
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
    const auto removesLine = [this](const DiffMark &mark) {
        return mark.isApplied && itemPlaceOf(mark).line && !itemPlaceOf(mark).line->newText;
    };
    const auto isDeceptive = [this](const DiffMark &mark) {
        const Proposal *proposal = m_review.item(itemPlaceOf(mark).item).proposal;
        return proposal && proposal->isDeceptive();
    };
    if (file.before.mode == 0)
        line.numbers[Before] = 0;
    if (file.after.mode == 0 || std::ranges::any_of(line.marks, removesLine))
        line.numbers[After] = 0;
    line.escapesHomoglyphs = file.before.mode == 0 || std::ranges::any_of(line.marks, isDeceptive);
}

QString ReviewDiff::tagOf(const ItemPlace &itemPlace) const
{
    const Item &item = m_review.item(itemPlace.item);
    if (m_review.decision(itemPlace.item).editsLine)
        return QString::fromUtf8(m_review.warningOf(itemPlace.item).id());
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
        named << fileNameAndLineOf(*twin.place);
    if (fold.twins.size() > mostNamed)
        named << "…";
    return QCoreApplication::translate("ReviewDiff", "×%1: the same line stands at %2")
        .arg(QString::number(fold.twins.size() + 1), named.join(", "));
}

QString ReviewDiff::warningBelow(const DiffMark &mark) const
{
    const ItemPlace &itemPlace = itemPlaceOf(mark);
    const Item &item = m_review.item(itemPlace.item);
    const bool isShownInBar = mark.isSelected && m_selected.size() == 1;
    const auto isChanged = [](const Proposal::Line &line) { return line.newText != line.start.line->text; };
    const bool isFirstPlace = itemPlace.line ? itemPlace.line == &*std::ranges::find_if(item.proposal->lines, isChanged)
                                             : !itemPlace.use || itemPlace.use == item.link->uses.data();
    const bool matters = mark.isApplied && (mark.isSelected || m_review.decision(itemPlace.item).editsLine);
    return matters && isFirstPlace && !isShownInBar ? m_review.warningOf(itemPlace.item).text() : QString();
}

std::string ReviewDiff::pathAfter(const std::string &path) const
{
    std::list<Link> moves;
    std::vector<const Link *> applied;
    for (const int index : m_review.items().moves) {
        const Link &rename = *m_review.item(index).link;
        const bool isPreviewed
            = m_review.state(index) == Decision::Undecided && std::ranges::binary_search(m_selected, index);
        if (!isPreviewed && m_review.state(index) != Decision::Accepted)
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
