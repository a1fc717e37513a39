#include "engine/commit/checkout.h"

#include "engine/commit/follower.h"
#include "engine/commit/unseenwork.h"
#include "engine/commit/workversions.h"
#include "engine/git/attributes.h"
#include "engine/text/files.h"

namespace stet {

namespace {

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
        const std::set<std::string> own = pathsForStet();
        forEachAttribute(m_repository, {own.begin(), own.end()}, {"working-tree-encoding", "filter"},
                         [this](const Attribute &attribute) {
                             Follower::WorkAttributes &attributes = m_attributes[std::string(attribute.path)];
                             if (attribute.name == "filter")
                                 attributes.isFiltered = !attribute.isOff();
                             else
                                 attributes.encoding = attribute.value;
                         });
        std::set<std::string> covered = own;
        std::ranges::copy(std::views::values(m_movedByUser), std::inserter(covered, covered.end()));
        QStringList conflicts;
        for (const std::string &path : own) {
            try {
                covered.insert(journal.files.emplace_back(changeOf(path)).after.path);
            } catch (const NotCarried &) {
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
    /// Those that are going back between the very entries that the undone batch had them go between.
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

    void noteMissedLayout(const std::string &path)
    {
        m_notes << tr("%1: the changes of the formatter or a hook are committed, but conflict with your uncommitted "
                      "ones. Your version has the fixes alone.")
                       .arg(printable(path));
    }

    /// In a switch, git checks out the files that hold no work of the user's.
    std::set<std::string> pathsForStet()
    {
        std::set<std::string> paths;
        if (m_change.placement)
            std::ranges::copy(std::views::keys(m_change.placement->files()), std::inserter(paths, paths.end()));
        if (m_change.switches)
            keepThoseWithWork(paths);
        std::ranges::copy(std::views::keys(m_change.wholeFiles), std::inserter(paths, paths.end()));
        std::ranges::copy(std::views::keys(m_undone), std::inserter(paths, paths.end()));
        return paths;
    }

    /// Of these paths and those that the switch changes.
    void keepThoseWithWork(std::set<std::string> &paths)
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
        // Git has no more in these than HEAD has, but an undo is to bring back their very bytes.
        for (const std::string &path : filesInAnotherForm(m_repository, unchanged)) {
            if (m_repository.entryIn(m_change.newTree, path).isRegular())
                paths.insert(path);
        }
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

    /// Where the new tree has a file of HEAD's, or would have it.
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

    /// Throws NotCarried where git's merge has a conflict before it looks at any line.
    void checkShapesMerge(const Journal::File &file, bool isPresent) const
    {
        const auto &[before, after] = file;
        if (before.head.id.empty()) {
            if (!after.head.id.empty() && before.index != after.head && !m_change.wholeFiles.contains(before.path))
                throw NotCarried();
            return;
        }
        const bool isDeletedByUser = !isPresent || before.index.id.empty();
        const bool isDeletedByBoth
            = !isPresent && after.head.id.empty() && (before.index.id.empty() || before.index == before.head);
        const bool changesOnlyFixes = (after.head == before.head && after.path == before.path)
            || (after.head.isRegular() && m_repository.entryIn(m_change.ownTree, after.path) == after.head);
        const bool hasOwnMode = before.index.mode != before.head.mode
            || isExecutable(m_repository.pathOf(before.path)) != (before.head.mode == Entry::executableMode);
        const bool merges = isDeletedByUser
            ? isDeletedByBoth || changesOnlyFixes
            : after.head.isRegular() && (after.head.mode == before.head.mode || !hasOwnMode);
        if (!merges)
            throw NotCarried();
    }

    Journal::File changeOf(const std::string &path)
    {
        const TrackedFile *staged = findTracked(m_tracked, path);
        const std::string &pathInHead = pathAfter(m_movedByUser, path);
        Journal::FileState before{
            path, {}, staged ? staged->entry : Entry(), m_repository.entryIn(m_oldTree, pathInHead)};
        Journal::FileState after{destinationOf(pathInHead, before.head), {}, before.index};
        after.head = m_repository.entryIn(m_change.newTree, after.path);
        if (pathInHead != path) {
            if (after.path != pathInHead && after.path != path)
                throw NotCarried();
            after.path = path;
        }
        const Journal::File *undone = m_undone.contains(path) ? m_undone[path] : nullptr;
        const FileContent content = readFile(m_repository.pathOf(path));
        if (m_change.switches && !undone)
            checkShapesMerge({before, after}, content.status != FileContent::Status::Missing);

        Follower follower(m_repository, m_change, {before, after}, pathInHead, undone);
        if (content.wasRead() && !passesSymlink(m_repository.root(), path)) {
            before.work = keepWorkVersion(m_repository, content.bytes, m_attributes[path].isFiltered);
            after.work = follower.workAfter(before.work, m_attributes[path]);
        } else if (m_change.switches && content.status != FileContent::Status::Missing) {
            throw NotCarried();
        }
        // An entry from `git add -N` has no content to fix, and must not become a staged empty file.
        const bool isPlaceholder = before.index.id == hashOf("") && before.head.id.empty();
        const bool followsHead
            = m_change.wholeFiles.contains(path) || (m_change.switches && !undone && after.head.id.empty());
        if (followsHead && (before.index == before.head || (isPlaceholder && m_change.wholeFiles.contains(path)))) {
            after.index = after.head;
        } else if (undone && before.index == undone->after.index) {
            after.index = undone->before.index;
        } else if (!m_change.fixesIndex || isPlaceholder || !before.index.isRegular()) {
            before.index = after.index = {};
        } else {
            const ObjectId blob = follower.indexAfter(before.index.id);
            const bool takesNewMode = after.head.isRegular() && before.index.mode == before.head.mode;
            after.index = blob.empty() ? Entry() : Entry{takesNewMode ? after.head.mode : before.index.mode, blob};
        }
        if (follower.missesLayout())
            noteMissedLayout(path);
        return {before, after};
    }

    const Repository &m_repository;
    const CheckoutChange &m_change;
    ObjectId m_oldTree;
    std::vector<TrackedFile> m_tracked;
    std::map<std::string, Follower::WorkAttributes> m_attributes;
    std::map<std::string, const Journal::File *> m_undone;
    /// The paths in HEAD, by those in the index.
    Moves m_movedByUser;
    QStringList m_notes;
    std::optional<Moves> m_moves;
};

} // namespace

QStringList journalCheckout(const Repository &repository, const CheckoutChange &change, Journal &journal)
{
    return CheckoutPlanner(repository, change).addTo(journal);
}

} // namespace stet
