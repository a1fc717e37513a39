#pragma once

#include "engine/incoming/proposals.h"

namespace stet {

/// Markdown for the branch's author, in English: what was left and why, what was taken with other words, and where the
/// same words still stand. `decisions` has one for each proposal.
QString replyTo(const Proposals &proposals, std::span<const Decision> decisions);

} // namespace stet
