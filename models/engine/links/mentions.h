#pragma once

#include "engine/links/grouping.h"

// Handles a typo inside a name that a comment, a document or a message mentions, when no finding in code has that name.
namespace stet {

/// The names that have to be searched for, but are not renamed.
NameChanges namesOnlyMentioned(const std::vector<Finding> &findings, const NameChanges &inCode);
/// Replaces the provisional `part-of-name` warning of each such finding, given the results of the search.
/// - If code has the name, the finding is warned with that place.
/// - If not, a fix can break nothing. But unless code has the corrected name, the old one may be someone else's, and so
///   the finding is at most `likely`.
/// - A stale name is dropped, unless code has the corrected name and only comments and prose have the old one.
void checkMentionedNames(std::vector<Finding> &findings, const NameChanges &mentioned, const RepositorySearch &search);

/// A stale name is a name in a comment that the code beside it has in another form. Until checkMentionedNames has
/// searched all code for it, that is only a suspicion, since another file may declare the name.
bool isUnconfirmedStaleName(const Finding &finding);

} // namespace stet
