#pragma once

#include <cstdint>
#include <string>
#include <system_error>
#include <vector>

// Every call to the operating system that neither Qt nor the standard library makes for Stet. A port
// starts here. Paths are bytes, which Qt's file classes cannot hold unless they are UTF-8.
namespace stet {

struct FileContent {
    enum class Status { Read, Missing, NotRegular, TooLarge, Unreadable };

    Status status = Status::Missing;
    std::string bytes;
    /// The system's words, when unreadable.
    std::string error;

    bool wasRead() const { return status == Status::Read; }
};

/// Never follows a symlink at the path itself. `buffer` lends its memory to the result.
FileContent readFile(const std::string &path, std::size_t sizeLimit = SIZE_MAX, std::string buffer = {});
/// Changes when the file does; zero for a missing file.
std::uint64_t stampOf(const std::string &path);

struct FileStamp {
    /// Zero if the file is missing, or so fresh that the next edit could leave its times as they are.
    std::uint64_t value = 0;
    /// In nanoseconds.
    std::int64_t changedAt = 0;
};
FileStamp settledStampOf(const std::string &path);

/// Gives the same for many files of one folder sooner, since the system then need not walk the whole path each time.
class FolderStamps {
public:
    explicit FolderStamps(const std::string &folder);
    ~FolderStamps();
    FolderStamps(const FolderStamps &) = delete;
    FolderStamps &operator=(const FolderStamps &) = delete;

    FileStamp of(const char *fileName) const;

private:
    int m_folder;
};

/// Of the build of this program and of its libraries.
std::uint64_t identityOfProgram();
unsigned userId();

bool mayWrite(const std::string &path);

/// Writes `partial` and renames it to `path`, keeping that file's owner, permissions and extended attributes. The
/// error is `operation_canceled` if the file was saved meanwhile.
std::error_code writeAndRename(const std::string &partial, const std::string &path, std::string_view bytes);
/// Renames a finished file to `path` and keeps the same, but for whether the file is executable.
std::error_code renameOver(const std::string &finished, const std::string &path);
/// Past a limit on file size, a write then fails and can be rolled back, where it would kill the process.
void surviveOversizedWrites();

/// A lock that the system lets go when its process ends, so that no crash leaves it behind.
class FileLock {
public:
    explicit FileLock(const std::string &path);
    ~FileLock();
    FileLock(const FileLock &) = delete;
    FileLock &operator=(const FileLock &) = delete;

    bool isOpen() const { return m_file >= 0; }
    bool tryLock() const;

private:
    int m_file;
};

/// The process and all that it has started, as far as the system tells.
std::vector<std::int64_t> processTree(std::int64_t root);
enum class Ending : std::uint8_t { Ask, Force };
/// With the group of each that leads one.
void endProcesses(const std::vector<std::int64_t> &processes, Ending how);

/// While one exists, a signal to end Stet waits, so that a child can be ended first. It strikes when the last goes.
class DeferredEnding {
public:
    DeferredEnding();
    ~DeferredEnding();
    DeferredEnding(const DeferredEnding &) = delete;
    DeferredEnding &operator=(const DeferredEnding &) = delete;

    static bool isAsked();
};

enum class Stream : std::uint8_t { Output, Errors };
bool isTerminal(Stream stream);

void *allocateInHugePages(std::size_t bytes);
void freeHugePages(void *memory, std::size_t bytes) noexcept;
/// Keeps freed memory for the next file, where the C library would return it and fault it in again.
void keepFreedMemory();
/// For the end of a pass: the next one's blocks have other sizes and threads, and would not fill the holes.
void returnFreedMemory();
/// Only for a part of a file that is mapped for reading. What is used again is read again.
void dropMappedPages(std::string_view mapped);

/// As `contains`, but several times faster on a long text.
bool containsBytes(std::string_view text, std::string_view bytes);

} // namespace stet
