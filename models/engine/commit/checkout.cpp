#include "engine/commit/checkout.h"

#include "engine/commit/follower.h"
#include "engine/commit/workversions.h"
#include "engine/git/attributes.h"
#include "engine/text/files.h"
#include "engine/text/paths.h"

#include <QFileInfo>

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
        for (const std::string &path : own)
            covered.insert(journal.files.emplace_back(changeOf(path)).after.path);
        std::ranges::copy_if(m_change.changes, std::back_inserter(journal.checkout), [&](const TreeDifference &each) {
            return m_change.switches && !covered.contains(each.path);
        });
        checkNothingIsInTheWay(journal.checkout);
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

    /// Git takes an ignored file for expendable, and no undo could bring it back.
    void checkNothingIsInTheWay(const std::vector<TreeDifference> &checkout) const
    {
        std::set<std::string> occupied;
        for (const auto &[path, before, after] : checkout) {
            if (!before.id.empty() || after.mode == Entry::submoduleMode)
                continue;
            if (stampOf(m_repository.pathOf(path)) != 0)
                occupied.insert(path);
            for (std::string_view folder = folderOf(path); !folder.empty(); folder = folderOf(folder)) {
                const QFileInfo there(toQString(m_repository.pathOf(folder)));
                if (there.isFile() || there.isSymLink())
                    occupied.emplace(folder);
            }
        }
        for (const std::string &path : occupied) {
            if (!outputOf(m_repository.git({"--literal-pathspecs", "ls-files", "--others", "--", toQString(path)}))
                     .empty())
                throw Error(
                    tr("%1 is not tracked and would be overwritten, so nothing was changed. Move it away first.")
                        .arg(printable(path)));
        }
    }

    /// In a switch, git checks out the files that hold no work of the user's.
    std::set<std::string> pathsForStet() const
    {
        std::set<std::string> paths;
        if (m_change.placement)
            std::ranges::copy(std::views::keys(m_change.placement->files()), std::inserter(paths, paths.end()));
        if (m_change.switches) {
            for (const TreeDifference &each : m_change.changes) {
                if (each.before.isRegular())
                    paths.insert(each.path);
            }
            run(m_repository.git({"update-index", "-q", "--refresh"}));
            const std::set<std::string> changed = changedFiles(m_repository);
            std::erase_if(paths, [&](const std::string &path) { return !changed.contains(path); });
        }
        std::ranges::copy(std::views::keys(m_change.wholeFiles), std::inserter(paths, paths.end()));
        std::ranges::copy(std::views::keys(m_undone), std::inserter(paths, paths.end()));
        return paths;
    }

    std::string destinationOf(const std::string &path, const Entry &inHead)
    {
        if (m_undone.contains(path))
            return m_undone[path]->before.path;
        std::string fixed = m_change.placement ? m_change.placement->pathAfter(path) : path;
        if (!m_change.switches || inHead.id.empty()
            || m_repository.entryIn(m_change.newTree, fixed).mode == inHead.mode)
            return fixed;
        if (!m_moves)
            m_moves = movedFiles(m_repository, m_oldTree, m_change.newTree, Fetching::Allowed);
        if (const std::string &moved = pathAfter(*m_moves, path);
            m_repository.entryIn(m_change.newTree, moved).mode == inHead.mode)
            return moved;
        throw Follower::notCarried(path);
    }

    Journal::File changeOf(const std::string &path)
    {
        const TrackedFile *staged = findTracked(m_tracked, path);
        Journal::FileState before{path, {}, staged ? staged->entry : Entry(), m_repository.entryIn(m_oldTree, path)};
        Journal::FileState after{destinationOf(path, before.head), {}, before.index};
        after.head = m_repository.entryIn(m_change.newTree, after.path);

        Follower follower(m_repository, m_change, {before, after}, m_undone.contains(path) ? m_undone[path] : nullptr);

        const FileContent content = readFile(m_repository.pathOf(path));
        if (content.wasRead() && !passesSymlink(m_repository.root(), path)) {
            before.work = keepWorkVersion(m_repository, content.bytes, m_attributes[path].isFiltered);
            after.work = follower.workAfter(before.work, m_attributes[path]);
        } else if (m_change.switches && content.status != FileContent::Status::Missing) {
            throw Follower::notCarried(path);
        }
        // An entry from `git add -N` has no content to fix, and must not become a staged empty file.
        const bool isPlaceholder = before.index.id == hashOf("") && before.head.id.empty();
        if (m_change.wholeFiles.contains(path) && (before.index == before.head || isPlaceholder)) {
            after.index = after.head;
        } else if (!m_change.fixesIndex || isPlaceholder || !before.index.isRegular()) {
            before.index = after.index = {};
        } else {
            const ObjectId staged = follower.indexAfter(before.index.id);
            after.index = staged.empty() ? Entry() : Entry{before.index.mode, staged};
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
    QStringList m_notes;
    std::optional<Moves> m_moves;
};

} // namespace

QStringList journalCheckout(const Repository &repository, const CheckoutChange &change, Journal &journal)
{
    return CheckoutPlanner(repository, change).addTo(journal);
}

} // namespace stet
