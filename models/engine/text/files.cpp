#include "engine/text/files.h"

#include "engine/base/error.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

#include <QCoreApplication>

#include <filesystem>

namespace stet {

namespace {

std::string partialPathOf(const std::string &path) { return std::string(folderOf(path)) + "/.stet-partial"; }

/// Git does not track empty folders, so some may be left at a path where a file has to go.
void removeEmptyFolders(const std::string &path)
{
    if (!isFolder(path))
        return;
    std::error_code notEmpty;
    for (const auto &entry : std::filesystem::directory_iterator(path, notEmpty))
        removeEmptyFolders(entry.path());
    std::filesystem::remove(path, notEmpty);
}

void checkWritten(const std::string &path, const std::error_code &error)
{
    if (!error)
        return;
    if (error == std::errc::operation_canceled) {
        throw Error(QCoreApplication::translate("Files", "%1 changed meanwhile, so nothing was done. Try again.")
                        .arg(printable(path)));
    }
    const bool isFull
        = error == std::errc::no_space_on_device || error == std::errc::file_too_large || error.value() == EDQUOT;
    const QString message = isFull
        ? QCoreApplication::translate("Files", "Cannot write %1: %2. Free some disk space and try again.")
        : QCoreApplication::translate("Files", "Cannot write %1: %2. Check that you may write to its folder.");
    throw Error(message.arg(printable(path), toQString(error.message())));
}

} // namespace

void replaceFile(const std::string &path, std::string_view bytes)
{
    checkWritten(path, writeAndRename(partialPathOf(path), path, bytes));
}

void moveIntoPlace(const std::string &finished, const std::string &path)
{
    namespace fs = std::filesystem;
    std::error_code error;
    fs::create_directories(folderOf(path), error);
    removeEmptyFolders(path);
    error = renameOver(finished, path);
    if (error == std::errc::cross_device_link) {
        fs::copy(finished, partialPathOf(path), fs::copy_options::copy_symlinks, error);
        if (!error)
            error = renameOver(partialPathOf(path), path);
        removePartialWrite(path);
    }
    checkWritten(path, error);
}

void makePrivateFolder(const std::string &path)
{
    std::error_code error;
    std::filesystem::create_directories(path, error);
    // Only access bits are removed, so that the folder keeps its setgid bit.
    if (!error) {
        std::filesystem::permissions(path, std::filesystem::perms::group_all | std::filesystem::perms::others_all,
                                     std::filesystem::perm_options::remove, error);
    }
    checkWritten(path, error);
}

void removeFolder(const std::string &path) noexcept
try {
    namespace fs = std::filesystem;
    std::error_code error;
    fs::remove_all(path, error);
    if (!error)
        return;
    // Some tools, such as Go's, make their folders read-only.
    for (const fs::directory_entry &entry : fs::recursive_directory_iterator(path)) {
        if (isFolder(entry.path()))
            fs::permissions(entry.path(), fs::perms::owner_all, fs::perm_options::add, error);
    }
    fs::remove_all(path, error);
} catch (const std::exception &) {
    return; // What cannot be removed does no harm, and is tried again by whoever needs its place.
}

bool isExecutable(const std::string &path)
{
    std::error_code missing;
    return (std::filesystem::status(path, missing).permissions() & std::filesystem::perms::owner_exec)
        != std::filesystem::perms::none;
}

void setExecutable(const std::string &path, bool isOn)
{
    using std::filesystem::perms;
    std::error_code error;
    const auto notExecutable = unsigned(std::filesystem::status(path, error).permissions()) & ~0111U;
    // Whoever may read the file may run it.
    const unsigned executable = notExecutable | ((notExecutable & 0444U) >> 2);
    std::filesystem::permissions(path, perms(isOn ? executable : notExecutable), error);
    checkWritten(path, error);
}

bool isFolder(const std::string &path)
{
    std::error_code missing;
    return std::filesystem::is_directory(std::filesystem::symlink_status(path, missing));
}

void removePartialWrite(const std::string &path)
{
    std::error_code missing;
    std::filesystem::remove(partialPathOf(path), missing);
}

bool passesSymlink(const std::string &root, std::string_view path, std::string_view plainFolder)
{
    std::error_code missing;
    for (; !isWithin(plainFolder, path); path = folderOf(path)) {
        if (std::filesystem::is_symlink(root + '/' + std::string(path), missing))
            return true;
    }
    return false;
}

} // namespace stet
