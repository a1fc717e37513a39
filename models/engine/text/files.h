#pragma once

#include "engine/base/system.h"

namespace stet {

/// Writes beside the file and renames, keeping its owner, permissions and extended attributes. Throws Error.
void replaceFile(const std::string &path, std::string_view bytes);

/// The same with a file or link that is written already. Makes the folders that are missing.
void moveIntoPlace(const std::string &finished, const std::string &path);

/// One that only the user can enter, whether or not it was there. Throws Error.
void makePrivateFolder(const std::string &path);
/// With all that it holds, and never through a symlink.
void removeFolder(const std::string &path) noexcept;
bool isExecutable(const std::string &path);
/// Throws Error.
void setExecutable(const std::string &path, bool isOn);
/// Not a symlink to one.
bool isFolder(const std::string &path);

/// Removes what a killed replaceFile left behind.
void removePartialWrite(const std::string &path);

/// Whether the path below the root, or a folder on the way to it, is a symlink. `plainFolder` is known to pass none.
bool passesSymlink(const std::string &root, std::string_view path, std::string_view plainFolder = {});

} // namespace stet
