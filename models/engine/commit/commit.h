#pragma once

#include "engine/commit/plan.h"

// The one path by which the window and the command line change a repository. Each throws Error or
// Cancelled, and has then changed nothing.
namespace stet {

/// Carries out the request, and records in the store where its fixes went. If the user was shown a plan, this does
/// exactly that or throws PlanOutdated.
CommitOutcome commit(const Repository &repository, const CommitRequest &request, const CommitObserver &observer = {},
                     const Plan *shown = nullptr);

/// Takes back the last batch, and returns a sentence on what it did, or nothing if there is no batch. If an id is
/// given, it takes back no other batch than that one.
QString undoLastBatch(const Repository &repository, const CommitObserver &observer = {}, const QString &batchId = {});

/// Returns the plan's commits as a series of patches for `git am`.
std::string mailbox(const Repository &repository, const Plan &plan, const CommitOptions &options);

} // namespace stet
