#include "engine/text/files.h"

#include "engine/error.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

#include <QCoreApplication>
#include <QScopeGuard>

#include <filesystem>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace stet {

namespace {

std::uint64_t stampOf(const struct stat &info)
{
    const auto changed = mixBits(std::uint64_t(info.st_ctim.tv_sec), std::uint64_t(info.st_ctim.tv_nsec));
    return mixBits(changed, mixBits(std::uint64_t(info.st_size), info.st_ino)) | 1;
}

std::string systemError() { return std::generic_category().message(errno); }

std::string partialPathOf(const std::string &path) { return std::string(folderOf(path)) + "/.stet-partial"; }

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

} // namespace

FileContent readFile(const std::string &path, std::size_t sizeLimit, std::string buffer)
{
    using enum FileContent::Status;
    // Without O_NONBLOCK, a pipe in a file's place would hang the scan.
    const int file = ::open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        const bool isMissing = errno == ENOENT || errno == ENOTDIR;
        return {.status = isMissing ? Missing : errno == ELOOP ? NotRegular : Unreadable, .error = systemError()};
    }
    const auto closer = qScopeGuard([file] { ::close(file); });
    struct stat info = {};
    if (::fstat(file, &info) != 0 || !S_ISREG(info.st_mode))
        return {.status = NotRegular};
    const auto size = std::size_t(info.st_size);
    if (size > sizeLimit)
        return {.status = TooLarge, .stamp = stampOf(info)};

    ssize_t count = 1;
    buffer.resize_and_overwrite(size, [&](char *bytes, std::size_t) {
        std::size_t done = 0;
        while (done < size && (count = ::read(file, bytes + done, size - done)) > 0)
            done += std::size_t(count);
        return done;
    });
    if (count < 0)
        return {.status = Unreadable, .error = systemError()};
    return {.status = Read, .bytes = std::move(buffer), .stamp = stampOf(info)};
}

std::uint64_t stampOf(const std::string &path)
{
    struct stat info = {};
    return ::lstat(path.c_str(), &info) == 0 ? stampOf(info) : 0;
}

void replaceFile(const std::string &path, std::string_view bytes)
{
    const std::string partial = partialPathOf(path);
    struct stat old = {};
    const bool exists = ::lstat(path.c_str(), &old) == 0;
    ::unlink(partial.c_str());
    const int file = ::open(partial.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);
    const auto closer = qScopeGuard([file] { ::close(file); });
    // Only root may give a file away; for anyone else it becomes theirs, as it does with git.
    const auto keepsAccess = [&] {
        if (::fchown(file, old.st_uid, old.st_gid) != 0)
            std::ignore = ::fchown(file, uid_t(-1), old.st_gid);
        return ::fchmod(file, old.st_mode & 07777) == 0;
    };
    if (file >= 0 && writeAll(file, bytes) && (!exists || keepsAccess()) && ::fsync(file) == 0) {
        // Waiting for the disk leaves an editor time to save.
        if (exists && stampOf(path) != stampOf(old)) {
            ::unlink(partial.c_str());
            throw Error(QCoreApplication::translate("Files", "%1 changed meanwhile, so nothing was done. Try again.")
                            .arg(printable(path)));
        }
        if (::rename(partial.c_str(), path.c_str()) == 0)
            return;
    }

    const bool isFull = errno == ENOSPC || errno == EDQUOT || errno == EFBIG;
    const QString cause = toQString(systemError());
    ::unlink(partial.c_str());
    const QString message = isFull
        ? QCoreApplication::translate("Files", "Cannot write %1: %2. Free some disk space and try again.")
        : QCoreApplication::translate("Files", "Cannot write %1: %2. Check that you may write to its folder.");
    throw Error(message.arg(printable(path), cause));
}

void removePartialWrite(const std::string &path) { ::unlink(partialPathOf(path).c_str()); }

bool passesSymlink(const std::string &root, std::string_view path)
{
    std::error_code missing;
    for (; !path.empty(); path = folderOf(path)) {
        if (std::filesystem::is_symlink(root + '/' + std::string(path), missing))
            return true;
    }
    return false;
}

} // namespace stet
