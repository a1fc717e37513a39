#pragma once

#include "engine/commit/batch.h"
#include "engine/git/repository.h"

#include <stop_token>

namespace stet {

/// Splits a batch for `git rebase --autosquash`. The first part, which may be empty, keeps the batch's message and has
/// the fixes of lines that are public or somebody else's. Each other one is a `fixup!` of one of the user's unpushed
/// commits. Throws Error if there is no such part, or Cancelled.
std::vector<Batch> splitIntoFixups(const Repository &repository, Batch batch, const std::stop_token &stop);

} // namespace stet
