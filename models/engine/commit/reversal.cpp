#include "engine/commit/reversal.h"

#include "engine/base/system.h"
#include "engine/commit/ownfixes.h"
#include "engine/commit/workversions.h"
#include "engine/git/index.h"
#include "engine/git/merge.h"
#include "engine/text/lines.h"

namespace stet {

std::optional<ObjectId> takenBack(const Repository &repository, const std::string &path, const PastChange &change,
                                  const ObjectId &now)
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
    const Moves moves = isFinished && hasLostFile && repository.hasObject(journal.headAfter.commit)
        ? movedFiles(repository, journal.headAfter.commit, {}, Fetching::Allowed)
        : Moves();
    const ObjectId headTree = repository.treeOf(repository.head().commit);
    Reversal reversal;
    for (const Journal::File &file : journal.files) {
        const auto &[before, after] = file;
        const std::string &path = pathAfter(moves, after.path);
        const std::string &formerPath = path == after.path ? before.path : path;
        bool isWhole = true;
        const bool isOwn = !journal.switches || before.head == after.head;
        const auto back = [&](const ObjectId &now, const ObjectId &was, const ObjectId &became) {
            std::optional<ObjectId> then = takenBack(repository, path, {was, became, isOwn}, now);
            // Git prunes what no commit holds; then the committed change still shows what to take back.
            const bool isPruned = !hasWorkVersion(repository, was) || !hasWorkVersion(repository, became);
            if (!then && isPruned && before.head != after.head)
                then = takenBack(repository, path, {before.head.id, after.head.id, isOwn}, now);
            isWhole = isWhole && then;
            return then.value_or(now);
        };

        // After a crash, the work file may not have moved yet, or have moved and the index entry not.
        const std::string &workPath = isFinished || stampOf(repository.pathOf(before.path)) == 0 ? path : before.path;
        const FileContent content = readFile(repository.pathOf(workPath));
        if (content.wasRead() && !before.work.empty()
            && (workPath != formerPath || hashOf(content.bytes) != before.work || file.changesMode())) {
            const ObjectId now = keepWorkVersion(repository, content.bytes, isFilteredVersion(repository, before.work));
            if (const ObjectId then = back(now, before.work, after.work);
                then != now || workPath != formerPath || file.changesMode())
                reversal.files.push_back({{workPath, now, {}, after.head}, {formerPath, then, {}, before.head}});
        }
        const bool isOutOfReach = !content.wasRead() && content.status != FileContent::Status::Missing;
        isWhole = isWhole && (!isOutOfReach || before.work == after.work);

        const TrackedFile *staged = findTracked(tracked, path);
        const Entry index = staged ? staged->entry : Entry();
        const bool leftIndexAlone = before.index.id.empty() && after.index.id.empty();
        // A batch that only wrote work files may have been staged since.
        const bool isStagedSince = leftIndexAlone && isFinished && index.isRegular() && !before.work.empty()
            && index != after.head && repository.entryIn(headTree, path) == after.head;
        const ObjectId then
            = isStagedSince ? back(index.id, before.work, after.work) : back(index.id, before.index.id, after.index.id);
        const unsigned mode = index == after.index ? before.index.mode : index.mode;
        if (then != index.id || (!then.empty() && mode != index.mode)
            || (staged && path != formerPath && (!leftIndexAlone || isStagedSince)))
            reversal.files.push_back({{path, {}, index}, {formerPath, {}, then.empty() ? Entry() : Entry{mode, then}}});
        if (!isWhole)
            reversal.incomplete << printable(path);
    }
    return reversal;
}

ObjectId revertedTree(const Repository &repository, const Journal &journal, const ObjectId &made, const ObjectId &tip,
                      QStringList &incomplete)
{
    Moves back = movedFiles(repository, made, journal.revertsTo, Fetching::Allowed);
    for (const auto &[before, after] : journal.files) {
        if (before.path != after.path && !journal.switches)
            back[after.path] = before.path;
    }
    const Moves since = movedFiles(repository, made, tip, Fetching::Allowed);
    const ObjectId tree = repository.treeOf(tip);
    TreeChanges changes;
    for (const auto &[madePath, became, atMadePath] : differences(repository, made, journal.revertsTo)) {
        if (became.id.empty() && std::ranges::contains(std::views::values(back), madePath))
            continue;
        const Entry was = repository.entryIn(repository.treeOf(journal.revertsTo), pathAfter(back, madePath));
        const std::string &path = pathAfter(since, madePath);
        const std::string &formerPath = path == madePath ? pathAfter(back, madePath) : path;
        const Entry now = repository.entryIn(tree, path);
        if (formerPath != path && repository.entryIn(tree, formerPath).mode != 0)
            throw Error(
                QCoreApplication::translate(
                    "Transaction", "%1 cannot move to %2, which exists already. Move that file away and try again.")
                    .arg(printable(path), printable(formerPath)));
        // In a file that the user has removed or made a link, there is nothing to take back.
        if (now != became && !now.isRegular())
            continue;
        const std::optional<ObjectId> blob
            = now == became ? was.id : takenBack(repository, path, {was.id, became.id}, now.id);
        if (!blob) {
            incomplete << printable(path);
            continue;
        }
        changes.try_emplace(path);
        if (!blob->empty())
            changes[formerPath] = {now.mode ? now.mode : was.mode, *blob};
    }
    return repository.writeTree(tree, changes);
}

} // namespace stet
