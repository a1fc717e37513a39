#include "engine/commit/checkout.h"

#include "engine/commit/uncommittedmerger.h"
#include "engine/commit/unseenwork.h"
#include "engine/commit/workversions.h"
#include "engine/git/attributes.h"
#include "engine/text/files.h"

namespace stet {

namespace {

/// Divides the changed files in two. Git checks out those without uncommitted changes (Journal::checkout). For the
/// others Stet works out the new contents itself (Journal::files).
class CheckoutPlanner {
    Q_DECLARE_TR_FUNCTIONS(CheckoutPlanner)

public:
    CheckoutPlanner(const Repository &repository, const CheckoutChange &change)
        : m_repository(repository)
        , m_change(change)
        , m_oldTree(repository.treeOf(repository.head().commit))
        , m_tracked(trackedFiles(repository))
    {
    }

    QStringList addTo(Journal &journal)
    {
        findUndoneFiles();
        const std::set<std::string> writtenByStet = pathsThatStetWrites();
        readAttributes(writtenByStet);
        std::set<std::string> covered = writtenByStet;
        std::ranges::copy(std::views::values(m_movedByUser), std::inserter(covered, covered.end()));
        QStringList conflicts;
        for (const std::string &path : writtenByStet) {
            try {
                journal.files.push_back(changeOf(path));
                covered.insert(journal.files.back().after.path);
            } catch (const UncommittedConflict &) {
                conflicts << printable(path);
            }
        }
        if (!conflicts.isEmpty()) {
            throw Error(tr("Your uncommitted changes to %1 cannot be carried over, so nothing was changed. Commit or "
                           "stash them first.")
                            .arg(conflicts.join(", ")));
        }
        std::ranges::copy_if(m_change.changes, std::back_inserter(journal.checkout), [&](const TreeDifference &each) {
            return m_change.switches && !covered.contains(each.path);
        });
        checkNothingIsInTheWay(m_repository, journal.checkout);
        try {
            swapIndexEntries(m_repository, journal.checkedOut(&TreeDifference::before),
                             journal.checkedOut(&TreeDifference::after), Swap::TrialWithWorkFiles);
        } catch (const Error &refusal) {
            throw Error(
                tr("Your uncommitted work cannot be carried over, so nothing was changed. Commit or stash it first. %1")
                    .arg(refusal.message()));
        }
        return m_notes;
    }

private:
    void readAttributes(const std::set<std::string> &paths)
    {
        const auto note = [this](const Attribute &attribute) {
            UncommittedMerger::WorkAttributes &attributes = m_attributes[std::string(attribute.path)];
            if (attribute.name == "filter")
                attributes.isFiltered = !attribute.isOff();
            else
                attributes.encoding = attribute.value;
        };
        forEachAttribute(m_repository, {paths.begin(), paths.end()}, {"working-tree-encoding", "filter"}, note);
    }

    /// Finds the files whose change in HEAD is exactly the reverse of what the undone batch did to them.
    void findUndoneFiles()
    {
        if (!m_change.undone)
            return;
        for (const Journal::File &file : m_change.undone->files) {
            if (m_repository.entryIn(m_oldTree, file.after.path) == file.after.head
                && m_repository.entryIn(m_change.newTree, file.before.path) == file.before.head)
                m_undone[file.after.path] = &file;
        }
    }

    void noteMissedFormatting(const std::string &path)
    {
        m_notes << tr("%1: the changes of the formatter or a hook are committed, but conflict with your uncommitted "
                      "ones. Your version has the fixes alone.")
                       .arg(printable(path));
    }

    /// Returns the files whose new contents Stet works out itself. In a switch, git checks out all the others.
    std::set<std::string> pathsThatStetWrites()
    {
        std::set<std::string> paths;
        if (m_change.placement)
            std::ranges::copy(std::views::keys(m_change.placement->files()), std::inserter(paths, paths.end()));
        if (m_change.switches)
            selectFilesWithUncommittedChanges(paths);
        std::ranges::copy(std::views::keys(m_change.wholeFiles), std::inserter(paths, paths.end()));
        std::ranges::copy(std::views::keys(m_undone), std::inserter(paths, paths.end()));
        return paths;
    }

    /// For a switch: drops the paths that have no uncommitted changes, and adds the files that the switch changes and
    /// that do have some.
    void selectFilesWithUncommittedChanges(std::set<std::string> &paths)
    {
        run(m_repository.git({"update-index", "-q", "--refresh"}));
        const std::set<std::string> changed = changedFiles(m_repository);
        std::erase_if(paths, [&](const std::string &path) { return !changed.contains(path); });
        TreeChanges unchanged;
        for (const auto &[path, before, after] : m_change.changes) {
            const bool isFile = before.isRegular() || (before.id.empty() && after.isRegular());
            if (isFile && changed.contains(path))
                paths.insert(path);
            else if (before.isRegular())
                unchanged[path] = before;
        }
        // Git sees no change in these files, but their bytes differ from a fresh checkout's. An undo has to bring back
        // those exact bytes, so Stet handles them.
        for (const std::string &path : filesUnlikeFreshCheckout(m_repository, unchanged)) {
            if (m_repository.entryIn(m_change.newTree, path).isRegular())
                paths.insert(path);
        }
        followUsersMoves(paths);
    }

    /// Replaces the path of each file that the user has moved, as with `git mv`, by its new one.
    void followUsersMoves(std::set<std::string> &paths)
    {
        if (std::ranges::all_of(paths, [&](const std::string &path) { return findTracked(m_tracked, path); }))
            return;
        for (const auto &[from, to] : movedFiles(m_repository, m_oldTree, {}, Fetching::Allowed)) {
            if (paths.contains(from) && stampOf(m_repository.pathOf(from)) == 0) {
                paths.erase(from);
                paths.insert(to);
                m_movedByUser[to] = from;
            }
        }
    }

    /// Returns the path that a file of HEAD has in the new tree, or would have if it were there.
    std::string destinationOf(const std::string &path, const Entry &inHead)
    {
        if (m_undone.contains(path))
            return m_undone[path]->before.path;
        std::string fixed = m_change.placement ? m_change.placement->pathAfter(path) : path;
        if (!m_change.switches || inHead.id.empty() || m_repository.entryIn(m_change.newTree, fixed).isRegular())
            return fixed;
        if (!m_moves)
            m_moves = movedFiles(m_repository, m_oldTree, m_change.newTree, Fetching::Allowed);
        return pathAfter(*m_moves, path);
    }

    /// Throws UncommittedConflict for the conflicts that git's merge finds without looking at any line: both sides add
    /// the file, one deletes what the other changes, or both change its mode.
    void checkNoTreeConflict(const Journal::File &file, bool isPresent) const
    {
        const auto &[before, after] = file;
        if (before.head.id.empty()) {
            if (!after.head.id.empty() && before.index != after.head && !m_change.wholeFiles.contains(before.path))
                throw UncommittedConflict();
            return;
        }
        const bool isDeletedByUser = !isPresent || before.index.id.empty();
        const bool isDeletedByBoth
            = !isPresent && after.head.id.empty() && (before.index.id.empty() || before.index == before.head);
        const bool changesOnlyFixes = (after.head == before.head && after.path == before.path)
            || (after.head.isRegular() && m_repository.entryIn(m_change.ownTree, after.path) == after.head);
        const bool isModeChangedByUser = before.index.mode != before.head.mode
            || isExecutable(m_repository.pathOf(before.path)) != (before.head.mode == Entry::executableMode);
        const bool modesMerge = after.head.isRegular() && (after.head.mode == before.head.mode || !isModeChangedByUser);
        const bool merges = isDeletedByUser ? isDeletedByBoth || changesOnlyFixes : modesMerge;
        if (!merges)
            throw UncommittedConflict();
    }

    /// Works out what one file becomes in the work tree and in the index. Throws UncommittedConflict.
    Journal::File changeOf(const std::string &path)
    {
        const TrackedFile *staged = findTracked(m_tracked, path);
        const std::string &pathInHead = pathAfter(m_movedByUser, path);
        Journal::FileState before{
            path, {}, staged ? staged->entry : Entry(), m_repository.entryIn(m_oldTree, pathInHead)};
        Journal::FileState after{destinationOf(pathInHead, before.head), {}, before.index};
        after.head = m_repository.entryIn(m_change.newTree, after.path);
        if (pathInHead != path) {
            // The user has moved the file. It is a conflict if the new tree moves it somewhere else.
            if (after.path != pathInHead && after.path != path)
                throw UncommittedConflict();
            after.path = path;
        }
        const Journal::File *undone = m_undone.contains(path) ? m_undone[path] : nullptr;
        const FileContent content = readFile(m_repository.pathOf(path));
        if (m_change.switches && !undone)
            checkNoTreeConflict({before, after}, content.status != FileContent::Status::Missing);

        UncommittedMerger merger(m_repository, m_change, {before, after}, pathInHead, undone);
        if (content.wasRead() && !passesSymlink(m_repository.root(), path)) {
            before.work = keepWorkVersion(m_repository, content.bytes, m_attributes[path].isFiltered);
            after.work = merger.workAfter(before.work, m_attributes[path]);
        } else if (m_change.switches && content.status != FileContent::Status::Missing) {
            throw UncommittedConflict();
        }
        Journal::File file{std::move(before), std::move(after)};
        planIndexEntry(file, undone, merger);
        if (merger.missesFormatting())
            noteMissedFormatting(path);
        return file;
    }

    /// Sets the file's new index entry. Clearing both entries tells Transaction to leave the index alone.
    void planIndexEntry(Journal::File &file, const Journal::File *undone, UncommittedMerger &merger) const
    {
        auto &[before, after] = file;
        // An entry from `git add -N` has no content to fix, and must not become a staged empty file.
        const bool isIntentToAdd = before.index.id == hashOf("") && before.head.id.empty();
        const bool isWholeFile = m_change.wholeFiles.contains(before.path);
        const bool isRemovedBySwitch = m_change.switches && !undone && after.head.id.empty();
        const bool hasNothingStaged = before.index == before.head || (isIntentToAdd && isWholeFile);
        if ((isWholeFile || isRemovedBySwitch) && hasNothingStaged) {
            after.index = after.head;
        } else if (undone && before.index == undone->after.index) {
            after.index = undone->before.index;
        } else if (!m_change.fixesIndex || isIntentToAdd || !before.index.isRegular()) {
            before.index = {};
            after.index = {};
        } else {
            const ObjectId blob = merger.indexAfter(before.index.id);
            const bool takesNewMode = after.head.isRegular() && before.index.mode == before.head.mode;
            const unsigned mode = takesNewMode ? after.head.mode : before.index.mode;
            after.index = blob.empty() ? Entry() : Entry{mode, blob};
        }
    }

    const Repository &m_repository;
    const CheckoutChange &m_change;
    ObjectId m_oldTree;
    std::vector<TrackedFile> m_tracked;
    std::map<std::string, UncommittedMerger::WorkAttributes> m_attributes;
    std::map<std::string, const Journal::File *> m_undone;
    /// For each file that the user has moved, maps its path in the index to its path in HEAD.
    Moves m_movedByUser;
    QStringList m_notes;
    /// The moves from HEAD's tree to the new one, found when they are first needed.
    std::optional<Moves> m_moves;
};

} // namespace

QStringList journalCheckout(const Repository &repository, const CheckoutChange &change, Journal &journal)
{
    return CheckoutPlanner(repository, change).addTo(journal);
}

} // namespace stet
