#pragma once

#include "engine/base/system.h"
#include "engine/git/index.h"

namespace stet {

/// The files that a commit has otherwise than the checkout. For all others, the work files stand in, and so does what
/// the cache knows of them.
class CommitFiles {
public:
    CommitFiles() = default;
    /// `tracked` are the commit's. Throws Error.
    CommitFiles(const Repository &repository, const ObjectId &commit, const std::vector<TrackedFile> &tracked);

    /// Null where the work file stands in, or is untracked and so the user's own.
    const FileContent *find(const std::string &path) const;
    bool hasOtherAttributes() const;

private:
    std::map<std::string, FileContent> m_files;
};

/// As `filesOf`, and those that the checkout has alike but leaves out of the work tree are marked so.
std::vector<TrackedFile> filesWithinSparseCheckout(const Repository &repository, const ObjectId &commit);

} // namespace stet
