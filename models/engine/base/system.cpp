#include "engine/base/system.h"

#include "engine/base/bytes.h"

#include <QScopeGuard>

#include <atomic>
#include <chrono>
#include <csignal>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <new>
#include <span>

#include <fcntl.h>
#include <link.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace stet {

namespace {

constexpr std::size_t hugePage = std::size_t(2) << 20;

constexpr std::size_t inWholePages(std::size_t bytes) { return (bytes + hugePage - 1) / hugePage * hugePage; }

std::int64_t inNanoseconds(const timespec &time) { return std::int64_t(time.tv_sec) * 1'000'000'000 + time.tv_nsec; }

std::uint64_t stampOf(const struct stat &info)
{
    const auto times = mixBits(std::uint64_t(inNanoseconds(info.st_ctim)), std::uint64_t(inNanoseconds(info.st_mtim)));
    return mixBits(times, mixBits(std::uint64_t(info.st_size), info.st_ino)) | 1;
}

FileStamp settledStampAt(int folder, const char *path)
{
    using namespace std::chrono;
    const nanoseconds now = system_clock::now().time_since_epoch();
    struct stat info = {};
    if (::fstatat(folder, path, &info, AT_SYMLINK_NOFOLLOW) != 0)
        return {};
    const nanoseconds changedAt(inNanoseconds(info.st_ctim));
    // Two edits within one tick of the clock get the same times. Some file systems count only whole seconds.
    const nanoseconds tick = info.st_ctim.tv_nsec == 0 ? 2100ms : 30ms;
    return {now - changedAt > tick ? stampOf(info) : 0, changedAt.count()};
}

/// Adds the ELF notes of a program or library, which hold its build id, to the digest at `sum`.
int addBuildId(dl_phdr_info *object, std::size_t, void *sum)
{
    auto &digest = *static_cast<std::uint64_t *>(sum);
    for (const auto &segment : std::span(object->dlpi_phdr, object->dlpi_phnum)) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers.
        const auto *bytes = reinterpret_cast<const char *>(object->dlpi_addr + segment.p_vaddr);
        if (segment.p_type == PT_NOTE)
            digest += digestOf({bytes, segment.p_memsz});
    }
    return 0;
}

/// It is computed before any Qt plugin is loaded, so that the window and the command line get the same value.
const std::uint64_t identityAtStart = []() noexcept {
    std::uint64_t digest = 0;
    ::dl_iterate_phdr(addBuildId, &digest);
    return digest;
}();

std::atomic<int> deferrals = 0;
std::atomic<int> deferredSignal = 0;

void endProcessBySignal(int number)
{
    (void)std::signal(number, SIG_DFL);
    (void)std::raise(number);
}

void onEndingSignal(int number)
{
    deferredSignal = number;
    if (deferrals == 0)
        endProcessBySignal(number);
}

std::string systemError() { return std::generic_category().message(errno); }

bool writeAll(int file, std::string_view bytes)
{
    while (!bytes.empty()) {
        const ssize_t written = ::write(file, bytes.data(), bytes.size());
        if (written < 0)
            return false;
        bytes.remove_prefix(std::size_t(written));
    }
    return true;
}

/// Copies the extended attributes, which include access control lists. One that only the system may set, such as a
/// security label, is skipped. It fails only if the disk is full.
bool copyExtendedAttributes(const std::string &from, int file)
{
    constexpr std::size_t longest = 1 << 16;
    // The new file may have inherited a list from its folder that the old one did not have.
    ::fremovexattr(file, "system.posix_acl_access");
    std::string names(longest, '\0');
    names.resize(std::size_t(std::max<ssize_t>(0, ::llistxattr(from.c_str(), names.data(), longest))));
    for (const char *name = names.c_str(); *name != '\0'; name += std::strlen(name) + 1) {
        std::string value(longest, '\0');
        const ssize_t size = ::lgetxattr(from.c_str(), name, value.data(), longest);
        const bool hasFailed = size >= 0 && ::fsetxattr(file, name, value.data(), std::size_t(size), 0) != 0;
        if (hasFailed && (errno == ENOSPC || errno == EDQUOT))
            return false;
    }
    return true;
}

/// Gives an open file the owner, the extended attributes and the mode of the one that it is to replace.
bool copyOwnerAndPermissions(int file, const std::string &oldPath, const struct stat &old)
{
    // Only root may give a file away; for anyone else it becomes theirs, as it does with git.
    if (::fchown(file, old.st_uid, old.st_gid) != 0)
        std::ignore = ::fchown(file, uid_t(-1), old.st_gid);
    return copyExtendedAttributes(oldPath, file) && ::fchmod(file, old.st_mode & 07777) == 0;
}

} // namespace

FileContent readFile(const std::string &path, std::size_t sizeLimit, std::string buffer)
{
    using enum FileContent::Status;
    // Without O_NONBLOCK, a pipe in a file's place would hang the scan.
    const int file = ::open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        if (errno == ENOENT || errno == ENOTDIR)
            return {.status = Missing, .error = systemError()};
        const bool isSymlink = errno == ELOOP;
        return {.status = isSymlink ? NotRegular : Unreadable, .error = systemError()};
    }
    const auto closer = qScopeGuard([file] { ::close(file); });
    struct stat info = {};
    if (::fstat(file, &info) != 0 || !S_ISREG(info.st_mode))
        return {.status = NotRegular};
    const auto size = std::size_t(info.st_size);
    if (size > sizeLimit)
        return {.status = TooLarge};

    ssize_t count = 1;
    buffer.resize_and_overwrite(size, [&](char *bytes, std::size_t) {
        std::size_t done = 0;
        while (done < size) {
            count = ::read(file, bytes + done, size - done);
            if (count <= 0)
                break;
            done += std::size_t(count);
        }
        return done;
    });
    if (count < 0)
        return {.status = Unreadable, .error = systemError()};
    return {.status = Read, .bytes = std::move(buffer)};
}

std::uint64_t stampOf(const std::string &path)
{
    struct stat info = {};
    return ::lstat(path.c_str(), &info) == 0 ? stampOf(info) : 0;
}

FileStamp settledStampOf(const std::string &path) { return settledStampAt(AT_FDCWD, path.c_str()); }

FolderStamps::FolderStamps(const std::string &folder)
    : m_folder(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC))
{
}

FolderStamps::~FolderStamps() { ::close(m_folder); }

FileStamp FolderStamps::of(const char *fileName) const { return settledStampAt(m_folder, fileName); }

std::uint64_t identityOfProgram() { return identityAtStart; }

unsigned userId() { return ::geteuid(); }

bool mayWrite(const std::string &path) { return ::access(path.c_str(), W_OK) == 0; }

std::error_code writeAndRename(const std::string &partial, const std::string &path, std::string_view bytes)
{
    struct stat old = {};
    const bool exists = ::lstat(path.c_str(), &old) == 0;
    ::unlink(partial.c_str());
    const int file = ::open(partial.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);
    const auto closer = qScopeGuard([file] { ::close(file); });
    const bool isWritten = file >= 0 && writeAll(file, bytes) && (!exists || copyOwnerAndPermissions(file, path, old))
        && ::fsync(file) == 0;
    if (isWritten) {
        // An editor may have saved the file while this waited for the disk.
        if (exists && stampOf(path) != stampOf(old))
            errno = ECANCELED;
        else if (::rename(partial.c_str(), path.c_str()) == 0)
            return {};
    }
    const std::error_code error(errno, std::generic_category());
    ::unlink(partial.c_str());
    return error;
}

std::error_code renameOver(const std::string &finished, const std::string &path)
{
    struct stat old = {};
    struct stat fresh = {};
    const int file = ::open(finished.c_str(), O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
    const auto closer = qScopeGuard([file] { ::close(file); });
    const bool areBothFiles = ::fstat(file, &fresh) == 0 && ::lstat(path.c_str(), &old) == 0 && S_ISREG(old.st_mode);
    if (areBothFiles && ((old.st_mode ^ fresh.st_mode) & S_IXUSR) != 0) {
        // Whoever may read the file may then run it.
        const mode_t runnable = (fresh.st_mode & S_IXUSR) != 0 ? (old.st_mode & 0444) >> 2 : 0;
        old.st_mode = (old.st_mode & ~mode_t(0111)) | runnable;
    }
    if ((areBothFiles && !copyOwnerAndPermissions(file, path, old)) || ::rename(finished.c_str(), path.c_str()) != 0)
        return {errno, std::generic_category()};
    return {};
}

void surviveOversizedWrites() { (void)std::signal(SIGXFSZ, SIG_IGN); }

FileLock::FileLock(const std::string &path)
    : m_file(::open(path.c_str(), O_RDWR | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666))
{
}

FileLock::~FileLock() { ::close(m_file); }

bool FileLock::tryLock() const { return ::flock(m_file, LOCK_EX | LOCK_NB) == 0; }

std::vector<std::int64_t> processTree(std::int64_t root)
{
    // A process that has ended has the id zero, which is also the parent of the system's first process.
    if (root <= 1)
        return {};
    std::vector<std::pair<std::int64_t, std::int64_t>> parents;
    std::error_code unlisted;
    for (const auto &entry : std::filesystem::directory_iterator("/proc", unlisted)) {
        // The file reads "id (name) state parent …", where the name may hold any character.
        std::string facts;
        std::getline(std::ifstream(entry.path() / "stat"), facts, '\0');
        if (const std::size_t nameEnd = facts.rfind(") "); nameEnd != std::string::npos)
            parents.emplace_back(std::stoll(facts), std::stoll(facts.substr(nameEnd + 4)));
    }
    std::vector<std::int64_t> tree{root};
    for (std::size_t i = 0; i < tree.size(); ++i) {
        for (const auto &[process, parent] : parents) {
            if (parent == tree[i])
                tree.push_back(process);
        }
    }
    return tree;
}

void endProcesses(const std::vector<std::int64_t> &processes, Ending how)
{
    const int number = how == Ending::Ask ? SIGTERM : SIGKILL;
    for (const std::int64_t process : processes) {
        // A negative id addresses a process group.
        if (process > 1 && ::kill(pid_t(-process), number) != 0)
            ::kill(pid_t(process), number);
    }
}

DeferredEnding::DeferredEnding()
{
    ++deferrals;
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        // A signal that is ignored, as under nohup, stays ignored.
        if (std::signal(number, onEndingSignal) == SIG_IGN)
            (void)std::signal(number, SIG_IGN);
    }
}

DeferredEnding::~DeferredEnding()
{
    if (--deferrals == 0 && isAsked())
        endProcessBySignal(deferredSignal);
}

bool DeferredEnding::isAsked() { return deferredSignal != 0; }

bool isTerminal(Stream stream) { return ::isatty(stream == Stream::Output ? STDOUT_FILENO : STDERR_FILENO) != 0; }

void *allocateInHugePages(std::size_t bytes)
{
    if (bytes < hugePage / 2)
        return ::operator new(bytes);
    void *memory = ::mmap(nullptr, inWholePages(bytes), PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    ::madvise(memory, inWholePages(bytes), MADV_HUGEPAGE);
#endif
    return memory;
}

void freeHugePages(void *memory, std::size_t bytes) noexcept
{
    if (bytes < hugePage / 2)
        ::operator delete(memory);
    else
        ::munmap(memory, inWholePages(bytes));
}

void keepFreedMemory()
{
#ifdef __GLIBC__
    constexpr int megabyte = 1 << 20;
    ::mallopt(M_MMAP_THRESHOLD, 4 * megabyte);
    ::mallopt(M_TRIM_THRESHOLD, 16 * megabyte);
    ::mallopt(M_TOP_PAD, 4 * megabyte);
#endif
}

void returnFreedMemory()
{
#ifdef __GLIBC__
    ::malloc_trim(0);
#endif
}

void dropMappedPages(std::string_view mapped)
{
    const std::size_t intoPage = std::uintptr_t(mapped.data()) % std::size_t(::sysconf(_SC_PAGESIZE));
    if (!mapped.empty())
        ::madvise(const_cast<char *>(mapped.data()) - intoPage, mapped.size() + intoPage, MADV_DONTNEED);
}

} // namespace stet
