#pragma once

#include "engine/commit/journal.h"

namespace stet {

/// What takes a batch's files back from their state now, keeping the edits made since.
struct Reversal {
    enum Kind : std::uint8_t { OfInterrupted, OfFinished };

    /// Only those that change.
    std::vector<Journal::File> files;
    /// The paths that cannot be taken back whole, and of which nothing is.
    QStringList incomplete;
};

/// A change that a batch has made to one version of a file.
struct PastChange {
    ObjectId was;
    ObjectId became;
    /// It consists of Stet's fixes, which can be taken back word by word.
    bool isOwn = true;
};

/// The version `now` without the change. Nothing if the two conflict, or the earlier version has been pruned.
std::optional<ObjectId> takenBack(const Repository &repository, const std::string &path, const PastChange &change,
                                  const ObjectId &now);

/// Of a finished batch, it follows the files that the user has moved.
Reversal reversalOf(const Repository &repository, const Journal &journal, Reversal::Kind kind);

/// The tree of `tip` without what the batch's commit `made` changed. Adds to `incomplete` as above.
ObjectId revertedTree(const Repository &repository, const Journal &journal, const ObjectId &made, const ObjectId &tip,
                      QStringList &incomplete);

} // namespace stet
