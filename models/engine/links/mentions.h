#pragma once

#include "engine/links/grouping.h"

// A name in a comment, a document or a message that no finding in code has.
namespace stet {

/// To be searched for, but not renamed.
NameChanges namesOnlyMentioned(const std::vector<Finding> &findings, const NameChanges &inCode);
/// Warns with the code that has the name. If none has it, a fix can break nothing; but unless the repository
/// declares the corrected name, the old one may be someone else's, and so the finding is not sure.
/// A name that is suspect only for being near another is dropped unless the code has that one, and not this.
void settleMentions(std::vector<Finding> &findings, const NameChanges &mentioned, const RepositorySearch &search);

} // namespace stet
