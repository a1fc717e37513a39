#pragma once

#include "engine/base/system.h"
#include "engine/git/index.h"

namespace stet {

/// The files that a commit has otherwise than the checkout. For all others, the work files stand in, and so does what
/// the cache knows of them.
class CommitFiles {
public:
    CommitFiles() = default;
    /// `tracked` are the commit's. Those that are wanted by name are read even outside a sparse checkout. Throws Error.
    CommitFiles(const Repository &repository, const ObjectId &commit, const std::vector<TrackedFile> &tracked,
                const std::vector<std::string> &wanted);

    /// Null where the work file stands in, or is untracked and so the user's own.
    const FileContent *find(const std::string &path) const;
    bool hasOtherAttributes() const;

private:
    std::map<std::string, FileContent> m_files;
};

/// As `filesOf`. Those that the checkout has alike but leaves out of the work tree are marked so, unless they are
/// wanted by name.
std::vector<TrackedFile> filesWithinSparseCheckout(const Repository &repository, const ObjectId &commit,
                                                   const std::vector<std::string> &wanted);

} // namespace stet
