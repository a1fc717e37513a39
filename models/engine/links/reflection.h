#pragma once

#include "engine/languages/project.h"
#include "engine/links/definitions.h"

namespace stet {

/// Says whether something may reach a name by other means than its token. For one thread.
class Reflection {
public:
    Reflection(Definitions &definitions, Project &project) : m_definitions(definitions), m_project(project) {}

    /// An annotation, macro, base class or library that takes the old name as data, or may.
    Warning whyReflected(const Link &rename);
    /// The new name is one that a base class, a macro or the system has.
    Warning whyNewNameIsTaken(const Link &rename, const UsesInFiles &usesOfNewName);

private:
    Warning whyReflectedAt(const Use &use, bool isMacro) const;
    Warning whyInherited(const Use &use, const Link &rename) const;
    Warning whyReadAtRunTime(const Use &use);
    Warning whyOverridden(const Link &rename, const UsesInFiles &usesOfNewName) const;
    Warning whyCaptured(const Link &rename, const UsesInFiles &usesOfNewName) const;

    Definitions &m_definitions;
    Project &m_project;
};

/// Whether a program may read it, and Stet could change it.
bool mayBeDerived(const Occurrence *occurrence);
/// A key, an option or an expected output that is made from the name, and is no use of it.
Warning whyDerived(const Link &rename, std::span<const Occurrence *const> derivableWithItsTypo);
/// A name that is used but never declared, and has this one in it, as a generated getter does.
Warning whyDerived(const Link &rename, std::span<const Link *const> undeclaredWithItsTypo);

} // namespace stet
