#pragma once

#include "engine/commit/journal.h"

// The versions of work files that a journal names. They are blobs, but for a file that git stores through a filter: its
// bytes may be what git-crypt keeps out of the object store, which a local clone copies whole.
namespace stet {

ObjectId keepWorkVersion(const Repository &repository, std::string_view bytes, bool isFiltered);
bool isFilteredVersion(const Repository &repository, const ObjectId &id);
bool hasWorkVersion(const Repository &repository, const ObjectId &id);
std::string workVersion(const Repository &repository, const ObjectId &id);

/// Removes the versions of filtered files that the journal does not name.
void pruneWorkVersions(const Repository &repository, const Journal &journal);

} // namespace stet
