#pragma once

#include "engine/commit/journal.h"

// Works out how to revert a batch in files that the user may have edited since, keeping those edits. Undo and crash
// recovery use it. It writes objects, but changes neither the index nor a work file.
namespace stet {

/// The changes to the work files and the index that revert a batch.
struct Reversal {
    enum Kind : std::uint8_t { OfInterrupted, OfFinished };

    /// Only the files that change. A file's work version and its index entry are separate elements.
    std::vector<Journal::File> files;
    /// The paths with a version that cannot be reverted. Such a version stays as it is.
    QStringList incomplete;
};

/// A change that a batch has made to one version of a file.
struct PastChange {
    ObjectId was;
    ObjectId became;
    /// Whether it consists only of Stet's fixes, which can be reverted word by word without a merge.
    bool isOwn = true;
};

/// Returns the version `now` with the change reverted. Returns nothing if later edits conflict with that, or if git has
/// pruned a version that is needed.
std::optional<ObjectId> withChangeReverted(const Repository &repository, const std::string &path,
                                           const PastChange &change, const ObjectId &now);

/// For a finished batch, this also follows the files that the user has moved since.
Reversal reversalOf(const Repository &repository, const Journal &journal, Reversal::Kind kind);

/// Returns the tree of `tip` with the changes of the batch's commit `made` reverted, as `git revert` would. Adds the
/// paths that conflict to `incomplete`.
ObjectId revertedTree(const Repository &repository, const Journal &journal, const ObjectId &made, const ObjectId &tip,
                      QStringList &incomplete);

} // namespace stet
