#pragma once

#include "engine/links/definitions.h"

namespace stet {

/// The uses of a rename's new name. The search only cites the files that lack the old name, since a new name is often a
/// common word. Those in which it could meet the rename are parsed here.
struct Rivals {
    /// Parses no more than so many files.
    Rivals(const Link &rename, const UsesInFiles &found, Definitions &definitions, std::size_t mostParsed);

    UsesInFiles uses;
    /// A use in one of the files that were too many. Null if there is none.
    const Use *unread = nullptr;
};

} // namespace stet
