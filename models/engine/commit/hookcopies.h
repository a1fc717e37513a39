#pragma once

#include "engine/git/repository.h"

namespace stet {

/// Returns the absolute path of the folder in which git looks for hooks, heeding core.hooksPath.
QString hooksFolderOf(const Repository &repository);

/// Copies the user's present hooks into the scratch tree in `folder`, and returns the folder to run them from. Many
/// hooks find the project by their own path, so run from their original place they would check and change the user's
/// files.
QString placeHooks(const Repository &repository, const std::string &folder);

} // namespace stet
