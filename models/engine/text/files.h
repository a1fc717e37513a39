#pragma once

#include <cstdint>
#include <string>

// Reads and writes files by byte paths, which Qt's file classes cannot hold unless they are UTF-8.
namespace stet {

struct FileContent {
    enum class Status { Read, Missing, NotRegular, TooLarge, Unreadable };

    Status status = Status::Missing;
    std::string bytes;
    /// The system's words, when unreadable.
    std::string error;
    /// Changes when the file does.
    std::uint64_t stamp = 0;

    bool wasRead() const { return status == Status::Read; }
};

/// Never follows a symlink at the path itself. `buffer` lends its memory to the result.
FileContent readFile(const std::string &path, std::size_t sizeLimit = SIZE_MAX, std::string buffer = {});

/// The stamp that readFile would give; zero for a missing file.
std::uint64_t stampOf(const std::string &path);

/// Writes beside the file and renames, keeping its owner and permissions. Throws Error.
void replaceFile(const std::string &path, std::string_view bytes);

/// Removes what a killed replaceFile left behind.
void removePartialWrite(const std::string &path);

/// Whether the path below the root, or a folder on the way to it, is a symlink.
bool passesSymlink(const std::string &root, std::string_view path);

} // namespace stet
