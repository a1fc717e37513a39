#pragma once

#include "engine/commit/branch.h"
#include "engine/decisions/decision.h"

// Markdown for the description of a pull request. In English, as commit messages are.
namespace stet {

/// A span in which no text of one line is taken for markup, a link or a mention.
QString asMarkdownCode(const QString &text);

/// The corrections and renames with their counts, and those of the rejections that a reader of the diff would ask
/// about.
QString markdownSummary(const Batch &batch, const std::vector<DecisionRecord> &records = {},
                        const QString &branch = {});

/// Of Stet's commits at the tip, or of all that are in HEAD and not in `since`. Throws Error if there are none.
QString summaryOfBranch(const Repository &repository, const QString &since = {});

} // namespace stet
