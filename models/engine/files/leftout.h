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

    QString explanation() const;
};

/// What a file's attributes deny of it, whatever it looks like.
struct Disclaimers {
    /// Not vendored.
    bool isOwn = false;
    bool isHandWritten = false;

    bool ruleOut(LeftOut::Reason reason) const
    {
        return reason == LeftOut::Vendored ? isOwn : isHandWritten && reason <= LeftOut::Minified;
    }
};

/// `app_en.arb`, `en_GB/messages.po`: such a catalogue is no translation, and may be all that a program says.
bool isForEnglish(std::string_view path);

/// What the folders of a path say of a file. Many files share them.
struct FolderTraits {
    static FolderTraits around(std::string_view path);

    bool isVendored = false;
    bool isGenerated = false;
    bool isForMigrations = false;
    bool isForLicences = false;
    bool isForChangelogs = false;
    bool isForReleases = false;
    bool isForLocales = false;
};

std::optional<LeftOut::Reason> leftOutByPath(std::string_view path, Disclaimers disclaimers = {});
std::optional<LeftOut::Reason> leftOutByPath(std::string_view path, Disclaimers disclaimers,
                                             const FolderTraits &folder);
std::optional<LeftOut::Reason> leftOutByContent(std::string_view path, std::string_view text,
                                                Disclaimers disclaimers = {});

} // namespace stet
