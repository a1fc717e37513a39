#pragma once

#include "engine/links/definitions.h"

namespace stet {

/// Where a new name stands already. Thousands of files may each have a local of the old name, and their renames must
/// not each go through all of these.
class UsesOfNewName {
public:
    explicit UsesOfNewName(UsesInFiles all);

    /// At least the files in which it could meet this rename.
    UsesInFiles around(const Link &rename) const;

private:
    UsesInFiles m_all;
    /// The headers, and the files with a macro that defines it or has it in its body.
    std::vector<std::size_t> m_seenFromAfar;
    std::unordered_map<std::string_view, std::size_t> m_byPath;
};

/// The uses of a rename's new name. The search only cites the files that lack the old name, since a new name is often a
/// common word. Those in which it could meet the rename are parsed here.
struct Rivals {
    /// Parses no more than so many files.
    Rivals(const Link &rename, UsesInFiles found, Definitions &definitions, std::size_t mostParsed);

    UsesInFiles uses;
    /// A use in one of the files that were too many. Null if there is none.
    const Use *unread = nullptr;
};

} // namespace stet
