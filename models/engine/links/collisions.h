#pragma once

#include "engine/git/index.h"
#include "engine/links/link.h"

// Each gives the reason that a rename is blocked, with the place that shows it, or nothing.
namespace stet {

/// The new name is a keyword or not a valid name, or a file would be overwritten.
Warning whyInvalid(const Link &rename, const std::string &root, const std::vector<TrackedFile> &tracked);

/// The new name is in use where the two could meet.
Warning whyColliding(const Link &rename, const UsesInFiles &usesOfNewName);

/// Both would take the same name in the same place.
Warning whyColliding(const Link &one, const Link &other);

/// Finds the renames that collide with each other, without comparing those that stay in files of their own.
class RenamesByNewName {
public:
    /// Returns why it collides with one that was added before, if it does. It has to outlast this.
    Warning add(const Link &rename);

private:
    struct Renames {
        std::vector<const Link *> all, seenFromAfar;
        std::unordered_map<std::string_view, std::vector<const Link *>> byPath;
    };

    std::unordered_map<std::string_view, Renames> m_byNewName;
};

/// Not a block but a warning: another class has a member of the new name, in a language where any two
/// classes may be mixed and a member overrides another by its name alone.
Warning whyOverriding(const Link &rename, const UsesInFiles &usesOfNewName);
/// A warning too: a header declares the new name, or another file of the package uses it for an import or a builtin.
Warning whyHiding(const Link &rename, const UsesInFiles &usesOfNewName);

} // namespace stet
