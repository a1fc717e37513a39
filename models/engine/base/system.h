#pragma once

#include <cstdint>
#include <string>
#include <system_error>
#include <vector>

// All of Stet's direct calls to the operating system, for what neither Qt nor the standard library offers. A port to
// another system starts here. Paths are bytes, which Qt's file classes cannot hold unless they are UTF-8.
namespace stet {

struct FileContent {
    enum class Status { Read, Missing, NotRegular, TooLarge, Unreadable };

    Status status = Status::Missing;
    std::string bytes;
    /// The system's error message, if the file is unreadable.
    std::string error;

    bool wasRead() const { return status == Status::Read; }
};

/// Reads a whole file. A symlink at the path itself is not followed. The result reuses the memory of `buffer`.
FileContent readFile(const std::string &path, std::size_t sizeLimit = SIZE_MAX, std::string buffer = {});
/// A stamp is a hash of a file's size, inode and times, so it changes when the file does. It is zero for a missing
/// file.
std::uint64_t stampOf(const std::string &path);

/// A stamp that a cache can rely on: it is given only once the file has "settled", so that any later edit changes it.
struct FileStamp {
    /// Zero if the file is missing, or was changed so recently that another edit could leave its times as they are.
    std::uint64_t value = 0;
    /// The file's ctime, in nanoseconds since the epoch.
    std::int64_t changedAt = 0;
};
FileStamp settledStampOf(const std::string &path);

/// Does what settledStampOf does for many files of one folder. It is quicker, since the system need not walk the whole
/// path each time.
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

/// A digest of the build ids of this program and of its libraries.
std::uint64_t identityOfProgram();
unsigned userId();

bool mayWrite(const std::string &path);

/// Writes the temporary file `partial` and renames it to `path`, keeping the old file's owner, permissions and extended
/// attributes. The error is `operation_canceled` if somebody saved the file meanwhile.
std::error_code writeAndRename(const std::string &partial, const std::string &path, std::string_view bytes);
/// Renames `finished` to `path`, keeping the old file's owner, permissions and extended attributes. Only whether it is
/// executable is taken from the new file.
std::error_code renameOver(const std::string &finished, const std::string &path);
/// Makes a write beyond the limit on file size fail, so that it can be rolled back. By default it kills the process.
void surviveOversizedWrites();

/// An exclusive lock that the system releases when its process ends, so that no crash leaves it behind.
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

/// The ids of this process and of all its descendants.
std::vector<std::int64_t> processTree(std::int64_t root);
enum class Ending : std::uint8_t { Ask, Force };
/// Sends SIGTERM (Ask) or SIGKILL (Force) to each process, and to its whole group if it candidates one.
void endProcesses(const std::vector<std::int64_t> &processes, Ending how);

/// While an object of this class exists, SIGTERM, SIGINT and SIGHUP do not end Stet, so that it can end its child
/// processes first. The signal takes effect when the last object is destroyed.
class DeferredEnding {
public:
    DeferredEnding();
    ~DeferredEnding();
    DeferredEnding(const DeferredEnding &) = delete;
    DeferredEnding &operator=(const DeferredEnding &) = delete;

    /// Whether such a signal has arrived.
    static bool isAsked();
};

enum class Stream : std::uint8_t { Output, Errors };
bool isTerminal(Stream stream);

void *allocateInHugePages(std::size_t bytes);
void freeHugePages(void *memory, std::size_t bytes) noexcept;
/// Has the C library keep freed memory for the next file. By default it would return it to the system, and then take
/// page faults to get it back.
void keepFreedMemory();
/// Returns freed memory to the system. It is called at the end of a pass, since the next pass allocates other sizes on
/// other threads and would not reuse it.
void returnFreedMemory();
/// Lets the system free the memory behind a part of a file that is mapped read-only. The view stays valid: what is used
/// again is read from the disk again.
void dropMappedPages(std::string_view mapped);

} // namespace stet
