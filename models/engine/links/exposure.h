#pragma once

#include "engine/languages/project.h"
#include "engine/links/link.h"

namespace stet {

/// Says whether something outside the repository may depend on a name, because the name is public, is declared
/// elsewhere, or has a scope that Stet cannot tell. RenameJudge asks it.
class Exposure {
public:
    explicit Exposure(Project &project) : m_project(project) {}

    /// Looks only at the rename's own uses. The result is empty if the name is self-contained.
    Warning warningFor(const Link &rename);

private:
    Warning whyPublic(const Use &use, const Link &rename);
    bool isPublished(const Use &use);

    Project &m_project;
    /// By path, whether other projects can use what that file declares.
    std::map<std::string, bool> m_published;
};

} // namespace stet
