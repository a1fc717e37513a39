#pragma once

#include "engine/languages/project.h"
#include "engine/links/definitions.h"

namespace stet {

/// Says whether something may reach a name without spelling it in code, as annotations, macros, serializers and base
/// classes can. A rename would not update those. RenameJudge asks it, and an object belongs to one thread.
class Reflection {
public:
    Reflection(Definitions &definitions, Project &project) : m_definitions(definitions), m_project(project) {}

    /// Warns if an annotation, a macro, a base class or a library may take the old name as data.
    Warning whyReflected(const Link &rename);
    /// Warns if a related class, a macro or a system header already has the new name.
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

// Tools derive other spellings from a name, such as the option `--max-size` or the getter `getMaxSize` from `maxSize`.

/// Whether the occurrence may be such a spelling: a program may read it, and it is not read-only.
bool mayBeDerived(const Occurrence *occurrence);
/// Warns if a key, an option or an expected output may be derived from the name. The occurrences are those of the
/// name's typo that pass mayBeDerived.
Warning whyTextMayBeDerived(const Link &rename, std::span<const Occurrence *const> derivableWithItsTypo);
/// Warns if a name that is used but never declared contains this one, as a generated getter does.
Warning whyNameMayBeDerived(const Link &rename, std::span<const Link *const> undeclaredWithItsTypo);

} // namespace stet
