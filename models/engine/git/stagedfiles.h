#pragma once

#include "engine/git/index.h"
#include "engine/text/files.h"

namespace stet {

/// Files as git checks them out, through their filters, in a private folder apart from the user's files.
class StagedFiles {
public:
    enum class Scope : std::uint8_t { All, WithinSparseCheckout };

    /// The changes that the index is about to get say which attributes hold. Makes the folder, and writes
    /// those of `paths` that are files or links there. Throws Error.
    StagedFiles(const Repository &repository, const TreeChanges &changes, const std::vector<std::string> &paths,
                std::string folder, Scope scope);
    ~StagedFiles() { removeFolder(m_folder); }
    Q_DISABLE_COPY_MOVE(StagedFiles)

    std::string pathOf(const std::string &path) const { return m_folder + "/files/" + path; }

private:
    void write(const Repository &repository, const TreeChanges &changes, const std::vector<std::string> &paths,
               Scope scope) const;

    std::string m_folder;
};

/// The bytes that git would check out for a blob, once the index has these changes.
std::string workFormOf(const Repository &repository, const std::string &path, const ObjectId &blob,
                       TreeChanges changes = {});

/// The blob that `git add` would make of a work file with these bytes. `staged` is the file's blob in the index.
ObjectId storedFormOf(const Repository &repository, const std::string &path, const std::string &bytes,
                      const ObjectId &staged);

} // namespace stet
