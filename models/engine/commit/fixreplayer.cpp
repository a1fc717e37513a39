#include "engine/commit/fixreplayer.h"

#include "engine/commit/edits.h"
#include "engine/config/linelimits.h"

#include "engine/decisions/decision.h"
#include "engine/git/index.h"
#include "engine/git/merge.h"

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

/// The same for two lines with the same words.
WordKey sumOfWords(std::string_view line)
{
    WordKey sum = 0;
    forEachWord(line, [&](Range word) { sum += keyOf(word.in(line)); });
    return sum;
}

} // namespace

struct FixReplayer::Moved {
    Relocator::Result::Fate fate = Relocator::Result::Gone;
    Place place;

    bool isThere() const { return fate <= Relocator::Result::Reworded; }
};

FixReplayer::FixReplayer(const Repository &repository, ScratchTree &scratch, const Batch &all, Ground ground,
                         const CommitOptions &options, const CommitObserver &observer)
    : m_repository(repository)
    , m_scratch(scratch)
    , m_observer(observer)
    , m_ground(ground)
    , m_scanOptions{.lowest = Confidence::Possible, .includes = options.includes, .usesCache = options.usesCache}
{
    // As corrections, so that each place of these words is found, however common the word has become.
    for (const Fix &fix : all.fixes) {
        if (!fix.needsReading && std::ranges::all_of(fix.expected, isLetter))
            m_scanOptions.corrections[lowered(fix.expected)] = lowered(fix.replacement);
    }
    for (const AcceptedLink &accepted : all.links) {
        if (accepted.link.isName())
            m_scanOptions.renames[accepted.link.oldName] = accepted.link.newName;
    }
}

FixReplayer::Result FixReplayer::place(const Batch &batch, const std::array<ObjectId, 2> &origins, const ObjectId &tree)
{
    m_origins = origins;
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
    for (const AcceptedLink &accepted : batch.links)
        accepted.link.isName() ? placeName(accepted, made) : placeLink(accepted, made);
    const ObjectId fixed = withWholeFiles(made, withFixes(made));
    return {std::move(made), fixed};
}

Place FixReplayer::placeIn(const Fix &fix, const ObjectId &tree)
{
    m_tree = tree;
    m_moves.emplace();
    const Moved moved = relocate(fix);
    return moved.isThere() ? moved.place : fix.place;
}

FixReplayer::Moved FixReplayer::relocate(const Fix &fix)
{
    const std::string path = pathNow(fix.place.path());
    const std::string_view text = documentAt(path).text();
    const std::pair versions(fix.blob, m_repository.entryIn(m_tree, path).id);
    const Relocator &relocator = m_relocators.try_emplace(versions, documentOf(fix.blob).text(), text).first->second;
    const auto [fate, line, start] = relocator.find(fix);
    if (fate == Relocator::Result::Gone)
        return m_ground == Ground::New ? findInOtherFile(fix) : Moved();
    Place place
        = PlaceMaker(path, text, relocator.linesNow(), line).placeAt(relocator.linesNow().range(line).begin + start);
    SourceLine withTwin = *place.line;
    withTwin.hasTwin = fix.place.line->hasTwin;
    place.line = std::make_shared<SourceLine>(std::move(withTwin));
    return {fate, std::move(place)};
}

/// The line has been cut from its file and pasted into another.
FixReplayer::Moved FixReplayer::findInOtherFile(const Fix &fix)
{
    const std::string_view line = trimmed(fix.place.line->text);
    const auto startInText = [](const Place &place) { return place.start - skipForward(place.line->text, 0, isBlank); };
    std::vector<Place> places;
    for (const Finding *finding : scanIndex().findingsByLine[line]) {
        const Place &place = finding->place;
        if (finding->typo == fix.expected && startInText(place) == startInText(fix.place)
            && place.path() != pathNow(fix.place.path())
            && !documentOf(m_repository.entryIn(m_origins[0], place.path()).id).text().contains(line))
            places.push_back(place);
    }
    const auto isAMovedFile = [&](const Place &place) {
        return m_moves && std::ranges::contains(std::views::values(*m_moves), place.path());
    };
    std::erase_if(places, isAMovedFile);
    return places.size() == 1 && !fix.place.line->hasTwin ? Moved{Relocator::Result::Reworded, places[0]} : Moved();
}

void FixReplayer::placeFix(const Fix &fix, Batch &made)
{
    const Moved moved = relocate(fix);
    const auto noteFix = [&](CarriedFix::Fate fate, const QString &reason = {}) {
        m_carried.push_back({fate, moved.place.line ? moved.place : fix.place, fix.expected, fix.replacement, reason});
    };
    if (!moved.isThere()) {
        const bool isMade = moved.fate == Relocator::Result::AlreadyMade;
        // Among identical lines, it may only be in doubt which one is the fix's.
        if (isMade || !documentAt(pathNow(fix.place.path())).text().contains(trimmed(fix.place.line->text)))
            m_fallenAway.fixes.push_back(fix);
        return noteFix(isMade ? CarriedFix::FixedUpstream : CarriedFix::Gone);
    }
    if (const QString reason = whyHeldBack(fix, moved); !reason.isEmpty())
        return noteFix(CarriedFix::HeldBack, reason);
    const bool isReworded = moved.fate == Relocator::Result::Reworded && m_ground == Ground::New;
    noteFix(isReworded ? CarriedFix::Moves : CarriedFix::Stays);
    Fix &placed = made.fixes.emplace_back(fix);
    placed.place = moved.place;
    placed.blob = m_repository.entryIn(m_tree, moved.place.path()).id;
    placed.lineInBlob = moved.place.line->number;
}

QString FixReplayer::whyHeldBack(const Fix &fix, const Moved &moved)
{
    if (m_ground == Ground::Familiar)
        return {};
    const bool isReworded = moved.fate == Relocator::Result::Reworded;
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
                               [this](const Fix &end) { return relocate(end).fate == Relocator::Result::AlreadyMade; });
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
        const Moved moved = relocate(end);
        missing += std::size_t(!moved.isThere());
        isReworded = isReworded || moved.fate == Relocator::Result::Reworded;
        const Finding *finding = moved.isThere() && m_ground == Ground::New ? findingAt(moved.place) : nullptr;
        if (const Link *found = finding && finding->link >= 0 ? &scan().links[std::size_t(finding->link)] : nullptr;
            found && !found->isName() && found->oldName == accepted.link.oldName)
            return adopt(accepted, *found, made);
        use.place = moved.isThere() ? moved.place : use.place;
    }
    const Place place = firstPlaceOf(placed.link);
    if (missing == placed.link.uses.size()) {
        note(hasNewText(accepted) ? CarriedFix::FixedUpstream : CarriedFix::Gone, accepted, place);
    } else if (missing > 0 || (isReworded && m_ground == Ground::New)) {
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
    if (isBlocked || (m_ground == Ground::New && isNewWarning(found.warning, accepted.warning))) {
        note(CarriedFix::HeldBack, accepted, firstPlaceOf(found), (isBlocked ? found.block : found.warning).text());
        m_heldBack.links.push_back(accepted);
        return;
    }
    AcceptedLink &placed = made.links.emplace_back(found, std::vector<Place>(), accepted.isForced);
    placed.link.newName = accepted.link.newName;
    // Where a rename has fallen into several, they cannot share its record.
    if (m_adoptedRecords.insert(accepted.recordId).second)
        placed.recordId = accepted.recordId;
    // The lines that the rename has had, by the paths that their files have now.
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
        const auto isKeptHere
            = [&](std::string_view kept) { return similarity(kept, use.place.line->text) >= (isKnown ? 1 : 0.5); };
        if (!isInCode(use.role) && std::ranges::any_of(keptLines[use.place.path()], isKeptHere))
            placed.keptMentions.push_back(use.place);
        else if (!isKnown && m_ground == Ground::New && !newUse)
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
        changes.try_emplace(path);
        changes[pathAfterMoves(path, moves)]
            = {m_repository.entryIn(m_tree, path).mode,
               m_repository.writeBlob(
                   document.spliced(settledEdits(path, document, std::move(some), limits.of(path).columns)))};
    }
    return m_repository.writeTree(m_tree, changes);
}

ObjectId FixReplayer::withWholeFiles(const Batch &batch, const ObjectId &tree)
{
    TreeChanges changes;
    for (const std::string &path : batch.wholeFiles) {
        const Entry before = m_repository.entryIn(m_origins[0], path);
        const Entry after = m_repository.entryIn(m_origins[1], path);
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
        m_moves = movedFiles(m_repository, m_origins[0], m_tree, Fetching::Allowed);
        m_moves->merge(movedFiles(m_repository, m_origins[1], m_tree, Fetching::Allowed));
    }
    return pathAfter(*m_moves, path);
}

const Document &FixReplayer::documentOf(const ObjectId &blob)
{
    const auto [known, isNew] = m_documents.try_emplace(blob);
    if (isNew && m_repository.hasObject(blob))
        known->second = Document(m_repository.blob(blob));
    return known->second;
}

const Document &FixReplayer::documentAt(const std::string &path)
{
    const Entry entry = m_repository.entryIn(m_tree, path);
    if (entry.isRegular() && !m_documents.contains(entry.id))
        m_documents.emplace(entry.id, Document(m_repository.blob(entry.id, true)));
    return documentOf(entry.isRegular() ? entry.id : ObjectId());
}

} // namespace stet
