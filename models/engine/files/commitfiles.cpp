#include "engine/files/commitfiles.h"

#include "engine/git/changes.h"
#include "engine/text/paths.h"

namespace stet {

CommitFiles::CommitFiles(const Repository &repository, const ObjectId &commit, const std::vector<TrackedFile> &tracked,
                         const std::vector<std::string> &wanted)
{
    std::set<std::string> paths = changedFiles(repository);
    for (const auto &[path, change] : changesSince(repository, commit, {}, true))
        paths.insert({path, change.oldPath});
    for (const std::string &path : wanted) {
        if (stampOf(repository.pathOf(path)) == 0)
            paths.insert(path);
    }
    for (const std::string &path : paths) {
        const TrackedFile *file = findTracked(tracked, path);
        m_files[path] = file && file->entry.isRegular()
            ? FileContent{FileContent::Status::Read, repository.blob(file->entry.id, true)}
            : FileContent();
    }
}

const FileContent *CommitFiles::find(const std::string &path) const
{
    const auto found = m_files.find(path);
    return found == m_files.end() ? nullptr : &found->second;
}

bool CommitFiles::hasOtherAttributes() const
{
    return std::ranges::any_of(std::views::keys(m_files),
                               [](const auto &path) { return fileNameOf(path) == ".gitattributes"; });
}

std::vector<TrackedFile> filesWithinSparseCheckout(const Repository &repository, const ObjectId &commit,
                                                   const std::vector<std::string> &wanted)
{
    const std::set<std::string_view> named(wanted.begin(), wanted.end());
    const std::vector<TrackedFile> inIndex = trackedFiles(repository);
    std::vector<TrackedFile> files = filesOf(repository, commit);
    for (TrackedFile &file : files) {
        const TrackedFile *staged = findTracked(inIndex, file.path);
        file.skipsWorkTree
            = staged && staged->skipsWorkTree && staged->entry == file.entry && !named.contains(file.path);
    }
    return files;
}

} // namespace stet
