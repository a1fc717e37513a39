#pragma once

#include "engine/git/index.h"

namespace stet {

/// Whether any file from which git takes attributes, be it the repository's, the user's or the system's, may hold one
/// of the space-separated texts. It is a quick test before asking git about every path, which is slow, since most
/// repositories set none of the attributes that matter to Stet.
bool mayHaveAttributes(const Repository &repository, const std::vector<TrackedFile> &tracked, std::string_view texts);

} // namespace stet
