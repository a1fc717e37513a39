#pragma once

#include "engine/links/use.h"

#include <set>

namespace stet {

/// Places that have to change together, and so are one decision. Each place is called an end. A link of the kind `Name`
/// is called a rename, and holds all uses of a name that could refer to each other.
struct Link {
    enum class Kind : std::uint8_t {
        Name,
        /// A text with the tests, snapshots and examples that repeat it.
        Message,
        /// A heading or label with the references to it.
        Anchor,
        /// A text with its copy in a generated file.
        Copy,
    };

    /// In a link between texts, these are the typo and its correction as they stand in the main finding.
    std::string oldName;
    std::string newName;
    /// In the order of paths and offsets.
    std::vector<Use> uses;
    /// The files and folders that have the name in their own, and so are renamed too.
    std::vector<std::string> movedPaths;
    /// False if it concerns the locals or private names of one file.
    bool isShared = false;
    /// For a shared rename, the files where the name is a separate one, or that Stet does not change.
    std::set<std::string> otherFiles;
    /// Why it is dangerous; empty if it is self-contained.
    Warning warning;
    /// Why it cannot be carried out with this new name; empty if it can.
    Warning block;

    Kind kind = Kind::Name;
    /// Blocked because the new name is in use, while nothing declares the old one. The reviewer may
    /// overrule this block alone; doing so changes what the program does.
    bool isProbableBug = false;

    bool isName() const { return kind == Kind::Name; }
    /// Whether all of a rename's uses in code are local variables or parameters.
    bool isLocalOnly() const;
    /// Whether the repository only uses the name, and neither declares it nor has a file that is named after it.
    bool isUndeclared() const;
    const std::string &oldTextAt(const Use &use) const { return isName() ? oldName : use.text; }
    /// What the use becomes if `chosen` replaces the old name.
    std::string newTextAt(const Use &use, const std::string &chosen) const;
    const std::string &firstPath() const { return movedPaths.empty() ? uses.front().place.path() : movedPaths.front(); }

    /// Takes one file's uses of the old name, and keeps those that this rename has to change.
    std::vector<Use> usesAmong(std::vector<Use> usesInFile) const;
};

/// Whether one file has a name in its code, and all those uses plainly refer to its own locals or private names.
bool isConfinedToFile(std::span<const Use> usesInFile);

/// Where a file or folder is after these renames.
std::string pathAfterMoves(std::string_view path, const std::vector<const Link *> &renames);

/// The text with each whole-token `oldName` replaced.
std::string withNameReplaced(std::string_view text, std::string_view oldName, std::string_view newName);

} // namespace stet
