#pragma once

#include "engine/incoming/proposals.h"

namespace stet {

/// Returns a reply to the branch's author, in English Markdown. It says what was left out and why, what was taken with
/// other words, and where the same misspellings still stand. `decisions` has one for each proposal.
QString replyTo(const Proposals &proposals, std::span<const Decision> decisions);

} // namespace stet
