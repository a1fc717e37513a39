#pragma once

#include "engine/incoming/proposals.h"

// How the window names the changes of somebody else's branch.
namespace stet {

QString labelOf(Difference::Class kind);
/// "old → new" of its gravest change, or the name of its file if it concerns all of that.
QString titleOf(const Incoming &incoming, const Proposal &proposal);

} // namespace stet
