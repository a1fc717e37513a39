#pragma once

#include "engine/git/repository.h"

// The form that a project gives each pull request's description.
namespace stet {

/// From where GitHub, GitLab and Gitea look for it. Empty if the tree has none.
QString pullRequestTemplateIn(const Repository &repository, const ObjectId &commit);

/// The template with the summary in the section that asks for a description. Where it offers kinds of change, the first
/// of `kindWords` that it has is chosen. What the author has to vouch for stays open.
QString filledTemplate(const QString &form, const QString &summary, const QStringList &kindWords);

} // namespace stet
