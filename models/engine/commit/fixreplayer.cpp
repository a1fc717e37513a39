#include "engine/commit/fixreplayer.h"

#include "engine/commit/edits.h"
#include "engine/config/linelimits.h"

#include "engine/git/index.h"
#include "engine/git/merge.h"
#include "engine/relocation/samelines.h"

namespace stet {

namespace {

bool isNewWarning(const Warning &warning, const std::string &accepted)
{
    return !warning.isEmpty() && warning.id() != accepted;
}

std::set<std::string> pathsOf(const Link &rename)
{
    std::set<std::string> paths(rename.movedPaths.begin(), rename.movedPaths.end());
    for (const Use &use : rename.uses)
        paths.insert(use.place.path());
    return paths;
}

Place firstPlaceOf(const Link &link)
{
    return link.uses.empty() ? Place::ofFile(link.firstPath()) : link.uses.front().place;
}

/// Returns a hash that is equal for two lines with the same words, whatever their order and spacing.
WordKey sumOfWords(std::string_view line)
{
    WordKey sum = 0;
    forEachWord(line, [&](Range word) { sum += keyOf(word.in(line)); });
    return sum;
}

} // namespace

struct FixReplayer::Relocated {
    Relocator::Fate fate = Relocator::Fate::Gone;
    Place place;

    bool isThere() const { return Relocator::Result{fate}.hasExpectedText(); }
};

FixReplayer::FixReplayer(const Repository &repository, ScratchTree &scratch, const Batch &all, Base base,
                         const CommitOptions &options, const CommitObserver &observer)
    : m_repository(repository)
    , m_scratch(scratch)
    , m_observer(observer)
    , m_base(base)
    , m_scanOptions{.lowest = Confidence::Possible, .includes = options.includes, .usesCache = options.usesCache}
    , m_blobs(repository)
{
    // The scan is given the fixes as the user's own corrections, so that it reports each place of their words, however
    // common a word has become.
    for (const Fix &fix : all.fixes) {
        if (!fix.needsReading && std::ranges::all_of(fix.expected, isLetter))
            m_scanOptions.corrections[lowered(fix.expected)] = lowered(fix.replacement);
    }
    for (const AcceptedLink &accepted : all.links) {
        if (accepted.link.isName())
            m_scanOptions.renames[accepted.link.oldName] = accepted.link.newName;
    }
}

FixReplayer::Result FixReplayer::replay(const Batch &batch, const Origin &origin, const ObjectId &tree)
{
    m_origin = origin;
    m_tree = tree;
    m_scan.reset();
    m_scanIndex.reset();
    m_moves.reset();
    m_adopted.clear();
    m_adoptedRecords.clear();
    Batch made{.wholeFiles = batch.wholeFiles, .label = batch.label, .message = batch.message};
    for (const Fix &fix : batch.fixes) {
        m_observer.checkStop();
        placeFix(fix, made);
    }
    for (const AcceptedLink &accepted : batch.links) {
        if (accepted.link.isName())
            placeName(accepted, made);
        else
            placeLink(accepted, made);
    }
    const ObjectId fixed = withWholeFiles(made, withFixes(made));
    return {std::move(made), fixed};
}

Place FixReplayer::placeIn(const Fix &fix, const ObjectId &tree)
{
    m_tree = tree;
    m_moves.emplace();
    const Relocated moved = relocate(fix);
    return moved.isThere() ? moved.place : fix.place;
}

FixReplayer::Relocated FixReplayer::relocate(const Fix &fix)
{
    const std::string path = pathNow(fix.place.path());
    const std::string_view text = documentAt(path).text();
    const Relocator &relocator = m_blobs.between(fix.blob, m_repository.entryIn(m_tree, path).id);
    const auto [fate, line, start] = relocator.find({fix.place, fix.expected, fix.replacement, fix.lineInBlob});
    if (fate == Relocator::Fate::Gone)
        return m_base == Base::New ? findInOtherFile(fix) : Relocated();
    Place place
        = PlaceMaker(path, text, relocator.newLines(), line).placeAt(relocator.newLines().range(line).begin + start);
    // A PlaceMaker that sees one line cannot know of its twins.
    SourceLine withTwin = *place.line;
    withTwin.hasTwin = fix.place.line->hasTwin;
    place.line = std::make_shared<SourceLine>(std::move(withTwin));
    return {fate, std::move(place)};
}

/// Looks for a line that has been cut from its file and pasted into another.
FixReplayer::Relocated FixReplayer::findInOtherFile(const Fix &fix)
{
    const std::string_view line = trimmed(fix.place.line->text);

    std::vector<Place> places;
    for (const Finding *finding : scanIndex().findingsByLine[line]) {
        const Place &place = finding->place;
        const bool isSameTypo
            = finding->typo == fix.expected && startAfterIndentation(place) == startAfterIndentation(fix.place);
        if (!isSameTypo || place.path() == pathNow(fix.place.path()))
            continue;
        const Document &before = m_blobs.documentOf(m_repository.entryIn(m_origin.before, place.path()).id);
        const bool isNewInThatFile = !before.text().contains(line);
        if (isNewInThatFile)
            places.push_back(place);
    }
    const auto isAMovedFile = [&](const Place &place) {
        return m_moves && std::ranges::contains(std::views::values(*m_moves), place.path());
    };
    std::erase_if(places, isAMovedFile);
    return places.size() == 1 && !fix.place.line->hasTwin ? Relocated{Relocator::Fate::Reworded, places[0]}
                                                          : Relocated();
}

void FixReplayer::placeFix(const Fix &fix, Batch &made)
{
    const Relocated moved = relocate(fix);
    const auto noteFix = [&](CarriedFix::Fate fate, const QString &reason = {}) {
        m_carried.push_back({fate, moved.place.line ? moved.place : fix.place, fix.expected, fix.replacement, reason});
    };
    if (!moved.isThere()) {
        const bool isMade = moved.fate == Relocator::Fate::AlreadyMade;
        // If the file still has the line, the typo is not gone. It is only in doubt which twin is the fix's.
        if (isMade || !documentAt(pathNow(fix.place.path())).text().contains(trimmed(fix.place.line->text)))
            m_fallenAway.fixes.push_back(fix);
        return noteFix(isMade ? CarriedFix::FixedUpstream : CarriedFix::Gone);
    }
    if (const QString reason = whyHeldBack(fix, moved); !reason.isEmpty())
        return noteFix(CarriedFix::HeldBack, reason);
    const bool isReworded = moved.fate == Relocator::Fate::Reworded && m_base == Base::New;
    noteFix(isReworded ? CarriedFix::Moves : CarriedFix::Stays);
    Fix &placed = made.fixes.emplace_back(fix);
    placed.place = moved.place;
    placed.blob = m_repository.entryIn(m_tree, moved.place.path()).id;
    placed.lineInBlob = moved.place.line->number;
}

QString FixReplayer::whyHeldBack(const Fix &fix, const Relocated &moved)
{
    if (m_base == Base::Known)
        return {};
    const bool isReworded = moved.fate == Relocator::Fate::Reworded;
    if (isReworded && fix.needsReading)
        return tr("Its line has changed, and needs reading again.");
    const Finding *finding = fix.editedFrom ? nullptr : findingAt(moved.place);
    if (!finding)
        return isReworded ? tr("Its line has changed, and needs reading again.") : QString();
    if (finding->isName() || (finding->link >= 0 && !scan().links[std::size_t(finding->link)].isName()))
        return tr("Other places now have to change with it.");
    return isNewWarning(finding->warning, fix.warning) ? finding->warning.text() : QString();
}

void FixReplayer::placeName(const AcceptedLink &accepted, Batch &made)
{
    const Link &rename = accepted.link;
    std::set<std::string> paths;
    for (const std::string &path : pathsOf(rename))
        paths.insert(pathNow(path));
    ScanIndex &index = scanIndex();
    std::set<const Link *> found;
    const auto addRenameAt = [&](const std::string &path) {
        const auto [first, end] = index.renamesByNameAndPath.equal_range({rename.oldName, path});
        std::ranges::copy(std::ranges::subrange(first, end) | std::views::values, std::inserter(found, found.end()));
    };
    std::ranges::for_each(paths, addRenameAt);
    if (rename.isShared)
        addRenameAt({});
    for (const Link *each : found)
        adopt(accepted, *each, made);
    if (found.empty())
        note(hasNewText(accepted) ? CarriedFix::FixedUpstream : CarriedFix::Gone, accepted, firstPlaceOf(rename));
}

bool FixReplayer::hasNewText(const AcceptedLink &accepted)
{
    return std::ranges::any_of(accepted.ends(),
                               [this](const Fix &end) { return relocate(end).fate == Relocator::Fate::AlreadyMade; });
}

void FixReplayer::note(CarriedFix::Fate fate, const AcceptedLink &accepted, const Place &place, const QString &reason)
{
    m_carried.push_back({fate, place, accepted.link.oldName, accepted.link.newName, reason});
    if (fate == CarriedFix::FixedUpstream || fate == CarriedFix::Gone)
        m_fallenAway.links.push_back(accepted);
}

void FixReplayer::placeLink(const AcceptedLink &accepted, Batch &made)
{
    AcceptedLink placed = accepted;
    std::size_t missing = 0;
    bool isReworded = false;
    for (auto &&[use, end] : std::views::zip(placed.link.uses, accepted.ends())) {
        const Relocated moved = relocate(end);
        if (!moved.isThere())
            ++missing;
        isReworded = isReworded || moved.fate == Relocator::Fate::Reworded;
        const Finding *finding = moved.isThere() && m_base == Base::New ? findingAt(moved.place) : nullptr;
        const Link *found = finding && finding->link >= 0 ? &scan().links[std::size_t(finding->link)] : nullptr;
        if (found && !found->isName() && found->oldName == accepted.link.oldName)
            return adopt(accepted, *found, made);
        if (moved.isThere())
            use.place = moved.place;
    }
    const Place place = firstPlaceOf(placed.link);
    if (missing == placed.link.uses.size()) {
        note(hasNewText(accepted) ? CarriedFix::FixedUpstream : CarriedFix::Gone, accepted, place);
    } else if (missing > 0 || (isReworded && m_base == Base::New)) {
        note(CarriedFix::HeldBack, accepted, place, tr("A place that has to agree with it has changed."));
    } else {
        note(CarriedFix::Stays, accepted, place);
        made.links.push_back(std::move(placed));
    }
}

void FixReplayer::adopt(const AcceptedLink &accepted, const Link &found, Batch &made)
{
    if (!m_adopted.insert(&found).second)
        return;

    const bool isBlocked = !found.block.isEmpty() && !(accepted.isForced && found.isProbableBug);
    if (isBlocked || (m_base == Base::New && isNewWarning(found.warning, accepted.warning))) {
        note(CarriedFix::HeldBack, accepted, firstPlaceOf(found), (isBlocked ? found.block : found.warning).text());
        m_heldBack.links.push_back(accepted);
        return;
    }
    AcceptedLink &placed = made.links.emplace_back(found, std::vector<Place>(), accepted.isForced);
    placed.link.newName = accepted.link.newName;
    // Where a rename has fallen into several, they cannot share its record.
    if (m_adoptedRecords.insert(accepted.recordId).second)
        placed.recordId = accepted.recordId;
    // The lines that the rename has changed and those that the reviewer has kept out of it, by their present paths.
    std::set<std::pair<std::string, WordKey>> changedLines;
    std::map<std::string, std::vector<std::string_view>> keptLines;
    std::set<std::tuple<std::string_view, int, std::uint32_t>> keptPlaces;
    for (const Place &kept : accepted.keptMentions) {
        keptLines[pathNow(kept.path())].push_back(kept.line->text);
        keptPlaces.insert(kept.position());
    }
    for (const Use &former : accepted.link.uses) {
        if (!keptPlaces.contains(former.place.position()))
            changedLines.emplace(pathNow(former.place.path()), sumOfWords(former.place.line->text));
    }
    const Place *newUse = nullptr;
    for (const Use &use : found.uses) {
        const bool isKnown = changedLines.contains({use.place.path(), sumOfWords(use.place.line->text)});
        // A kept mention may have been reworded, but must not be taken for a similar line that was changed.
        const double leastShare = isKnown ? 1 : 0.5;
        const auto isKeptHere
            = [&](std::string_view kept) { return shareOfCommonWords(kept, use.place.line->text) >= leastShare; };
        if (!isInCode(use.role) && std::ranges::any_of(keptLines[use.place.path()], isKeptHere))
            placed.keptMentions.push_back(use.place);
        else if (!isKnown && m_base == Base::New && !newUse)
            newUse = &use.place;
    }
    note(newUse ? CarriedFix::TakesNewUse : CarriedFix::Stays, accepted, newUse ? *newUse : firstPlaceOf(found));
}

ObjectId FixReplayer::withFixes(const Batch &batch)
{
    std::map<std::string, std::vector<Edit>> edits;
    std::map<std::string, LineIndex> lines;
    const auto add = [&](const Fix &fix) {
        const std::string &path = fix.place.path();
        const LineIndex &index = lines.try_emplace(path, documentAt(path).text()).first->second;
        edits[path].push_back(
            {index.range(fix.place.line->number).begin + fix.place.start, fix.expected, fix.replacement});
    };
    std::ranges::for_each(batch.fixes, add);
    std::vector<const Link *> moves;
    for (const AcceptedLink &accepted : batch.links) {
        for (const Fix &end : accepted.ends()) {
            if (std::ranges::none_of(accepted.keptMentions,
                                     [&](auto &kept) { return kept.position() == end.place.position(); }))
                add(end);
        }
        if (!accepted.link.movedPaths.empty())
            moves.push_back(&accepted.link);
    }
    for (const TrackedFile &file : moves.empty() ? std::vector<TrackedFile>() : trackedFiles(m_scanner->repository())) {
        if (pathAfterMoves(file.path, moves) != file.path)
            edits.try_emplace(file.path);
    }
    TreeChanges changes;
    LineLimits limits(textsBelow(m_repository.root()));
    for (auto &[path, some] : edits) {
        const Document &document = documentAt(path);
        // The empty entry removes a file that moves. One that stays is overwritten next.
        changes.try_emplace(path);
        changes[pathAfterMoves(path, moves)]
            = {m_repository.entryIn(m_tree, path).mode,
               m_repository.writeBlob(
                   document.spliced(normalizedEdits(path, document, std::move(some), limits.of(path).columns)))};
    }
    return m_repository.writeTree(m_tree, changes);
}

ObjectId FixReplayer::withWholeFiles(const Batch &batch, const ObjectId &tree)
{
    TreeChanges changes;
    for (const std::string &path : batch.wholeFiles) {
        const Entry before = m_repository.entryIn(m_origin.before, path);
        const Entry after = m_repository.entryIn(m_origin.after, path);
        const Entry now = m_repository.entryIn(tree, path);
        if (!after.isRegular())
            continue;
        // A base that lacks the list gets the whole of it.
        const std::optional<ObjectId> merged
            = now.isRegular() ? mergeWordList(m_repository, path, {before.id, now.id, after.id}) : after.id;
        if (!merged)
            throw Error(tr("The base has changed the same lines of %1, so nothing was changed.").arg(printable(path)));
        changes[path] = {after.mode, *merged};
    }
    return m_repository.writeTree(tree, changes);
}

const ScanResult &FixReplayer::scan()
{
    if (!m_scan) {
        m_observer.onStep(tr("Checking the fixes on their new base"));
        m_scratch.checkOut(m_tree);
        if (!m_scanner)
            m_scanner.emplace(m_scratch.folder(), m_scanOptions);
        m_scan = m_scanner->scan(m_observer.stop, {.onProgress = [this](ScanProgress progress) {
                                     m_observer.onProgress(progress.done, progress.total);
                                 }});
    }
    return *m_scan;
}

FixReplayer::ScanIndex &FixReplayer::scanIndex()
{
    if (m_scanIndex)
        return *m_scanIndex;
    const ScanResult &result = scan();
    ScanIndex &index = m_scanIndex.emplace(ScanIndex());
    for (const Finding &finding : result.findings)
        index.findingsByLine[trimmed(finding.place.line->text)].push_back(&finding);
    for (const Link &rename : result.links | std::views::filter(&Link::isName)) {
        for (const std::string &path : pathsOf(rename))
            index.renamesByNameAndPath.insert({{rename.oldName, path}, &rename});
        if (rename.isShared)
            index.renamesByNameAndPath.insert({{rename.oldName, {}}, &rename});
    }
    return index;
}

const Finding *FixReplayer::findingAt(const Place &place)
{
    const auto here = std::ranges::equal_range(scan().findings, place.position(), {},
                                               [](const Finding &each) { return each.place.position(); });
    const auto found
        = std::ranges::find_if(here, [](const Finding &each) { return each.context != Context::FileName; });
    return found == here.end() ? nullptr : &*found;
}

std::string FixReplayer::pathNow(const std::string &path)
{
    if (m_repository.entryIn(m_tree, path).mode != 0)
        return path;
    if (!m_moves) {
        m_moves = movedFiles(m_repository, m_origin.before, m_tree, Fetching::Allowed);
        m_moves->merge(movedFiles(m_repository, m_origin.after, m_tree, Fetching::Allowed));
    }
    return pathAfter(*m_moves, path);
}

const Document &FixReplayer::documentAt(const std::string &path)
{
    const Entry entry = m_repository.entryIn(m_tree, path);
    return entry.isRegular() ? m_blobs.fetchDocument(entry.id) : m_blobs.documentOf({});
}

} // namespace stet
