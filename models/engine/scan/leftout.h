#pragma once

#include <QString>

#include <optional>
#include <string>

namespace stet {

/// A file, or a line of one, that the scan did not check.
struct LeftOut {
    enum Reason : std::uint8_t {
        // --include brings these in.
        Vendored,
        Generated,
        LockFile,
        Minified,
        Patch,
        Migration,
        Licence,
        Changelog,
        Translation,
        WordList,
        Configured,
        // These cannot be checked.
        Filtered,
        Binary,
        Link,
        Submodule,
        Absent,
        TooLarge,
        LongLine,
        Unreadable,
    };

    std::string path;
    Reason reason = Vendored;
    /// The configuration file that says so, the line's number, or the system's error.
    QString detail;

    bool canBeIncluded() const { return reason <= Configured; }
    /// The user would expect it to be checked, so the command line says that it was not.
    bool deservesNotice() const { return reason >= TooLarge; }
    QString explanation() const;
};

std::optional<LeftOut::Reason> leftOutByPath(std::string_view path);
std::optional<LeftOut::Reason> leftOutByContent(std::string_view path, std::string_view text);

} // namespace stet
