#include "engine/links/reflection.h"

#include "engine/languages/tokens.h"
#include "engine/links/testfiles.h"

namespace stet {

namespace {

constexpr WarningKind annotatedKind{"annotated", QT_TRANSLATE_NOOP("Warning", "“%1” at %2 may take the name as data.")};
constexpr WarningKind stringifiedKind{
    "stringified", QT_TRANSLATE_NOOP("Warning", "The macro “%1” at %2 makes a string or another name of it.")};
constexpr WarningKind unknownMacroKind{
    "unknown-macro",
    QT_TRANSLATE_NOOP("Warning", "It is given to “%1” at %2, a macro that this repository does not define.")};
constexpr WarningKind introspectedKind{
    "introspected", QT_TRANSLATE_NOOP("Warning", "“%1” at %2 may reach it by its name at run time.")};
constexpr WarningKind outsideMemberKind{
    "outside-member",
    QT_TRANSLATE_NOOP("Warning",
                      "At %2 it is a member of “%1”, which Stet does not find declared in this repository.")};
constexpr WarningKind outsideBaseKind{
    "outside-base",
    QT_TRANSLATE_NOOP("Warning", "The class at %2 inherits from “%1”, whose members Stet does not know.")};
constexpr WarningKind inheritedNameKind{
    "inherited-name", QT_TRANSLATE_NOOP("Warning", "The class at %2 may inherit a member “%1” already.")};
constexpr WarningKind relatedMemberKind{"related-member",
                                        QT_TRANSLATE_NOOP("Warning", "A related class has a member “%1”, at %2.")};
constexpr WarningKind serializedKind{
    "serialized",
    QT_TRANSLATE_NOOP("Warning",
                      "%1 lists or stores fields under their names, and that file uses this field's class.")};
constexpr WarningKind readByRelativeKind{
    "read-by-relative", QT_TRANSLATE_NOOP("Warning", "A related class reaches members by computed names, at %1.")};
constexpr WarningKind capturedKind{
    "captured-by-macro", QT_TRANSLATE_NOOP("Warning", "The macro at %2 uses another “%1”, which this one would hide.")};
constexpr WarningKind systemNameKind{"system-name", QT_TRANSLATE_NOOP("Warning", "The system may declare “%1” at %2.")};
constexpr WarningKind derivedCodeKind{
    "derived-code", QT_TRANSLATE_NOOP("Warning", "Nothing declares “%1” at %2, so it may be made from this name.")};
constexpr WarningKind derivedKind{
    "derived-name",
    QT_TRANSLATE_NOOP("Warning", "A key, an option or an expected output at %1 may be made from this name.")};

/// Through how many nested macros an argument is followed.
constexpr int deepestMacro = 4;

bool declaresMember(const Use &use) { return use.isNonLocalDeclaration() && !use.owner.empty() && !use.isParameter; }

/// Only a function can take an inherited one's place, unless members are found by name alone.
bool mayOverride(const Use &use)
{
    return declaresMember(use) && (use.isFunction || use.rules().overridesByName) && !use.rules().attachesMethods;
}

bool isReadByProgram(const Occurrence &occurrence)
{
    using enum Occurrence::Kind;
    return occurrence.kind == Key || occurrence.kind == Setting || occurrence.kind == Expected
        || occurrence.kind == Matched || (occurrence.kind == Text && occurrence.isInTest);
}

} // namespace

bool mayBeDerived(const Occurrence *occurrence)
{
    return (isReadByProgram(*occurrence) || occurrence->isSought) && occurrence->access != Occurrence::Access::ReadOnly;
}

Warning Reflection::whyReflected(const Link &rename)
{
    const bool isMacro = std::ranges::any_of(rename.uses, &Use::definesMacro);
    for (const Use &use : rename.uses) {
        // A test runner finds a test by its prefix, whatever the rest of its name is.
        if (use.isNonLocalDeclaration() && use.rules().overridesByName && namesTest(use.place))
            continue;
        if (Warning warning = whyReflectedAt(use, isMacro); !warning.isEmpty())
            return warning;
        if (Warning warning = whyInherited(use, rename); !warning.isEmpty())
            return warning;
        if (Warning warning = whyReadAtRunTime(use); !warning.isEmpty())
            return warning;
    }
    return {};
}

Warning Reflection::whyReflectedAt(const Use &use, bool isMacro) const
{
    using enum NameUse::RenameHazard::Kind;
    for (const NameUse::RenameHazard &hazard : use.hazards) {
        const auto warn = [&](const WarningKind &kind) {
            return Warning(kind, Place::ofLine(use.place.path(), hazard.line), {hazard.name});
        };
        if (hazard.kind == Annotation)
            return warn(annotatedKind);
        if (hazard.kind == Introspection)
            return warn(introspectedKind);
        if (hazard.kind == Mirror || (hazard.kind == Receiver && !m_definitions.hasType(hazard.name)))
            return warn(outsideMemberKind);
        if (hazard.kind == Receiver)
            continue;
        // If the name is itself a macro, it is expanded before it reaches a nested macro, so only the first one
        // matters.
        const Definitions::Macro macro = m_definitions.judgeMacro(hazard.name, isMacro ? 0 : deepestMacro);
        if (macro == Definitions::Macro::Reflecting)
            return warn(stringifiedKind);
        if (macro == Definitions::Macro::Unknown && hazard.kind == MacroOfName && !m_definitions.hasType(hazard.name))
            return warn(unknownMacroKind);
    }
    return {};
}

Warning Reflection::whyInherited(const Use &use, const Link &rename) const
{
    // By custom, an interface's name begins with an I.
    const auto isInterface = [](std::string_view base) { return base[0] == 'I' && isUpper(at(base, 1)); };
    // In a language such as C#, a member that does not say that it overrides can only implement an interface.
    const bool cannotOverride
        = use.rules().requiresExplicitOverride && (use.role == Role::Internal || !anyPart(use.bases, ' ', isInterface));
    if (!mayOverride(use) || cannotOverride)
        return {};
    const std::set<std::string> ancestors = m_definitions.ancestorsOf(use);
    for (const std::string &base : ancestors) {
        const bool isOwn = m_definitions.hasType(base) && base != use.owner;
        if (!isOwn && !isAmong(base, use.rules().knownBases))
            return {outsideBaseKind, use.place, {base}};
    }
    if (isAmong(rename.newName, use.rules().inheritedNames))
        return {inheritedNameKind, use.place, {rename.newName}};
    return {};
}

Warning Reflection::whyReadAtRunTime(const Use &use)
{
    if (use.isParameter) {
        const Place call = m_definitions.callWithSpreadOf(use);
        if (call.line)
            return {introspectedKind, call, {std::string(use.rules().spreadOperator)}};
    }
    if (declaresMember(use)) {
        const Place reader = m_definitions.readerAmongRelativesOf(use);
        if (reader.line)
            return {readByRelativeKind, reader};
    }
    const bool isField = use.isNonLocalDeclaration() && !use.isFunction && (use.isStored || use.isAttached);
    const Place reader = isField ? m_definitions.memberReaderOf(use) : Place();
    return reader.line ? Warning(serializedKind, reader) : Warning();
}

Warning Reflection::whyNewNameIsTaken(const Link &rename, const UsesInFiles &usesOfNewName)
{
    if (Warning warning = whyOverridden(rename, usesOfNewName); !warning.isEmpty())
        return warning;
    if (Warning warning = whyCaptured(rename, usesOfNewName); !warning.isEmpty())
        return warning;
    std::set<std::pair<std::string_view, bool>> asked;
    for (const Use &use : rename.uses) {
        const bool isAtTopLevel = use.isNonLocalDeclaration() && use.owner.empty();
        if (!isDeclaration(use.role) || !use.rules().findInSystem)
            continue;
        const bool isNewQuestion = asked.emplace(use.place.path(), isAtTopLevel).second;
        if (!isNewQuestion)
            continue;
        const Place place = use.rules().findInSystem(rename.newName, use.place.path(), isAtTopLevel, m_project);
        if (place.line)
            return {systemNameKind, place, {rename.newName}};
    }
    return {};
}

Warning Reflection::whyOverridden(const Link &rename, const UsesInFiles &usesOfNewName) const
{
    const auto ours = std::ranges::find_if(rename.uses, declaresMember);
    if (ours == rename.uses.end())
        return {};
    const std::set<std::string> ancestors = m_definitions.ancestorsOf(*ours);
    const std::string &name = ours->owner;
    for (const Use &theirs : usesOfNewName | std::views::join | std::views::filter(declaresMember)) {
        if (ancestors.contains(theirs.owner) || m_definitions.ancestorsOf(theirs).contains(name))
            return {relatedMemberKind, theirs.place, {rename.newName}};
    }
    return {};
}

/// A macro whose body has the new name would pick up a renamed local, if the local's function calls that macro.
Warning Reflection::whyCaptured(const Link &rename, const UsesInFiles &usesOfNewName) const
{
    const auto isInMacro = [](const Use &use) { return use.role == Role::InMacro; };
    auto inMacros = usesOfNewName | std::views::join | std::views::filter(isInMacro);
    if (inMacros.empty())
        return {};
    for (const auto file : byFile(rename.uses)) {
        std::string text;
        std::size_t searchedFunction = npos;
        for (const Use &use : file) {
            if (!isLocal(use.role) || !use.isPreprocessed() || use.function == searchedFunction)
                continue;
            searchedFunction = use.function;
            if (text.empty())
                text = m_project.textOf(use.place.path());
            // The function is taken to end at the next brace that begins a line.
            std::unordered_set<std::string_view> tokens;
            const std::string_view rest = slice(text, use.offset, findOrEnd(text, "\n}", use.offset));
            forEachToken(rest, [&](Range token) { tokens.insert(token.in(rest)); });
            const auto macro
                = std::ranges::find_if(inMacros, [&](const Use &each) { return tokens.contains(each.owner); });
            if (macro != inMacros.end())
                return {capturedKind, macro->place, {rename.newName}};
        }
    }
    return {};
}

Warning whyTextMayBeDerived(const Link &rename, std::span<const Occurrence *const> derivableWithItsTypo)
{
    // A local's name is seen outside its function only through a macro, as in the text of a failed check.
    const auto leavesItsFunction = [](const Use &use) {
        const auto isMacro = [](const NameUse::RenameHazard &hazard) {
            return hazard.kind == NameUse::RenameHazard::MacroOfName || looksLikeMacro(hazard.name);
        };
        return use.role >= Role::Parameter || std::ranges::any_of(use.hazards, isMacro);
    };
    if (std::ranges::none_of(rename.uses, leavesItsFunction))
        return {};
    const WordKey letters = keyOfLetters(rename.oldName);
    const bool isPlainWord = std::ranges::all_of(rename.oldName, isLower);
    const bool isOfTests = std::ranges::any_of(rename.uses, [](const Use &use) {
        return isInCode(use.role) && isTestFile(use.place.path()) && lowered(use.place.line->text).contains("test");
    });
    for (const Occurrence *occurrence : derivableWithItsTypo) {
        const bool isSentence = isPlainWord && occurrence->phrase.before[1] != 0 && occurrence->phrase.after[0] != 0;
        const auto isSameLine = [&](const Use &use) {
            return use.place.line->number == occurrence->use.place.line->number
                && use.place.path() == occurrence->use.place.path() && !isInCode(use.role);
        };
        const bool isExpectedByTest = occurrence->isInTest && occurrence->use.context == Context::String;
        const bool selectsTests
            = isOfTests && occurrence->isSought && !isExpectedByTest && occurrence->phrase.after[0] == 0;
        const bool spellsName = occurrence->key == letters && isReadByProgram(*occurrence) && !isSentence;
        // If the rename has a mention on that line, it changes the occurrence itself.
        if ((spellsName || selectsTests) && std::ranges::none_of(rename.uses, isSameLine))
            return {derivedKind, occurrence->use.place};
    }
    return {};
}

Warning whyNameMayBeDerived(const Link &rename, std::span<const Link *const> undeclaredWithItsTypo)
{
    const auto declaration = std::ranges::find_if(rename.uses, &Use::isNonLocalDeclaration);
    if (declaration == rename.uses.end())
        return {};
    for (const Link *other : undeclaredWithItsTypo) {
        const auto use = std::ranges::find_if(other->uses, isInCode, &Use::role);
        const bool mayBeMadeOfIt
            = other->oldName != rename.oldName && lettersOf(other->oldName).contains(lettersOf(rename.oldName));
        if (mayBeMadeOfIt && use != other->uses.end() && use->rules().family == declaration->rules().family)
            return {derivedCodeKind, use->place, {other->oldName}};
    }
    return {};
}

} // namespace stet
