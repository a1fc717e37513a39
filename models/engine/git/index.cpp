#include "engine/git/index.h"

#include "engine/base/system.h"

#include "engine/text/ascii.h"

#include <QTemporaryDir>

namespace stet {

namespace {

/// A two-tree merge keeps every entry that neither tree names.
QStringList mergeArguments(const Repository &repository, const TreeChanges &before, const TreeChanges &after, Swap how)
{
    QStringList arguments{"read-tree", "-m", "--no-recurse-submodules"};
    arguments += how == Swap::IndexOnly ? QStringList{"-i", "--no-sparse-checkout"} : QStringList{"-u"};
    if (how == Swap::TrialWithWorkFiles)
        arguments << "--dry-run";
    return arguments << toQString(repository.writeTree({}, before)) << toQString(repository.writeTree({}, after));
}

} // namespace

std::vector<TrackedFile> trackedFiles(const Repository &repository)
{
    const std::string listing = outputOf(repository.inertGit({"ls-files", "--stage", "-t", "--sparse", "-z"}));
    std::vector<TrackedFile> files;
    for (const std::string_view row : split(listing, '\0')) {
        // "H 100644 <id> 0\t<path>"
        const std::size_t tab = row.find('\t');
        const std::string_view path = row.substr(tab + 1);
        if (files.empty() || files.back().path != path) {
            const Entry entry{QByteArrayView(row.substr(2, 6)).toUInt(nullptr, 8), ObjectId(slice(row, 9, tab - 2))};
            files.push_back({std::string(path), entry, row[0] == 'S', row[tab - 1] != '0'});
        }
    }
    return files;
}

const TrackedFile *findTracked(const std::vector<TrackedFile> &files, std::string_view path)
{
    const auto found = std::ranges::lower_bound(files, path, {}, &TrackedFile::path);
    return found != files.end() && found->path == path ? &*found : nullptr;
}

std::vector<std::string> untrackedFiles(const Repository &repository)
{
    const std::string listing = outputOf(repository.inertGit({"ls-files", "--others", "--exclude-standard", "-z"}));
    const auto paths = split(listing, '\0');
    return {paths.begin(), paths.end()};
}

std::set<std::string> changedFiles(const Repository &repository)
{
    std::set<std::string> paths;
    for (QStringList arguments : {QStringList{"diff-files"}, QStringList{"diff-index", "--cached", "HEAD"}}) {
        const std::string changed
            = run(repository.inertGit(arguments << "--name-only" << "-z" << "--ignore-submodules" << "--")).output;
        for (const std::string_view path : split(changed, '\0'))
            paths.emplace(path);
    }
    return paths;
}

void restoreSwapped(const Repository &repository, const TreeChanges &before, const TreeChanges &after)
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
        const bool holdsOther = entry.id.empty() ? stampOf(repository.pathOf(path)) != 0
                                                 : std::ranges::binary_search(differing, std::string_view(path));
        if (!holdsOther) {
            written[path] = entry;
            unwritten[path] = before.at(path);
        }
        if (const TrackedFile *file = findTracked(tracked, path); (file ? file->entry : Entry()) == entry) {
            staged[path] = entry;
            unstaged[path] = before.at(path);
        }
    }
    outputOf(git(mergeArguments(repository, written, unwritten, Swap::WithWorkFiles)));
    swapIndexEntries(repository, staged, unstaged);
}

void swapIndexEntries(const Repository &repository, const TreeChanges &before, const TreeChanges &after, Swap how)
{
    if (before == after)
        return;
    // A lower-case letter marks assume-unchanged, and an S skip-worktree.
    std::map<QString, std::string> flagged;
    const std::string listing = outputOf(repository.inertGit({"ls-files", "-v", "--sparse", "-z"}));
    for (const std::string_view row : split(listing, '\0')) {
        const auto entry = row[0] == 'H' ? after.end() : after.find(std::string(row.substr(2)));
        if (entry == after.end() || entry->second.id.empty())
            continue;
        if (isLower(row[0]))
            flagged["--assume-unchanged"] += entry->first + '\0';
        if (toLower(row[0]) == 's' && how == Swap::IndexOnly)
            flagged["--skip-worktree"] += entry->first + '\0';
    }
    outputOf(repository.git(mergeArguments(repository, before, after, how)));
    for (const auto &[flag, paths] : flagged)
        outputOf(repository.git({"update-index", flag, "-z", "--stdin"}, paths));
}

} // namespace stet
