#pragma once

#include "engine/languages/project.h"
#include "engine/links/link.h"

namespace stet {

/// Says whether others may depend on a name.
class Exposure {
public:
    explicit Exposure(Project &project) : m_project(project) {}

    /// From the rename's own uses; empty if it is self-contained.
    Warning warningFor(const Link &rename);

private:
    Warning whyPublic(const Use &use, const Link &rename);
    bool isPublished(const Use &use);

    Project &m_project;
    std::map<std::string, bool> m_published;
};

} // namespace stet
