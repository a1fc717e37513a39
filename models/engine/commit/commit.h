#pragma once

#include "engine/commit/plan.h"

// The one path by which the window and the command line change a repository. Each throws Error or
// Cancelled, and has then changed nothing.
namespace stet {

/// With a plan that was shown, does just that, or throws PlanOutdated. Saves where the fixes went.
CommitOutcome commit(const Repository &repository, const CommitRequest &request, const CommitObserver &observer = {},
                     const Plan *shown = nullptr);

/// Takes back the last batch, and says what it did; empty if there is none. With an id, takes back no other.
QString undoLastBatch(const Repository &repository, const CommitObserver &observer = {}, const QString &batchId = {});

/// The plan's commits as a series of patches for `git am`.
std::string mailbox(const Repository &repository, const Plan &plan, const CommitOptions &options);

} // namespace stet
