#pragma once

#include "engine/links/use.h"

#include <set>

namespace stet {

/// A link: places that have to agree, and so are one decision. For a name, all its uses that could
/// refer to each other.
struct Link {
    enum class Kind : std::uint8_t {
        Name,
        /// A text with the tests, snapshots and examples that repeat it.
        Message,
        /// A heading or label with the references to it.
        Anchor,
        /// A text with its twin in a generated file.
        Copy,
    };

    /// Of a link between texts, the typo and its correction as they stand in its first finding.
    std::string oldName;
    std::string newName;
    /// In the order of paths and offsets.
    std::vector<Use> uses;
    /// Files and folders that bear the name, and move with it.
    std::vector<std::string> movedPaths;
    /// False if it concerns the locals or private names of one file.
    bool isShared = false;
    /// For a shared rename, the files where the name is a separate one, or that Stet does not change.
    std::set<std::string> otherFiles;
    /// Why it is dangerous; empty if it is self-contained.
    Warning warning;
    /// Why it cannot be done with this new name.
    Warning block;

    Kind kind = Kind::Name;
    /// Blocked because the new name is in use, while nothing declares the old one. The reviewer may
    /// overrule this block alone; doing so changes what the program does.
    bool isProbableBug = false;

    bool isName() const { return kind == Kind::Name; }
    const std::string &oldTextAt(const Use &use) const { return isName() ? oldName : use.text; }
    /// What the use becomes if `chosen` replaces the old name.
    std::string newTextAt(const Use &use, const std::string &chosen) const;
    const std::string &firstPath() const { return movedPaths.empty() ? uses.front().place.path() : movedPaths.front(); }

    /// Those of one file's uses of the name that go along.
    std::vector<Use> usesAmong(std::vector<Use> usesInFile) const;
};

/// Where a file or folder is after these renames.
std::string pathAfterMoves(std::string_view path, const std::vector<const Link *> &renames);

/// The text with each whole-token `oldName` replaced.
std::string withNameReplaced(std::string_view text, std::string_view oldName, std::string_view newName);

} // namespace stet
