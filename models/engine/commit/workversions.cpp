#include "engine/commit/workversions.h"

#include "engine/text/files.h"

#include <filesystem>
#include <set>

namespace stet {

namespace {

std::string filteredFolderOf(const Repository &repository) { return repository.stetFolder() + "/filtered/"; }

} // namespace

ObjectId keepWorkVersion(const Repository &repository, std::string_view bytes, bool isFiltered)
{
    if (!isFiltered)
        return repository.writeBlob(bytes);
    ObjectId id = hashOf(bytes);
    makePrivateFolder(filteredFolderOf(repository));
    replaceFile(filteredFolderOf(repository) + id, bytes);
    return id;
}

bool isFilteredVersion(const Repository &repository, const ObjectId &id)
{
    return !id.empty() && !id.contains('/') && stampOf(filteredFolderOf(repository) + id) != 0;
}

bool hasWorkVersion(const Repository &repository, const ObjectId &id)
{
    return repository.hasObject(id) || isFilteredVersion(repository, id);
}

std::string workVersion(const Repository &repository, const ObjectId &id)
{
    if (isFilteredVersion(repository, id)) {
        if (FileContent kept = readFile(filteredFolderOf(repository) + id); hashOf(kept.bytes) == id)
            return std::move(kept.bytes);
    }
    return repository.blob(id, true);
}

void pruneWorkVersions(const Repository &repository, const Journal &journal)
{
    std::set<ObjectId> named;
    for (const auto &[before, after] : journal.files)
        named.insert({before.work, after.work});
    std::error_code none;
    for (const auto &entry : std::filesystem::directory_iterator(filteredFolderOf(repository), none)) {
        if (!named.contains(entry.path().filename()))
            std::filesystem::remove(entry, none);
    }
}

} // namespace stet
