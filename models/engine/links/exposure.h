#pragma once

#include "engine/languages/project.h"
#include "engine/links/rename.h"

namespace stet {

/// Says whether others may depend on a name.
class Exposure {
public:
    explicit Exposure(Project &project) : m_project(project) {}

    /// From the rename's own uses; empty if it is self-contained.
    Warning warningFor(const Rename &rename);

private:
    Warning whyPublic(const Use &use, const Rename &rename);
    bool isPublished(const Use &use);

    Project &m_project;
    std::map<std::string, bool> m_published;
};

} // namespace stet
