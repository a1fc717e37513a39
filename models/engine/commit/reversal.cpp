#include "engine/commit/reversal.h"

#include "engine/base/system.h"
#include "engine/git/diff.h"
#include "engine/git/index.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

struct Reverted {
    ObjectId blob;
    bool isWhole = true;
};

/// The blob `now` without the change from `was` to `became`.
Reverted reverted(const Repository &repository, const ObjectId &now, ObjectId was, ObjectId became,
                  const Journal::File &file)
{
    if (now.empty() || was == became || now == was)
        return {now};
    if (now == became && (was.empty() || repository.hasObject(was)))
        return {was};
    if (was.empty())
        return {now, false};
    // Git prunes what no commit holds; then the committed change still shows what to take back.
    if (!repository.hasObject(was) || !repository.hasObject(became)) {
        was = file.before.head.id;
        became = file.after.head.id;
    }
    if (was == became || !repository.hasObject(was) || !repository.hasObject(became))
        return {now, false};
    const Carried carried = carry(repository.blob(became), repository.blob(was), repository.blob(now, true));
    return {repository.writeBlob(carried.bytes), carried.isWhole};
}

} // namespace

Reversal reversalOf(const Repository &repository, const Journal &journal, Reversal::Kind kind)
{
    const std::vector<TrackedFile> tracked = trackedFiles(repository);
    const bool isFinished = kind == Reversal::OfFinished;
    const bool hasLostFile
        = std::ranges::any_of(journal.files, [&](auto &file) { return !findTracked(tracked, file.after.path); });
    const Moves moves = isFinished && hasLostFile && repository.hasObject(journal.headAfter.commit)
        ? movedFiles(repository, journal.headAfter.commit)
        : Moves();
    const ObjectId headTree = repository.treeOf(repository.head().commit);
    Reversal reversal;
    for (const Journal::File &file : journal.files) {
        const auto &[before, after] = file;
        const std::string &path = pathAfter(moves, after.path);
        const std::string &formerPath = path == after.path ? before.path : path;
        bool isWhole = true;
        const auto back = [&](const ObjectId &now, const ObjectId &was, const ObjectId &became) {
            const Reverted result = reverted(repository, now, was, became, file);
            isWhole = isWhole && result.isWhole;
            return result.blob;
        };

        // After a crash, the work file may not have moved yet, or have moved and the index entry not.
        const std::string &workPath = isFinished || stampOf(repository.pathOf(before.path)) == 0 ? path : before.path;
        const FileContent content = readFile(repository.pathOf(workPath));
        if (content.wasRead() && !before.work.empty()
            && (workPath != formerPath || hashOf(content.bytes) != before.work)) {
            const ObjectId now = repository.writeBlob(content.bytes);
            if (const ObjectId then = back(now, before.work, after.work); then != now || workPath != formerPath)
                reversal.files.push_back({{workPath, now}, {formerPath, then}});
        }
        isWhole = isWhole && (content.wasRead() || before.work == after.work || !isFinished);

        const TrackedFile *staged = findTracked(tracked, path);
        const Entry index = staged ? staged->entry : Entry();
        const bool leftIndexAlone = before.index.id.empty() && after.index.id.empty();
        // A batch that only wrote work files may have been staged since.
        const bool isStagedSince = leftIndexAlone && isFinished && index.isRegular() && !before.work.empty()
            && index != after.head && repository.entryIn(headTree, path) == after.head;
        const ObjectId then = isStagedSince ? reverted(repository, index.id, before.work, after.work, file).blob
                                            : back(index.id, before.index.id, after.index.id);
        if (then != index.id || (staged && path != formerPath && (!leftIndexAlone || isStagedSince)))
            reversal.files.push_back(
                {{path, {}, index}, {formerPath, {}, then.empty() ? Entry() : Entry{index.mode, then}}});
        if (!isWhole)
            reversal.incomplete << printable(path);
    }
    return reversal;
}

ObjectId revertedTree(const Repository &repository, const Journal &journal, const ObjectId &made, const ObjectId &tip,
                      QStringList &incomplete)
{
    Moves back = movedFiles(repository, made, journal.revertsTo);
    for (const auto &[before, after] : journal.files) {
        if (before.path != after.path && !journal.switches)
            back[after.path] = before.path;
    }
    const Moves since = movedFiles(repository, made, tip);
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
        const Reverted result = now == became ? Reverted{was.id}
            : now.isRegular()                 ? reverted(repository, now.id, was.id, became.id, {})
                                              : Reverted{now.id, false};
        changes.try_emplace(path);
        if (!result.blob.empty())
            changes[formerPath] = {now.mode ? now.mode : was.mode, result.blob};
        if (!result.isWhole)
            incomplete << printable(path);
    }
    return repository.writeTree(tree, changes);
}

} // namespace stet
