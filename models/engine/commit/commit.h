#pragma once

#include "engine/commit/request.h"

// The one path by which the window and the command line change a repository. Each throws Error or
// Cancelled, and has then changed nothing.
namespace stet {

CommitOutcome commit(const Repository &repository, const CommitRequest &request, const CommitObserver &observer = {});

/// Throws Error if the name is not valid or is taken.
void checkNewBranch(const Repository &repository, const QString &name);

/// The parts as a series of patches for `git am`.
std::string mailbox(const Repository &repository, const CommitRequest &request);

/// Takes back the last batch, and says what it did; empty if there is none.
QString undoLastBatch(const Repository &repository, const CommitObserver &observer = {});
bool hasBatchToUndo(const Repository &repository);

} // namespace stet
