#pragma once

#include "engine/commit/journal.h"

// Stores the versions of work files that a journal refers to, each under the id that it has as a blob. Most are
// ordinary blobs. A file with a git filter is kept in a private folder instead: its bytes may be a secret that
// git-crypt keeps out of the object store, which a local clone copies whole.
namespace stet {

/// Stores the bytes, and returns their id.
ObjectId keepWorkVersion(const Repository &repository, std::string_view bytes, bool isFiltered);
/// Whether the version is kept in the private folder.
bool isFilteredVersion(const Repository &repository, const ObjectId &id);
/// Whether the version is still stored. Git may have pruned it.
bool hasWorkVersion(const Repository &repository, const ObjectId &id);
std::string workVersion(const Repository &repository, const ObjectId &id);

/// Removes the versions of filtered files that the journal does not name.
void pruneWorkVersions(const Repository &repository, const Journal &journal);

} // namespace stet
