#pragma once

#include "engine/git/repository.h"
#include "engine/links/finding.h"

namespace stet {

/// A message is read as this file would be, so that what stands in backticks or is indented counts as code.
constexpr std::string_view commitMessagePath = "COMMIT_EDITMSG.md";

/// The message with those lines emptied that git will strip, that git wrote itself, or that name people.
std::string ownWordsOf(std::string_view message, const Repository &repository);

/// A typo that some line names together with its correction is what the message is about.
void dropNamedWithCorrection(std::vector<Finding> &findings, std::string_view message);

} // namespace stet
