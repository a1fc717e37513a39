#include "engine/links/reflection.h"

#include "engine/links/testfiles.h"

#include "engine/languages/scopes.h"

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
    QT_TRANSLATE_NOOP(
        "Warning",
        "%1 imports a library that stores fields under their names, and that file uses this field's class.")};
constexpr WarningKind capturedKind{
    "captured-by-macro", QT_TRANSLATE_NOOP("Warning", "The macro at %2 uses another “%1”, which this one would hide.")};
constexpr WarningKind systemNameKind{"system-name", QT_TRANSLATE_NOOP("Warning", "The system declares “%1” at %2.")};
constexpr WarningKind derivedCodeKind{
    "derived-code", QT_TRANSLATE_NOOP("Warning", "Nothing declares “%1” at %2, so it may be made from this name.")};
constexpr WarningKind derivedKind{
    "derived-name",
    QT_TRANSLATE_NOOP("Warning", "A key, an option or an expected output at %1 may be made from this name.")};

constexpr int deepestMacro = 4;

bool declaresMember(const Use &use) { return use.role > Role::Parameter && !use.owner.empty(); }

/// Only a function can take an inherited one's place, unless members are found by name alone.
bool mayOverride(const Use &use)
{
    return declaresMember(use) && (use.isFunction || use.rules().overridesByName) && !use.rules().attachesMethods;
}

} // namespace

Definitions::Definitions(const std::vector<RepositorySearch::FileOutline> &outlines)
{
    for (const auto &[path, outline] : outlines) {
        for (const Outline::Definition &definition : outline->definitions)
            m_all.emplace_back(definition.name, &definition);
        if (outline->readsFieldsAt > 0)
            m_fieldReaders.push_back(Place::ofLine(std::string(path), outline->readsFieldsAt));
    }
    std::ranges::sort(m_all, {}, &Entry::first);
}

bool Definitions::hasClass(std::string_view name) const
{
    return std::ranges::contains(definitionsOf(name), Outline::Definition::Class, &Outline::Definition::kind);
}

std::set<std::string> Definitions::ancestorsOf(const Use &member) const
{
    std::set<std::string> ancestors;
    for (std::vector<std::string> pending{basesIn(member.owner)}; !pending.empty();) {
        const std::string bases = std::move(pending.back());
        pending.pop_back();
        for (const std::string_view base : split(bases, ' ')) {
            if (!ancestors.emplace(base).second || isAmong(base, member.rules().knownBases))
                continue;
            for (const Outline::Definition *definition : definitionsOf(base)) {
                if (definition->kind == Outline::Definition::Class)
                    pending.push_back(definition->refers);
            }
        }
    }
    return ancestors;
}

Definitions::Macro Definitions::judgeMacro(std::string_view name, int depth) const
{
    if (isDiagnosticMacro(name))
        return Macro::Plain;
    Macro verdict = Macro::Unknown;
    for (const Outline::Definition *definition : definitionsOf(name)) {
        if (definition->kind == Outline::Definition::Class)
            continue;
        const auto reflects
            = [&](std::string_view inner) { return depth > 0 && judgeMacro(inner, depth - 1) == Macro::Reflecting; };
        if (definition->kind == Outline::Definition::ReflectingMacro || anyPart(definition->refers, ' ', reflects))
            return Macro::Reflecting;
        verdict = Macro::Plain;
    }
    return verdict;
}

Warning Reflection::whyReflected(const Rename &rename)
{
    const bool isMacro = std::ranges::any_of(rename.uses, &Use::definesMacro);
    for (const Use &use : rename.uses) {
        if (use.role > Role::Parameter && use.rules().overridesByName && namesTest(use.place))
            continue;
        if (Warning warning = whyReflectedAt(use, isMacro); !warning.isEmpty())
            return warning;
        if (Warning warning = whyInherited(use, rename); !warning.isEmpty())
            return warning;
        if (Warning warning = whyFieldIsRead(use); !warning.isEmpty())
            return warning;
    }
    return {};
}

Warning Reflection::whyReflectedAt(const Use &use, bool isMacro) const
{
    using enum NameUse::Reflector::Kind;
    for (const NameUse::Reflector &reflector : use.reflectors) {
        const auto warn = [&](const WarningKind &kind) {
            return Warning(kind, Place::ofLine(use.place.path(), reflector.line), {reflector.name});
        };
        if (reflector.kind == Annotation || reflector.kind == Introspection)
            return warn(reflector.kind == Annotation ? annotatedKind : introspectedKind);
        if (reflector.kind == Mirror || (reflector.kind == Receiver && !m_definitions.hasClass(reflector.name)))
            return warn(outsideMemberKind);
        if (reflector.kind == Receiver)
            continue;
        // A macro has been replaced by its body when it is passed on.
        const Definitions::Macro macro = m_definitions.judgeMacro(reflector.name, isMacro ? 0 : deepestMacro);
        if (macro == Definitions::Macro::Reflecting)
            return warn(stringifiedKind);
        if (macro == Definitions::Macro::Unknown && reflector.kind == MacroOfName
            && !m_definitions.hasClass(reflector.name))
            return warn(unknownMacroKind);
    }
    return {};
}

Warning Reflection::whyInherited(const Use &use, const Rename &rename) const
{
    if (!mayOverride(use))
        return {};
    const std::set<std::string> ancestors = m_definitions.ancestorsOf(use);
    for (const std::string &base : ancestors) {
        const bool isOwn = m_definitions.hasClass(base) && base != classNamedIn(use.owner);
        if (!isOwn && !isAmong(base, use.rules().knownBases))
            return {outsideBaseKind, use.place, {base}};
    }
    return isAmong(rename.newName, use.rules().inheritedNames) ? Warning(inheritedNameKind, use.place, {rename.newName})
                                                               : Warning();
}

Warning Reflection::whyFieldIsRead(const Use &use)
{
    if (!declaresMember(use) || use.isFunction || !use.isStored)
        return {};
    const std::string_view owner = classNamedIn(use.owner);
    for (const Place &reader : m_definitions.fieldReaders()) {
        const std::string &text
            = m_project.remembered("text of " + reader.path(), [&] { return m_project.textOf(reader.path()); });
        if (reader.path() == use.place.path() || hasTokenAmong(text, owner))
            return {serializedKind, reader};
    }
    return {};
}

Warning Reflection::whyNewNameIsTaken(const Rename &rename, const UsesInFiles &usesOfNewName)
{
    if (Warning warning = whyOverridden(rename, usesOfNewName); !warning.isEmpty())
        return warning;
    if (Warning warning = whyCaptured(rename, usesOfNewName); !warning.isEmpty())
        return warning;
    for (const Use &use : rename.uses) {
        if (use.role > Role::Parameter && use.owner.empty() && use.rules().findInSystem) {
            if (const Place place = use.rules().findInSystem(rename.newName, use.place.path(), m_project); place.line)
                return {systemNameKind, place, {rename.newName}};
        }
    }
    return {};
}

Warning Reflection::whyOverridden(const Rename &rename, const UsesInFiles &usesOfNewName) const
{
    const auto ours = std::ranges::find_if(rename.uses, declaresMember);
    if (ours == rename.uses.end())
        return {};
    const std::set<std::string> ancestors = m_definitions.ancestorsOf(*ours);
    const std::string name(classNamedIn(ours->owner));
    for (const Use &theirs : usesOfNewName | std::views::join | std::views::filter(declaresMember)) {
        if (ancestors.contains(std::string(classNamedIn(theirs.owner)))
            || m_definitions.ancestorsOf(theirs).contains(name))
            return {relatedMemberKind, theirs.place, {rename.newName}};
    }
    return {};
}

Warning Reflection::whyCaptured(const Rename &rename, const UsesInFiles &usesOfNewName) const
{
    const auto isInMacro = [](const Use &use) { return use.role == Role::InMacro; };
    auto inMacros = usesOfNewName | std::views::join | std::views::filter(isInMacro);
    for (const auto file : inMacros.empty() ? UsesInFiles() : byFile(rename.uses)) {
        std::string text;
        std::size_t searched = npos;
        for (const Use &use : file) {
            if (!isLocal(use.role) || !use.isPreprocessed() || std::exchange(searched, use.function) == use.function)
                continue;
            text = text.empty() ? m_project.textOf(use.place.path()) : text;
            std::unordered_set<std::string_view> tokens;
            const std::string_view rest = slice(text, use.offset, findOrEnd(text, "\n}", use.offset));
            forEachToken(rest, [&](Range token) { tokens.insert(token.in(rest)); });
            if (const auto macro
                = std::ranges::find_if(inMacros, [&](const Use &each) { return tokens.contains(each.owner); });
                macro != inMacros.end())
                return {capturedKind, macro->place, {rename.newName}};
        }
    }
    return {};
}

Warning whyDerived(const Rename &rename, std::span<const Echo *const> echoesOfItsTypo)
{
    // A local leaves its function only through a macro, as in the text of a failed check.
    const auto leavesItsFunction = [](const Use &use) {
        const auto isMacro = [](const NameUse::Reflector &reflector) {
            return reflector.kind == NameUse::Reflector::MacroOfName || looksLikeMacro(reflector.name);
        };
        return use.role >= Role::Parameter || std::ranges::any_of(use.reflectors, isMacro);
    };
    if (std::ranges::none_of(rename.uses, leavesItsFunction))
        return {};
    const WordKey letters = keyOfLetters(rename.oldName);
    const bool isPlainWord = std::ranges::all_of(rename.oldName, isLower);
    const bool isOfTests = std::ranges::any_of(rename.uses, [](const Use &use) {
        return isInCode(use.role) && isTestFile(use.place.path()) && lowered(use.place.line->text).contains("test");
    });
    for (const Echo *echo : echoesOfItsTypo) {
        using enum Echo::Kind;
        const bool isSentence = isPlainWord && echo->phrase.before[1] != 0 && echo->phrase.after[0] != 0;
        const bool isRead = echo->kind == Key || echo->kind == Setting || echo->kind == Expected
            || echo->kind == Matched || (echo->kind == Text && echo->isInTest);
        const auto isSameLine = [&](const Use &use) {
            return use.place.line->number == echo->use.place.line->number && use.place.path() == echo->use.place.path()
                && !isInCode(use.role);
        };
        const bool isExpectedByTest = echo->isInTest && echo->use.context == Context::String;
        const bool selectsTests = isOfTests && echo->isSought && !isExpectedByTest && echo->phrase.after[0] == 0;
        if (((echo->key == letters && isRead && !isSentence) || selectsTests) && echo->access != Echo::Access::Fixed
            && std::ranges::none_of(rename.uses, isSameLine))
            return {derivedKind, echo->use.place};
    }
    return {};
}

Warning whyDerived(const Rename &rename, std::span<const Rename *const> undeclaredWithItsTypo)
{
    const auto lettersOf = [](std::string_view name) {
        std::string letters = lowered(name);
        std::erase(letters, '_');
        return letters;
    };
    const auto declaration
        = std::ranges::find_if(rename.uses, [](const Use &use) { return use.role > Role::Parameter; });
    if (declaration == rename.uses.end())
        return {};
    for (const Rename *other : undeclaredWithItsTypo) {
        const auto use = std::ranges::find_if(other->uses, isInCode, &Use::role);
        const bool mayBeMadeOfIt
            = other->oldName != rename.oldName && lettersOf(other->oldName).contains(lettersOf(rename.oldName));
        if (mayBeMadeOfIt && use != other->uses.end() && use->rules().family == declaration->rules().family)
            return {derivedCodeKind, use->place, {other->oldName}};
    }
    return {};
}

} // namespace stet
