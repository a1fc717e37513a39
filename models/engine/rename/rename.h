#pragma once

#include "engine/rename/use.h"

#include <set>

namespace stet {

/// All the uses of a misspelled name that could refer to each other: one decision.
struct Rename {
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
    QString warning;
    /// Why it cannot be done with this new name.
    QString block;

    bool isSelfContained() const { return warning.isEmpty() && block.isEmpty(); }
    const std::string &firstPath() const { return movedPaths.empty() ? uses.front().place.path() : movedPaths.front(); }

    /// Those of one file's uses of the name that go along.
    std::vector<Use> usesAmong(std::vector<Use> usesInFile) const;
};

/// Where a file or folder is after these renames.
std::string pathAfterMoves(std::string_view path, const std::vector<const Rename *> &renames);

/// The text with each whole-token `oldName` replaced.
std::string withNameReplaced(std::string_view text, std::string_view oldName, std::string_view newName);

} // namespace stet
