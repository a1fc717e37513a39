#pragma once

#include "engine/commit/placement.h"
#include "engine/commit/request.h"

namespace stet {

/// Returns a hash of everything that decides which commits are planned: the request, the references, and the fixes as
/// they are placed in HEAD. It leaves out the messages of new commits, which are cheap to write again, and the options
/// that act only when the commits are made. An input that is added to the Planner has to be added here.
std::string fingerprintOfPlanInputs(const Repository &repository, const CommitRequest &request,
                                    const Placement &placement, const QStringList &placementNotes);

} // namespace stet
