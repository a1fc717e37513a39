#include "engine/commit/isolatingcopier.h"

#include "engine/base/error.h"
#include "engine/text/files.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

#include <QCoreApplication>

#include <ranges>

namespace stet {

namespace fs = std::filesystem;

namespace {

/// Whether it is a file into which installers write absolute paths: a launcher script, or a part of an editable Python
/// install.
bool mayNameItsOwnFolder(const fs::path &file)
{
    return isAmong(file.parent_path().filename().native(), "bin .bin")
        || isAmong(file.extension().native(), ".pth .egg-link") || file.filename().native().starts_with("__editable__");
}

/// Replaces `folder` by `other`, except where it is only the start of a longer name, as "/src/app" is of
/// "/src/app-old".
std::string withFolderReplaced(std::string text, const std::string &folder, const std::string &other)
{
    for (std::size_t start = text.find(folder); start != npos; start = text.find(folder, start + 1)) {
        const char next = at(text, start + folder.size());
        if (!isWordByte(next) && !isOneOf(next, "-.")) {
            text.replace(start, folder.size(), other);
            start += other.size() - 1;
        }
    }
    return text;
}

} // namespace

void IsolatingCopier::copy(const Path &from, const Path &to) const
try {
    std::error_code missing;
    if (const Path original = fs::canonical(from, missing); !missing)
        copyEntry(original, to, true);
} catch (const fs::filesystem_error &failure) {
    throw Error(QCoreApplication::translate("IsolatingCopier", "Cannot copy %1 to the scratch tree: %2.")
                    .arg(printable(from.native()), toQString(failure.code().message())));
}

std::string IsolatingCopier::counterpartOf(const std::string &path) const
{
    for (const auto &[folder, counterpart] : counterparts) {
        if (isWithin(path, folder))
            return counterpart + path.substr(folder.size());
    }
    return {};
}

void IsolatingCopier::copyEntry(const Path &from, const Path &to, bool followsLinksToFolders) const
{
    if (stop.stop_requested())
        throw Cancelled();
    std::error_code unreadable;
    const fs::file_type type = fs::symlink_status(from, unreadable).type();
    if (type == fs::file_type::symlink) {
        copyLink(from, to, followsLinksToFolders);
    } else if (type == fs::file_type::regular) {
        copyFile(from, to);
    } else if (type == fs::file_type::directory) {
        fs::create_directory(to);
        for (const Path &entry : fs::directory_iterator(from, unreadable)) {
            if (!isAmong(entry.filename().native(), leftOut))
                copyEntry(entry, to / entry.filename(), followsLinksToFolders);
        }
    }
}

void IsolatingCopier::copyLink(const Path &from, const Path &to, bool followsLinksToFolders) const
{
    const Path written = (from.parent_path() / fs::read_symlink(from)).lexically_normal();
    std::error_code dangling;
    const Path target = fs::canonical(from, dangling);
    const fs::file_status status = fs::status(target, dangling);
    // An interpreter finds its library relative to its own path, so a link to a program keeps pointing at the original.
    const bool isProgram
        = fs::is_regular_file(status) && (status.permissions() & fs::perms::owner_exec) != fs::perms::none;
    if (const std::string counterpart = counterpartOf(written); !counterpart.empty())
        fs::create_symlink(counterpart, to);
    else if (const std::string resolved = counterpartOf(target); !resolved.empty())
        fs::create_symlink(resolved, to);
    else if (isProgram)
        fs::create_symlink(written, to);
    else if (followsLinksToFolders || !fs::is_directory(status))
        copyEntry(target, to, false); // Only once, since links may lead in a circle.
}

void IsolatingCopier::copyFile(const Path &from, const Path &to) const
{
    std::error_code error;
    fs::copy_file(from, to, error);
    if (error == std::errc::permission_denied)
        return;
    if (error)
        throw fs::filesystem_error("copy", error);
    constexpr std::size_t longestLauncher = 1 << 20;
    const FileContent file = mayNameItsOwnFolder(from) ? readFile(from, longestLauncher) : FileContent();
    const bool isText = file.wasRead() && !file.bytes.contains('\0');
    if (isText) {
        std::string text = file.bytes;
        // Each folder first becomes a placeholder, so that a counterpart which lies within another original folder is
        // not replaced a second time.
        for (const auto &[i, pair] : std::views::enumerate(counterparts))
            text = withFolderReplaced(std::move(text), pair.first, std::string(1, '\0') + std::to_string(i));
        for (const auto &[i, pair] : std::views::enumerate(counterparts))
            text = withFolderReplaced(std::move(text), std::string(1, '\0') + std::to_string(i), pair.second);
        if (text != file.bytes)
            replaceFile(to, text);
    }
    // Python and build tools compare modification times to see whether what they have compiled is still valid.
    fs::last_write_time(to, fs::last_write_time(from));
}

bool isLargerThan(const fs::path &path, std::uintmax_t limit)
{
    std::error_code unreadable;
    std::uintmax_t size = fs::is_regular_file(path, unreadable) ? fs::file_size(path, unreadable) : 0;
    for (const fs::directory_entry &entry :
         fs::recursive_directory_iterator(path, fs::directory_options::skip_permission_denied, unreadable)) {
        size += entry.is_regular_file(unreadable) ? entry.file_size(unreadable) : 0;
        if (size > limit)
            break;
    }
    return size > limit;
}

} // namespace stet
