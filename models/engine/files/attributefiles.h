#pragma once

#include "engine/git/index.h"

namespace stet {

/// Whether any file from which git takes attributes may hold one of the space-separated texts: the repository's, the
/// user's or the system's. Asking git about every path takes a while, and most have none of those that Stet heeds.
bool mayHaveAttributes(const Repository &repository, const std::vector<TrackedFile> &tracked, std::string_view texts);

} // namespace stet
