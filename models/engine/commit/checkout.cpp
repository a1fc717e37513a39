#include "engine/commit/checkout.h"

#include "engine/git/diff.h"
#include "engine/text/files.h"
#include "engine/text/paths.h"
#include "engine/text/workencoding.h"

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

    void addTo(Journal &journal)
    {
        const std::set<std::string> own = pathsForStet();
        m_encodings = workEncodings(m_repository, own);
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
    }

private:
    static Error changedMeanwhile(const std::string &path)
    {
        return Error(tr("%1 changed meanwhile, so nothing was done. Try again.").arg(printable(path)));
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
        return paths;
    }

    std::string destinationOf(const std::string &path, const Entry &inHead)
    {
        std::string fixed = m_change.placement ? m_change.placement->pathAfter(path) : path;
        if (!m_change.switches || inHead.id.empty()
            || m_repository.entryIn(m_change.newTree, fixed).mode == inHead.mode)
            return fixed;
        if (!m_moves)
            m_moves = movedFiles(m_repository, m_oldTree, m_change.newTree);
        if (const std::string &moved = pathAfter(*m_moves, path);
            m_repository.entryIn(m_change.newTree, moved).mode == inHead.mode)
            return moved;
        throw notCarried(path);
    }

    Journal::File changeOf(const std::string &path)
    {
        const TrackedFile *staged = findTracked(m_tracked, path);
        Journal::FileState before{path, {}, staged ? staged->entry : Entry(), m_repository.entryIn(m_oldTree, path)};
        Journal::FileState after{destinationOf(path, before.head), {}, before.index};
        after.head = m_repository.entryIn(m_change.newTree, after.path);

        const FileContent content = readFile(m_repository.pathOf(path));
        if (content.wasRead() && !passesSymlink(m_repository.root(), path)) {
            const DecodedFile decoded(content.bytes, m_encodings[path]);
            before.work = m_repository.writeBlob(content.bytes);
            after.work
                = m_repository.writeBlob(decoded.encoded(brought(before, after, &PlacedFile::work, decoded.text)));
        } else if (m_change.switches && content.status != FileContent::Status::Missing) {
            throw notCarried(path);
        }
        // An entry from `git add -N` has no content to fix, and must not become a staged empty file.
        const bool isPlaceholder = before.index.id == hashOf("") && before.head.id.empty();
        if (m_change.wholeFiles.contains(path) && (before.index == before.head || isPlaceholder))
            after.index = after.head;
        else if (!m_change.fixesIndex || isPlaceholder || !before.index.isRegular())
            before.index = after.index = {};
        else
            after.index.id = m_repository.writeBlob(
                brought(before, after, &PlacedFile::index, m_repository.blob(before.index.id, true)));
        return {before, after};
    }

    /// First the fixes, which hooks have left minutes old, and then whatever else parts the new tree from HEAD's.
    std::string brought(const Journal::FileState &before, const Journal::FileState &after, Version PlacedFile::*which,
                        std::string bytes) const
    {
        const std::string &path = before.path;
        const PlacedFile *placed = m_change.placement && m_change.placement->files().contains(path)
            ? &m_change.placement->files().at(path)
            : nullptr;
        if (const Version *version = placed ? &(placed->*which) : nullptr; version && version->document) {
            Carried fixed = carry(version->document->bytes(), version->bytesAfter(path), bytes);
            if (!fixed.isWhole)
                throw changedMeanwhile(path);
            bytes = std::move(fixed.bytes);
        }
        const auto list = m_change.wholeFiles.find(path);
        const bool isList = list != m_change.wholeFiles.end();
        if (!after.head.isRegular() || (!isList && (!before.head.isRegular() || m_oldTree == m_change.newTree)))
            return bytes;
        const ObjectId &start = isList && which == &PlacedFile::work ? list->second.id : before.head.id;
        const std::string fixedHead = placed && !isList ? placed->head.bytesAfter(path)
            : start.empty()                             ? ""
                                                        : m_repository.blob(start, true);
        if (hashOf(fixedHead) == after.head.id)
            return bytes;
        const std::string target = m_repository.blob(after.head.id, true);
        const bool mayHaveLines = bytes == fixedHead || !(Document(bytes).isBinary() || Document(target).isBinary());
        Carried carried = mayHaveLines ? carry(fixedHead, target, bytes) : Carried{bytes, false};
        if (!carried.isWhole && m_change.switches)
            throw notCarried(path);
        return std::move(carried.bytes);
    }

    static Error notCarried(const std::string &path)
    {
        return Error(
            tr("Your uncommitted changes to %1 cannot be carried over, so nothing was changed. Commit or stash them first.")
                .arg(printable(path)));
    }

    const Repository &m_repository;
    const CheckoutChange &m_change;
    ObjectId m_oldTree;
    std::vector<TrackedFile> m_tracked;
    std::map<std::string, std::string> m_encodings;
    std::optional<Moves> m_moves;
};

} // namespace

void journalCheckout(const Repository &repository, const CheckoutChange &change, Journal &journal)
{
    CheckoutPlanner(repository, change).addTo(journal);
}

} // namespace stet
