#pragma once

#include "engine/base/system.h"

// File operations for the code that changes a work tree or Stet's own folder. They turn the system's errors into
// messages for the user.
namespace stet {

/// Replaces a file atomically: writes a temporary one beside it and renames that. The owner, permissions and extended
/// attributes are kept. Throws Error.
void replaceFile(const std::string &path, std::string_view bytes);

/// Does what replaceFile does with a file or symlink that is already written at `finished`, and makes any missing
/// folders.
void moveIntoPlace(const std::string &finished, const std::string &path);

/// Makes the folder if it is missing, and lets only the user enter it. Throws Error.
void makePrivateFolder(const std::string &path);
/// Removes the folder with all that it holds. Symlinks are not followed, and failures are ignored.
void removeFolder(const std::string &path) noexcept;
bool isExecutable(const std::string &path);
/// Throws Error.
void setExecutable(const std::string &path, bool isOn);
/// Is false for a symlink to a folder.
bool isFolder(const std::string &path);

/// Removes what a killed replaceFile left behind.
void removePartialWrite(const std::string &path);

/// Whether the path, which is relative to the root, or a folder on the way to it is a symlink. `plainFolder` and its
/// parents are known to be none, and are not checked again.
bool passesSymlink(const std::string &root, std::string_view path, std::string_view plainFolder = {});

} // namespace stet
