#pragma once

#include "engine/git/index.h"
#include "engine/text/files.h"

namespace stet {

/// A checkout of some files into a private folder, which is removed with this object. Git applies its filters and
/// line-end conversions as it would in the work tree, but the user's files and index are not touched.
class TemporaryCheckout {
public:
    enum class Scope : std::uint8_t { All, WithinSparseCheckout };

    /// Makes the folder, and checks out there those of `paths` that are files or links. `changes` has their entries,
    /// and any other change that the index is about to get, since a changed .gitattributes affects the result. Throws
    /// Error.
    TemporaryCheckout(const Repository &repository, const TreeChanges &changes, const std::vector<std::string> &paths,
                      std::string folder, Scope scope);
    ~TemporaryCheckout() { removeFolder(m_folder); }
    Q_DISABLE_COPY_MOVE(TemporaryCheckout)

    std::string pathOf(const std::string &path) const { return m_folder + "/files/" + path; }

private:
    void write(const Repository &repository, const TreeChanges &changes, const std::vector<std::string> &paths,
               Scope scope) const;

    std::string m_folder;
};

/// Returns the bytes that git would write to the work tree for a blob, once the index has these changes.
std::string workFormOf(const Repository &repository, const std::string &path, const ObjectId &blob,
                       TreeChanges changes = {});

/// Writes and returns the blob that `git add` would make of a work file with these bytes. `staged` is the file's
/// present blob in the index.
ObjectId storedFormOf(const Repository &repository, const std::string &path, const std::string &bytes,
                      const ObjectId &staged);

} // namespace stet
