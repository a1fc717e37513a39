#pragma once

#include "engine/commit/plan.h"
#include "engine/commit/previewfile.h"

namespace stet {

/// Read from the commit's own tree, so that it shows what will be committed, whatever put it there.
std::vector<PreviewFile> previewOf(const Repository &repository, const PlannedCommit &commit,
                                   const std::stop_token &stop = {});

/// Fills in what the dialog needs to tell what is still wrong in the commit's files: the line limit and the old names.
void addLeftovers(const Repository &repository, const PlannedCommit &commit, std::vector<PreviewFile> &files);

} // namespace stet
