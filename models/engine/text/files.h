#pragma once

#include "engine/base/system.h"

namespace stet {

/// Writes beside the file and renames, keeping its owner and permissions. Throws Error.
void replaceFile(const std::string &path, std::string_view bytes);

/// Removes what a killed replaceFile left behind.
void removePartialWrite(const std::string &path);

/// Whether the path below the root, or a folder on the way to it, is a symlink.
bool passesSymlink(const std::string &root, std::string_view path);

} // namespace stet
