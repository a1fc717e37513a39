#pragma once

#include <QString>

#include <optional>
#include <string>

// Decides which files a scan leaves out by default, such as vendored and generated ones. pathreasons.cpp judges by the
// path, and contentreasons.cpp by the text.
namespace stet {

/// A file, or a line of one, that the scan did not check.
struct LeftOut {
    enum Reason : std::uint8_t {
        // --include can bring these in. The order matters, since `canBeIncluded` and `ruleOut` compare reasons.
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
    /// The excluding configuration file for Configured, the line's number for LongLine, or the system's error for
    /// Unreadable.
    QString detail;

    bool canBeIncluded() const { return reason <= Configured; }

    QString explanation() const;
};

/// What a file's git attributes declare that it is not, which overrides any guess from its path or its content.
struct AttributeOverrides {
    /// The file has `-linguist-vendored`.
    bool isOwn = false;
    /// The file has `-linguist-generated`.
    bool isHandWritten = false;

    /// Whether the file must not be left out for this reason.
    bool ruleOut(LeftOut::Reason reason) const
    {
        if (reason == LeftOut::Vendored)
            return isOwn;
        const bool isWrittenByTool = reason <= LeftOut::Minified;
        return isHandWritten && isWrittenByTool;
    }
};

/// Whether the path names the English locale, as `app_en.arb` and `en_GB/messages.po` do. Such a catalogue is checked,
/// since it is no translation and may hold all of a program's messages.
bool isForEnglish(std::string_view path);

/// What the names of the folders in a file's path suggest about it. They are worked out once for all files in a folder.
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

/// These return the reason for leaving a file out, or nothing if it is to be checked.
std::optional<LeftOut::Reason> leftOutByPath(std::string_view path, AttributeOverrides attributeOverrides = {});
std::optional<LeftOut::Reason> leftOutByPath(std::string_view path, AttributeOverrides attributeOverrides,
                                             const FolderTraits &folder);
std::optional<LeftOut::Reason> leftOutByContent(std::string_view path, std::string_view text,
                                                AttributeOverrides attributeOverrides = {});

} // namespace stet
