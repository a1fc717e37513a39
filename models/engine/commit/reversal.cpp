#include "engine/commit/reversal.h"

#include "engine/base/system.h"
#include "engine/commit/ownfixes.h"
#include "engine/commit/workversions.h"
#include "engine/git/index.h"
#include "engine/git/merge.h"
#include "engine/text/lines.h"

namespace stet {

std::optional<ObjectId> withChangeReverted(const Repository &repository, const std::string &path,
                                           const PastChange &change, const ObjectId &now)
{
    const auto &[was, became, isOwn] = change;
    if (was == became || now == was || (now.empty() && !became.empty()))
        return now;
    // A word list that the batch has added stays once the user has written in it.
    if (was.empty())
        return now == became ? was : now;
    if (now == became && hasWorkVersion(repository, was))
        return was;
    if (!repository.hasObject(was) || !repository.hasObject(became) || isFilteredVersion(repository, now))
        return std::nullopt;
    if (isOwn) {
        if (const auto bytes = withFixesMoved({repository.blob(became), repository.blob(was)},
                                              repository.blob(now, true), Reach::WhatIsLeft))
            return repository.writeBlob(*bytes);
    }
    return mergeFile(repository, path, {.base = became, .ours = now, .theirs = was});
}

Reversal reversalOf(const Repository &repository, const Journal &journal, Reversal::Kind kind)
{
    const std::vector<TrackedFile> tracked = trackedFiles(repository);
    const bool isFinished = kind == Reversal::OfFinished;
    const bool hasLostFile
        = std::ranges::any_of(journal.files, [&](auto &file) { return !findTracked(tracked, file.after.path); });
    const Moves movedByUser = isFinished && hasLostFile && repository.hasObject(journal.headAfter.commit)
        ? movedFiles(repository, journal.headAfter.commit, {}, Fetching::Allowed)
        : Moves();
    const ObjectId headTree = repository.treeOf(repository.head().commit);
    Reversal reversal;
    for (const Journal::File &file : journal.files) {
        const auto &[before, after] = file;
        const std::string &path = pathAfter(movedByUser, after.path);
        // A file that the user has moved stays where it is. Otherwise the batch's own move is reverted.
        const std::string &formerPath = path == after.path ? before.path : path;
        bool isComplete = true;
        const bool isOwn = !journal.switches || before.head == after.head;
        const auto revert = [&](const ObjectId &now, const ObjectId &was, const ObjectId &became) {
            std::optional<ObjectId> reverted = withChangeReverted(repository, path, {was, became, isOwn}, now);
            // Git prunes blobs that no commit holds. The committed change then still shows what to revert.
            const bool isPruned = !hasWorkVersion(repository, was) || !hasWorkVersion(repository, became);
            if (!reverted && isPruned && before.head != after.head)
                reverted = withChangeReverted(repository, path, {before.head.id, after.head.id, isOwn}, now);
            if (!reverted)
                isComplete = false;
            return reverted.value_or(now);
        };

        // First the work file. After a crash it may not have moved yet, or it may have moved and the index entry not.
        const std::string &workPath = isFinished || stampOf(repository.pathOf(before.path)) == 0 ? path : before.path;
        const FileContent content = readFile(repository.pathOf(workPath));
        const bool needsMoveOrMode = workPath != formerPath || file.changesMode();
        if (content.wasRead() && !before.work.empty() && (needsMoveOrMode || hashOf(content.bytes) != before.work)) {
            const ObjectId now = keepWorkVersion(repository, content.bytes, isFilteredVersion(repository, before.work));
            const ObjectId reverted = revert(now, before.work, after.work);
            if (reverted != now || needsMoveOrMode)
                reversal.files.push_back({{workPath, now, {}, after.head}, {formerPath, reverted, {}, before.head}});
        }
        const bool isUnreadable = !content.wasRead() && content.status != FileContent::Status::Missing;
        if (isUnreadable && before.work != after.work)
            isComplete = false;

        // Then the index entry. If the batch only wrote the work file, the user may have staged that since.
        const TrackedFile *staged = findTracked(tracked, path);
        const Entry index = staged ? staged->entry : Entry();
        const bool leftIndexAlone = before.index.id.empty() && after.index.id.empty();
        const bool isStagedSince = leftIndexAlone && isFinished && index.isRegular() && !before.work.empty()
            && index != after.head && repository.entryIn(headTree, path) == after.head;
        const ObjectId blob = isStagedSince ? revert(index.id, before.work, after.work)
                                            : revert(index.id, before.index.id, after.index.id);
        const unsigned mode = index == after.index ? before.index.mode : index.mode;
        const bool changesEntry = blob != index.id || (!blob.empty() && mode != index.mode);
        const bool movesEntry = staged && path != formerPath && (!leftIndexAlone || isStagedSince);
        if (changesEntry || movesEntry)
            reversal.files.push_back({{path, {}, index}, {formerPath, {}, blob.empty() ? Entry() : Entry{mode, blob}}});
        if (!isComplete)
            reversal.incomplete << printable(path);
    }
    return reversal;
}

ObjectId revertedTree(const Repository &repository, const Journal &journal, const ObjectId &made, const ObjectId &tip,
                      QStringList &incomplete)
{
    Moves movesBack = movedFiles(repository, made, journal.revertsTo, Fetching::Allowed);
    for (const auto &[before, after] : journal.files) {
        if (before.path != after.path && !journal.switches)
            movesBack[after.path] = before.path;
    }
    const Moves movesSince = movedFiles(repository, made, tip, Fetching::Allowed);
    const ObjectId tree = repository.treeOf(tip);
    TreeChanges changes;
    for (const auto &[madePath, became, atMadePath] : differences(repository, made, journal.revertsTo)) {
        // The old path of a moved file is handled together with its new path.
        if (became.id.empty() && std::ranges::contains(std::views::values(movesBack), madePath))
            continue;
        const Entry was = repository.entryIn(repository.treeOf(journal.revertsTo), pathAfter(movesBack, madePath));
        const std::string &path = pathAfter(movesSince, madePath);
        const std::string &formerPath = path == madePath ? pathAfter(movesBack, madePath) : path;
        const Entry now = repository.entryIn(tree, path);
        if (formerPath != path && repository.entryIn(tree, formerPath).mode != 0)
            throw Error(
                QCoreApplication::translate(
                    "Transaction", "%1 cannot move to %2, which exists already. Move that file away and try again.")
                    .arg(printable(path), printable(formerPath)));
        // There is nothing to revert in a file that the user has removed or turned into a link.
        if (now != became && !now.isRegular())
            continue;
        const std::optional<ObjectId> blob
            = now == became ? was.id : withChangeReverted(repository, path, {was.id, became.id}, now.id);
        if (!blob) {
            incomplete << printable(path);
            continue;
        }
        // The empty entry removes the file from its present path, unless the next step puts it there again.
        changes.try_emplace(path);
        if (!blob->empty())
            changes[formerPath] = {now.mode ? now.mode : was.mode, *blob};
    }
    return repository.writeTree(tree, changes);
}

} // namespace stet
