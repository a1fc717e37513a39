#include "engine/text/files.h"

#include "engine/base/error.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

#include <QCoreApplication>

#include <filesystem>

namespace stet {

namespace {

std::string partialPathOf(const std::string &path) { return std::string(folderOf(path)) + "/.stet-partial"; }

} // namespace

void replaceFile(const std::string &path, std::string_view bytes)
{
    const std::error_code error = writeAndRename(partialPathOf(path), path, bytes);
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

void removePartialWrite(const std::string &path)
{
    std::error_code missing;
    std::filesystem::remove(partialPathOf(path), missing);
}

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
