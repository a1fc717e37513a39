#include "engine/git/index.h"

#include "engine/text/ascii.h"

namespace stet {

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

void forEachSetAttribute(const Repository &repository, const std::vector<std::string_view> &paths,
                         const QStringList &names, const std::function<void(std::string_view, std::string_view)> &visit)
{
    std::string input;
    for (const std::string_view path : paths)
        input.append(path).push_back('\0');
    const std::string output = outputOf(repository.inertGit(QStringList{"check-attr", "-z", "--stdin"} + names, input));
    for (std::size_t begin = 0; begin < output.size();) {
        const auto nextField = [&] {
            const std::size_t end = findOrEnd(output, '\0', begin);
            return slice(output, std::exchange(begin, end + 1), end);
        };
        const std::string_view path = nextField();
        const std::string_view name = nextField();
        if (!isAmong(nextField(), "unspecified unset false"))
            visit(path, name);
    }
}

std::map<std::string, StagedChange> stagedChanges(const Repository &repository, const ObjectId &commit)
{
    // Git knows the empty tree without having it stored.
    const QString base = commit.empty() ? "4b825dc642cb6eb9a060e54bf8d69288fbee4904" : toQString(commit);
    const std::string listing
        = outputOf(repository.inertGit({"diff-index", "--cached", "--raw", "-M", "-z", base, "--"}));
    const auto idIn
        = [](std::string_view field) { return field.find_first_not_of('0') == npos ? ObjectId() : ObjectId(field); };
    const std::vector<std::string_view> fields = split(listing, '\0');
    std::map<std::string, StagedChange> changes;
    for (std::size_t i = 0; i < fields.size(); ++i) {
        // ":<mode> <mode> <id> <id> <status>", then one path, or two for a rename.
        const std::vector<std::string_view> header = split(fields[i], ' ');
        i += header.at(4).starts_with('R') ? 2 : 1;
        changes[std::string(fields.at(i))] = {idIn(header[2]), idIn(header[3])};
    }
    return changes;
}

void swapIndexEntries(const Repository &repository, const TreeChanges &before, const TreeChanges &after)
{
    if (before == after)
        return;
    // A two-tree merge keeps every entry that neither tree names.
    outputOf(repository.git({"read-tree", "-m", "-i", "--no-sparse-checkout", "--no-recurse-submodules",
                             toQString(repository.writeTree({}, before)), toQString(repository.writeTree({}, after))}));
}

} // namespace stet
