#pragma once

#include "engine/incoming/proposals.h"

// The labels that the window shows for the changes of somebody else's branch.
namespace stet {

QString labelOf(Difference::Class kind);
/// The proposal's most serious change as "old → new", or the file's path if the change concerns the whole file.
QString titleOf(const Incoming &incoming, const Proposal &proposal);

} // namespace stet
