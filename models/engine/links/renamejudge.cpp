#include "engine/links/renamejudge.h"

#include "engine/links/collisions.h"

namespace stet {

namespace {

constexpr WarningKind unchangeableEndKind{
    "unchangeable-end", QT_TRANSLATE_NOOP("Warning", "It also stands at %1, in a file that Stet does not change.")};
constexpr WarningKind mayBePastedKind{
    "may-be-pasted", QT_TRANSLATE_NOOP("Warning", "It may be built by token pasting, or be part of a name that is.")};
constexpr WarningKind probableBugKind{
    "probable-bug",
    QT_TRANSLATE_NOOP(
        "Warning",
        "Probably a bug: nothing declares this name, and “%1” is in use at %2. Changing it changes what the program does.")};
constexpr WarningKind commonNameKind{
    "common-name", QT_TRANSLATE_NOOP("Warning", "Too many files have “%1” to rule out a clash, such as %2.")};

/// Finds a use that could refer to this rename's name, in a file that Stet does not change.
const Use *firstReadOnlyUse(const Link &rename, const UsesInFiles &readOnlyUses)
{
    const auto mayReferToIt = [&](const Use &use) {
        if (use.role == Role::InMacro)
            return true;
        return rename.isShared && use.role != Role::Mention && (use.role != Role::Path || !rename.movedPaths.empty());
    };
    for (const auto file : readOnlyUses) {
        const auto use = std::ranges::find_if(file, mayReferToIt);
        if (use != file.end() && !isConfinedToFile(file))
            return &*use;
    }
    return nullptr;
}

} // namespace

RenameJudge::RenameJudge(const Evidence &evidence)
    : m_evidence(evidence)
    , m_project(evidence.search.textOfSettings, evidence.paths)
    , m_definitions(evidence.search)
{
}

void RenameJudge::judge(Link &rename, const NameChange &change, const UsesOfNewName &usesOfNewName)
{
    const UsesInFiles &readOnlyUses = usesOf(m_evidence.search.readOnlyUses, rename.oldName);
    if (rename.isShared) {
        for (const auto file : readOnlyUses)
            rename.otherFiles.insert(file.front().place.path());
    }
    rename.warning = whyOldNameIsNeeded(rename, change, readOnlyUses);
    // A rename that is warned anyway needs only a quick look for a block, since the commit checks for that in full.
    constexpr std::size_t mostParsedIfUnwarned = 100;
    constexpr std::size_t mostParsedIfWarned = 5;
    const PossibleCollisions collisions(rename, usesOfNewName.around(rename), m_definitions,
                                        rename.warning.isEmpty() ? mostParsedIfUnwarned : mostParsedIfWarned);
    if (rename.warning.isEmpty())
        rename.warning = whyNewNameIsRisky(rename, collisions);
    rename.block = whyInvalid(rename, m_evidence.root, m_evidence.tracked);
    if (!rename.block.isEmpty())
        return;
    rename.block = whyColliding(rename, collisions.uses);
    rename.isProbableBug = !rename.block.isEmpty() && rename.isUndeclared() && !firstReadOnlyUse(rename, readOnlyUses);
    if (rename.isProbableBug)
        rename.block.kind = &probableBugKind;
}

Warning RenameJudge::whyOldNameIsNeeded(const Link &rename, const NameChange &change, const UsesInFiles &readOnlyUses)
{
    if (const Use *use = firstReadOnlyUse(rename, readOnlyUses))
        return {unchangeableEndKind, use->place};
    if (Warning warning = m_exposure.warningFor(rename); !warning.isEmpty())
        return warning;
    if (mayBePasted(rename))
        return mayBePastedKind;
    if (Warning warning = m_reflection.whyReflected(rename); !warning.isEmpty())
        return warning;
    return whyTextMayBeDerived(rename, occurrencesThatMayBeDerived(change.word));
}

Warning RenameJudge::whyNewNameIsRisky(const Link &rename, const PossibleCollisions &collisions)
{
    if (Warning warning = whyOverriding(rename, collisions.uses); !warning.isEmpty())
        return warning;
    if (Warning warning = whyHiding(rename, collisions.uses); !warning.isEmpty())
        return warning;
    if (Warning warning = m_reflection.whyNewNameIsTaken(rename, collisions.uses); !warning.isEmpty())
        return warning;
    return collisions.unread ? Warning(commonNameKind, collisions.unread->place, {rename.newName}) : Warning();
}

bool RenameJudge::mayBePasted(const Link &rename) const
{
    if (!m_evidence.pasted.contains(rename.oldName) || std::ranges::none_of(rename.uses, &Use::isPreprocessed))
        return false;
    if (!rename.isLocalOnly())
        return true;
    // A local's name can be pasted together only if its own file gives a part of it to a macro.
    const auto isGivenToMacro = [&](const Use &use) {
        return use.place.path() == rename.firstPath()
            && std::ranges::contains(use.hazards, NameUse::RenameHazard::MacroOfName, &NameUse::RenameHazard::kind);
    };
    return std::ranges::any_of(m_evidence.pasted, [&](std::string_view part) {
        return part != rename.oldName && rename.oldName.contains(part)
            && std::ranges::any_of(usesOf(m_evidence.search.uses, part) | std::views::join, isGivenToMacro);
    });
}

std::span<const Occurrence *const> RenameJudge::occurrencesThatMayBeDerived(const std::string &word)
{
    const auto [known, isNew] = m_derivableOccurrences.try_emplace(word);
    const auto all = m_evidence.search.occurrences.find(word);
    if (isNew && all != m_evidence.search.occurrences.end())
        std::ranges::copy_if(all->second, std::back_inserter(known->second), mayBeDerived);
    return known->second;
}

} // namespace stet
