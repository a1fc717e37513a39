#pragma once

#include "engine/git/repository.h"
#include "engine/links/finding.h"

// Prepares a commit message for a scan, and filters its findings.
namespace stet {

/// A message is scanned as a file of this name. It is Markdown, so what is in backticks or indented counts as code.
constexpr std::string_view commitMessagePath = "COMMIT_EDITMSG.md";

/// The message with only the lines that its author has worded. Comments that git will strip, lines that git wrote, and
/// trailers that name people are emptied, so that line numbers stay the same.
std::string authoredTextOf(std::string_view message, const Repository &repository);

/// Drops each typo that shares a line with its correction, as in "Change `teh` to `the`": the message is about it.
void dropNamedWithCorrection(std::vector<Finding> &findings, std::string_view message);

} // namespace stet
