#include "engine/git/trees.h"

#include "engine/text/ascii.h"

namespace stet {

std::vector<TreeDifference> differences(const Repository &repository, const ObjectId &from, const ObjectId &to)
{
    if (from == to)
        return {};
    const std::string listing
        = outputOf(repository.inertGit({"diff-tree", "-r", "-z", "--raw", "--no-renames", "--ignore-submodules=none",
                                        toQString(from), toQString(to)}));
    const auto entryOf = [](std::string_view mode, std::string_view id) {
        const unsigned number = QByteArrayView(mode).toUInt(nullptr, 8);
        return number == 0 ? Entry() : Entry{number, ObjectId(id)};
    };
    const std::vector<std::string_view> fields = split(listing, '\0');
    std::vector<TreeDifference> result;
    for (std::size_t i = 0; i + 1 < fields.size(); i += 2) {
        // ":<mode> <mode> <id> <id> <status>", then the path.
        const std::vector<std::string_view> header = split(fields[i].substr(1), ' ');
        result.push_back(
            {std::string(fields[i + 1]), entryOf(header.at(0), header.at(2)), entryOf(header.at(1), header.at(3))});
    }
    return result;
}

void fetchBlobs(const Repository &repository, const TreeChanges &entries)
{
    TreeChanges missing;
    for (const auto &[path, entry] : entries) {
        if (!entry.id.empty() && entry.mode != Entry::submoduleMode && !repository.hasObject(entry.id))
            missing[path] = entry;
    }
    // Counting lines needs each blob, and a diff asks for all that it needs at once.
    if (!missing.empty())
        outputOf(repository.git({"diff-tree", "-r", "--shortstat", toQString(repository.writeTree({}, {})),
                                 toQString(repository.writeTree({}, missing))}));
}

Moves movedFiles(const Repository &repository, const ObjectId &from, const ObjectId &to, Fetching fetching)
{
    const QStringList compared = to.empty() ? QStringList{"diff-index", "--cached", toQString(from)}
                                            : QStringList{"diff-tree", "-r", toQString(from), toQString(to)};
    const QStringList arguments
        = compared + QStringList{"-M", "-l5000", "--diff-filter=R", "--name-status", "-z", "--"};
    const std::string listing = fetching == Fetching::Allowed ? outputOf(repository.git(arguments))
                                                              : run(repository.inertGit(arguments)).output;
    const std::vector<std::string_view> fields = split(listing, '\0');
    Moves moves;
    for (std::size_t i = 0; i + 2 < fields.size(); i += 3)
        moves.emplace(fields[i + 1], fields[i + 2]);
    return moves;
}

} // namespace stet
