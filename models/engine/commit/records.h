#pragma once

#include "engine/commit/batch.h"
#include "engine/decisions/decision.h"

namespace stet {

/// Returns the records that the DecisionStore keeps of a batch: one for each item, with the item's replacement and
/// otherwise this decision.
std::vector<DecisionRecord> recordsOf(const Batch &batch, const Decision &decision);

inline Decision committedIn(const ObjectId &commit, const QString &branch)
{
    return {.state = Decision::Committed, .branch = branch.toStdString(), .commit = commit};
}

} // namespace stet
