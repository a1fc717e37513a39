#pragma once

#include "engine/git/index.h"
#include "engine/links/link.h"

// Checks whether a rename's new name can be used. The scan runs these, and so do the review and the commit, since a
// reviewer may choose another name. Each returns the reason against the rename, or an empty Warning.
namespace stet {

/// Blocks a rename whose new name is a keyword or is not a valid name, or whose files cannot be moved.
Warning whyInvalid(const Link &rename, const std::string &root, const std::vector<TrackedFile> &tracked);

/// Blocks a rename whose new name is already in use in a scope that the renamed one reaches.
Warning whyColliding(const Link &rename, const UsesInFiles &usesOfNewName);

/// Blocks two renames that would give two different names the same spelling in one scope.
Warning whyColliding(const Link &one, const Link &other);

/// Finds the renames that collide with each other. It does not compare two that are private to different files.
class RenamesByNewName {
public:
    /// Returns why the rename collides with one that was added before, if it does. The rename has to outlive this
    /// object.
    Warning add(const Link &rename);

private:
    struct Renames {
        std::vector<const Link *> all, visibleToOtherFiles;
        std::unordered_map<std::string_view, std::vector<const Link *>> byPath;
    };

    std::unordered_map<std::string_view, Renames> m_byNewName;
};

/// Warns, without blocking, if another class has a member of the new name, in a language where any two classes may be
/// mixed and a member overrides another by its name alone.
Warning whyOverriding(const Link &rename, const UsesInFiles &usesOfNewName);
/// Warns, without blocking, if the renamed name would hide another: one that a header declares, one that a shell script
/// expects from its caller, or an import or a builtin that another file of the package uses.
Warning whyHiding(const Link &rename, const UsesInFiles &usesOfNewName);

} // namespace stet
