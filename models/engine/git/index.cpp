#include "engine/git/index.h"

#include "engine/text/ascii.h"

namespace stet {

QStringList swapArguments(const Repository &repository, const TreeChanges &before, const TreeChanges &after, Swap how)
{
    QStringList arguments{"read-tree", "-m", "--no-recurse-submodules"};
    arguments += how == Swap::IndexOnly ? QStringList{"-i", "--no-sparse-checkout"} : QStringList{"-u"};
    if (how == Swap::TrialWithWorkFiles)
        arguments << "--dry-run";
    return arguments << toQString(repository.writeTree({}, before)) << toQString(repository.writeTree({}, after));
}

std::vector<TrackedFile> trackedFiles(const Repository &repository)
{
    const std::string listing = outputOf(repository.inertGit({"ls-files", "--stage", "-t", "--sparse", "-z"}));
    const std::vector<std::string_view> rows = split(listing, '\0');
    std::vector<TrackedFile> files;
    files.reserve(rows.size());
    for (const std::string_view row : rows) {
        // "H 100644 <id> 0\t<path>"
        const std::size_t tab = row.find('\t');
        const std::string_view path = row.substr(tab + 1);
        // A conflicted file has a row for each stage.
        if (!files.empty() && files.back().path == path)
            continue;
        const char status = row[0];
        const char stage = row[tab - 1];
        const Entry entry{QByteArrayView(row.substr(2, 6)).toUInt(nullptr, 8), ObjectId(slice(row, 9, tab - 2))};
        files.push_back(
            {.path = std::string(path), .entry = entry, .skipsWorkTree = status == 'S', .isConflicted = stage != '0'});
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
    // Git runs the clean filter on a file that is as new as the index, to see whether it has changed. A scan must not
    // run programs that the repository names, so every filter setting is overridden with an empty value.
    QStringList withoutFilters;
    const std::string settings
        = run(repository.inertGit({"config", "-z", "--name-only", "--get-regexp", "^filter\\."})).output;
    for (const std::string_view name : split(settings, '\0'))
        withoutFilters << "--config-env=" + toQString(name) + "=STET_NOTHING";

    std::set<std::string> paths;
    for (const QStringList &arguments : {QStringList{"diff-files"}, QStringList{"diff-index", "--cached", "HEAD"}}) {
        Command command = repository.inertGit(withoutFilters + arguments
                                              + QStringList{"--name-only", "-z", "--ignore-submodules", "--"});
        command.environment += Environment{{"STET_NOTHING", ""}};
        const std::string changed = run(command).output;
        for (const std::string_view path : split(changed, '\0'))
            paths.emplace(path);
    }
    return paths;
}

void swapIndexEntries(const Repository &repository, const TreeChanges &before, const TreeChanges &after, Swap how)
{
    if (before == after)
        return;
    // `git read-tree` drops the flags of the entries that it replaces, so they are noted first and set again
    // afterwards. In the listing, H means no flag, S skip-worktree, and a lower-case letter assume-unchanged.
    std::map<QString, std::string> pathsByFlag;
    const std::string listing = outputOf(repository.inertGit({"ls-files", "-v", "--sparse", "-z"}));
    for (const std::string_view row : split(listing, '\0')) {
        const auto entry = row[0] == 'H' ? after.end() : after.find(std::string(row.substr(2)));
        if (entry == after.end() || entry->second.id.empty())
            continue;
        if (isLower(row[0]))
            pathsByFlag["--assume-unchanged"] += entry->first + '\0';
        if (toLower(row[0]) == 's' && how == Swap::IndexOnly)
            pathsByFlag["--skip-worktree"] += entry->first + '\0';
    }
    outputOf(repository.git(swapArguments(repository, before, after, how)));
    for (const auto &[flag, paths] : pathsByFlag)
        outputOf(repository.git({"update-index", flag, "-z", "--stdin"}, paths));
}

} // namespace stet
