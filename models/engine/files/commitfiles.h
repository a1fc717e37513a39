#pragma once

#include "engine/base/system.h"
#include "engine/git/index.h"

namespace stet {

/// Lets a scan check a commit that is not checked out, as the pre-push hook does. It holds the commit's version of only
/// those files that differ from the work tree. All others are read from the work tree, so their cached results still
/// apply.
class CommitFiles {
public:
    CommitFiles() = default;
    /// `tracked` are the commit's files. The `wanted` ones, which the user has named, are read even if a sparse
    /// checkout omits them. Throws Error.
    CommitFiles(const Repository &repository, const ObjectId &commit, const std::vector<TrackedFile> &tracked,
                const std::vector<std::string> &wanted);

    /// Returns the commit's version of a file, which has the status Missing if the commit lacks it. Null if the file in
    /// the work tree is to be read, because it is the same or is untracked.
    const FileContent *find(const std::string &path) const;
    /// Whether a .gitattributes file differs, so that attributes have to come from the commit.
    bool hasOtherAttributes() const;

private:
    std::map<std::string, FileContent> m_files;
};

/// Returns the commit's files, as `filesOf` does. It sets `skipsWorkTree` on those that are the same in the index but
/// that a sparse checkout omits, unless they are `wanted`.
std::vector<TrackedFile> filesWithinSparseCheckout(const Repository &repository, const ObjectId &commit,
                                                   const std::vector<std::string> &wanted);

} // namespace stet
