#pragma once

#include "engine/git/repository.h"

// Finds and fills in a project's pull request template: the Markdown form that the description of each pull request
// starts from.
namespace stet {

/// Returns the template from one of the places where GitHub, GitLab and Gitea look for it; empty if the commit has
/// none.
QString pullRequestTemplateIn(const Repository &repository, const ObjectId &commit);

/// Returns the template with the summary added to the section that asks for a description. If the template offers kinds
/// of change, the first of `kindWords` that it lists is chosen. Statements that the author has to vouch for, such as "I
/// have added tests", stay unticked.
QString filledTemplate(const QString &form, const QString &summary, const QStringList &kindWords);

} // namespace stet
