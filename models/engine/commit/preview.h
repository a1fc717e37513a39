#pragma once

#include "engine/commit/plan.h"
#include "engine/commit/previewfile.h"

// Turns a planned commit into the data that the commit dialog shows.
namespace stet {

/// Returns the commit's changes, file by file. They are read from the commit's own tree, so that they show exactly what
/// will be committed, including a formatter's changes.
std::vector<PreviewFile> previewOf(const Repository &repository, const PlannedCommit &commit,
                                   const std::stop_token &stop = {});

/// Fills in what the dialog needs to tell what is still wrong in the commit's files: the line limit and the old names.
void addLeftovers(const Repository &repository, const PlannedCommit &commit, std::vector<PreviewFile> &files);

} // namespace stet
