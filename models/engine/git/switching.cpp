#include "engine/git/switching.h"

#include "engine/git/temporarycheckout.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

#include <QTemporaryDir>

namespace stet {

namespace {

/// The folder in which new files wait to be renamed into place. It lies in the work tree, because a rename cannot cross
/// file systems. No user would pick its name.
std::string waitingFolderOf(const Repository &repository)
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
    const TemporaryCheckout newFiles(repository, after, {paths.begin(), paths.end()}, waitingFolderOf(repository),
                                     TemporaryCheckout::Scope::WithinSparseCheckout);
    // Stet moves the files with content into place itself, and leaves the others to git.
    TreeChanges replaced, replacements, othersBefore, othersAfter;
    for (const auto &[path, entry] : after) {
        const bool hasContent
            = !entry.id.empty() && entry.mode != Entry::submoduleMode && stampOf(newFiles.pathOf(path)) != 0;
        if (hasContent) {
            replaced[path] = before.at(path);
            replacements[path] = entry;
        } else {
            othersBefore[path] = before.at(path);
            othersAfter[path] = entry;
        }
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
        moveIntoPlace(newFiles.pathOf(path), repository.pathOf(path));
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
    // What the switch has reached so far, each with what it goes back to: first work files, then index entries.
    TreeChanges switchedFiles, restoredFiles, switchedEntries, restoredEntries;
    for (const auto &[path, entry] : after) {
        const bool fileExists = stampOf(repository.pathOf(path)) != 0 && !isFolder(repository.pathOf(path));
        const bool differsFromAfter
            = entry.id.empty() ? fileExists : std::ranges::binary_search(differing, std::string_view(path));
        if (!differsFromAfter) {
            switchedFiles[path] = entry;
            restoredFiles[path] = before.at(path);
        }
        const TrackedFile *file = findTracked(tracked, path);
        const Entry inIndex = file ? file->entry : Entry();
        if (inIndex == entry) {
            switchedEntries[path] = entry;
            restoredEntries[path] = before.at(path);
        }
    }
    switchThrough(repository, switchedFiles, restoredFiles,
                  [&](const TreeChanges &from, const TreeChanges &to, Swap how) {
                      if (how == Swap::WithWorkFiles && from != to)
                          outputOf(git(swapArguments(repository, from, to, how)));
                  });
    swapIndexEntries(repository, switchedEntries, restoredEntries);
    // An entry that comes back without its file is one that a sparse checkout leaves out.
    std::string leftOut;
    for (const auto &[path, entry] : restoredEntries) {
        if (!entry.id.empty() && switchedEntries[path].id.empty() && stampOf(repository.pathOf(path)) == 0)
            leftOut.append(path).push_back('\0');
    }
    if (!leftOut.empty())
        outputOf(repository.git({"update-index", "--skip-worktree", "-z", "--stdin"}, leftOut));
}

void removeUnfinishedSwitch(const Repository &repository) { removeFolder(waitingFolderOf(repository)); }

} // namespace stet
