#pragma once

#include "engine/languages/project.h"
#include "engine/links/search.h"

namespace stet {

/// The classes and macros of the whole repository.
class Definitions {
public:
    explicit Definitions(const std::vector<RepositorySearch::FileOutline> &outlines);

    bool hasClass(std::string_view name) const;
    /// All that the member's class inherits from, up to the bases that its language knows.
    std::set<std::string> ancestorsOf(const Use &member) const;

    enum class Macro : std::uint8_t { Unknown, Plain, Reflecting };
    /// Follows its arguments through so many further macros.
    Macro judgeMacro(std::string_view name, int depth) const;

    /// The lines that import a library which reads private fields.
    const std::vector<Place> &fieldReaders() const { return m_fieldReaders; }

private:
    using Entry = std::pair<WordKey, const Outline::Definition *>;

    auto definitionsOf(std::string_view name) const
    {
        return std::ranges::equal_range(m_all, Outline::keyOfName(name), {}, &Entry::first) | std::views::values;
    }

    std::vector<Entry> m_all;
    std::vector<Place> m_fieldReaders;
};

/// Says whether something may reach a name by other means than its token. For one thread.
class Reflection {
public:
    Reflection(const Definitions &definitions, Project &project) : m_definitions(definitions), m_project(project) {}

    /// An annotation, macro, base class or library that takes the old name as data, or may.
    Warning whyReflected(const Rename &rename);
    /// The new name is one that a base class, a macro or the system has.
    Warning whyNewNameIsTaken(const Rename &rename, const UsesInFiles &usesOfNewName);

private:
    Warning whyReflectedAt(const Use &use, bool isMacro) const;
    Warning whyInherited(const Use &use, const Rename &rename) const;
    Warning whyFieldIsRead(const Use &use);
    Warning whyOverridden(const Rename &rename, const UsesInFiles &usesOfNewName) const;
    Warning whyCaptured(const Rename &rename, const UsesInFiles &usesOfNewName) const;

    const Definitions &m_definitions;
    Project &m_project;
};

/// A key, an option or an expected output that is made from the name, and is no use of it.
Warning whyDerived(const Rename &rename, std::span<const Echo *const> echoesOfItsTypo);
/// A name that is used but never declared, and has this one in it, as a generated getter does.
Warning whyDerived(const Rename &rename, std::span<const Rename *const> undeclaredWithItsTypo);

} // namespace stet
