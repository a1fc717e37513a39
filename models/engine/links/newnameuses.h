#pragma once

#include "engine/links/definitions.h"

namespace stet {

/// The existing uses of a new name, indexed by file. Thousands of files may each have a local of the old name, and each
/// of those renames should look only at the few files that matter to it.
class UsesOfNewName {
public:
    explicit UsesOfNewName(UsesInFiles all);

    /// The uses in at least those files where the new name could collide with this rename.
    UsesInFiles around(const Link &rename) const;

private:
    UsesInFiles m_all;
    /// The indexes in `m_all` of the headers, and of the files with a macro that defines the name or has it in its
    /// body.
    std::vector<std::size_t> m_visibleEverywhere;
    std::unordered_map<std::string_view, std::size_t> m_byPath;
};

/// The uses of a rename's new name, in enough detail to check them for collisions. A new name is often a common word,
/// so the search does not parse the files that lack the old name. This parses those of them that the rename can reach.
struct PossibleCollisions {
    /// `mostParsed` limits the files that are parsed. Those of related classes and of the same package do not count.
    PossibleCollisions(const Link &rename, UsesInFiles found, Definitions &definitions, std::size_t mostParsed);

    UsesInFiles uses;
    /// A use in a file that was left unparsed because of that limit, or null.
    const Use *unread = nullptr;
};

} // namespace stet
