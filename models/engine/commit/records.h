#pragma once

#include "engine/commit/batch.h"
#include "engine/decisions/decision.h"

namespace stet {

/// What the store is to remember of a batch: each item with its replacement, and the rest of this decision.
std::vector<DecisionRecord> recordsOf(const Batch &batch, const Decision &decision);

inline Decision committedIn(const ObjectId &commit, const QString &branch)
{
    return {.state = Decision::Committed, .branch = branch.toStdString(), .commit = commit};
}

} // namespace stet
