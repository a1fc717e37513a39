#pragma once

#include "engine/git/repository.h"

namespace stet {

QString hooksFolderOf(const Repository &repository);

/// Gives a scratch tree the user's hooks as they are now, and returns their folder there. Many hooks find the project
/// by their own path, and would otherwise check and change the user's files.
QString placeHooks(const Repository &repository, const std::string &folder);

} // namespace stet
