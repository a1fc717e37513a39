#include "engine/git/switching.h"

#include "engine/git/stagedfiles.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

#include <QTemporaryDir>

namespace stet {

namespace {

/// In the work tree, since a file can be renamed only within its file system. No user picks this name.
std::string stagingFolderOf(const Repository &repository)
{
    return repository.pathOf(".stet-checkout-" + hashOf("stet checkout").substr(0, 12));
}

/// Changes some entries of an index, and perhaps their work files.
using SwapEntries = std::function<void(const TreeChanges &before, const TreeChanges &after, Swap)>;

void switchThrough(const Repository &repository, const TreeChanges &before, const TreeChanges &after,
                   const SwapEntries &swap)
{
    if (before == after)
        return;
    const auto paths = std::views::keys(after);
    const StagedFiles staged(repository, after, {paths.begin(), paths.end()}, stagingFolderOf(repository),
                             StagedFiles::Scope::WithinSparseCheckout);
    TreeChanges replaced, replacements, othersBefore, othersAfter;
    for (const auto &[path, entry] : after) {
        const bool isStaged
            = !entry.id.empty() && entry.mode != Entry::submoduleMode && stampOf(staged.pathOf(path)) != 0;
        (isStaged ? replaced : othersBefore)[path] = before.at(path);
        (isStaged ? replacements : othersAfter)[path] = entry;
    }
    swap(before, after, Swap::TrialWithWorkFiles);
    // Removals, submodules and what a sparse checkout leaves out: git writes no content for these.
    swap(othersBefore, othersAfter, Swap::WithWorkFiles);
    for (const std::string &path : std::views::keys(replacements)) {
        if (passesSymlink(repository.root(), folderOf(path)))
            throw Error(Repository::tr("%1 lies behind a symbolic link, so nothing was changed.").arg(printable(path)));
        // Git does not look for untracked files everywhere, such as in a submodule that becomes a folder.
        if (before.at(path).id.empty() && stampOf(repository.pathOf(path)) != 0 && !isFolder(repository.pathOf(path)))
            throw inTheWayOfCheckout(path);
        moveIntoPlace(staged.pathOf(path), repository.pathOf(path));
    }
    swap(replaced, replacements, Swap::IndexOnly);
}

} // namespace

Error inTheWayOfCheckout(const std::string &path)
{
    return Error(
        Repository::tr("%1 is not tracked and would be overwritten, so nothing was changed. Move it away first.")
            .arg(printable(path)));
}

void switchFiles(const Repository &repository, const TreeChanges &before, const TreeChanges &after)
{
    switchThrough(repository, before, after, [&](const TreeChanges &from, const TreeChanges &to, Swap how) {
        swapIndexEntries(repository, from, to, how);
    });
}

void restoreSwitched(const Repository &repository, const TreeChanges &before, const TreeChanges &after)
{
    if (before == after)
        return;
    // The user's index may not have been written yet, so the work files are compared with one of our own.
    const QTemporaryDir folder;
    const auto git = [&](const QStringList &arguments, std::string input = {}) {
        return repository.gitWithIndex(folder.filePath("index"), arguments, std::move(input));
    };
    outputOf(git({"update-index", "-z", "--index-info"}, asIndexInfo(after)));
    run(git({"update-index", "-q", "--refresh"}));
    const std::string listing = outputOf(git({"diff-files", "--name-only", "-z", "--diff-filter=d"}));
    const std::vector<std::string_view> differing = split(listing, '\0');
    const std::vector<TrackedFile> tracked = trackedFiles(repository);
    TreeChanges written, unwritten, staged, unstaged;
    for (const auto &[path, entry] : after) {
        const bool isTaken = stampOf(repository.pathOf(path)) != 0 && !isFolder(repository.pathOf(path));
        const bool holdsOther
            = entry.id.empty() ? isTaken : std::ranges::binary_search(differing, std::string_view(path));
        if (!holdsOther) {
            written[path] = entry;
            unwritten[path] = before.at(path);
        }
        if (const TrackedFile *file = findTracked(tracked, path); (file ? file->entry : Entry()) == entry) {
            staged[path] = entry;
            unstaged[path] = before.at(path);
        }
    }
    switchThrough(repository, written, unwritten, [&](const TreeChanges &from, const TreeChanges &to, Swap how) {
        if (how == Swap::WithWorkFiles && from != to)
            outputOf(git(swapArguments(repository, from, to, how)));
    });
    swapIndexEntries(repository, staged, unstaged);
    // An entry that comes back without its file is one that a sparse checkout leaves out.
    std::string leftOut;
    for (const auto &[path, entry] : unstaged) {
        if (!entry.id.empty() && staged[path].id.empty() && stampOf(repository.pathOf(path)) == 0)
            leftOut.append(path).push_back('\0');
    }
    if (!leftOut.empty())
        outputOf(repository.git({"update-index", "--skip-worktree", "-z", "--stdin"}, leftOut));
}

void removeUnfinishedSwitch(const Repository &repository) { removeFolder(stagingFolderOf(repository)); }

} // namespace stet
