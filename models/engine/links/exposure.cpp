#include "engine/links/exposure.h"

#include "engine/links/placewarnings.h"
#include "engine/links/testfiles.h"

namespace stet {

namespace {

constexpr WarningKind movesFileKind{
    "moves-file",
    QT_TRANSLATE_NOOP("Warning", "This moves %1: links and imports from outside the repository would break.")};
constexpr WarningKind tokenPastingKind{"token-pasting",
                                       QT_TRANSLATE_NOOP("Warning", "It is built by token pasting at %1.")};
constexpr WarningKind undeclaredKind{
    "undeclared",
    QT_TRANSLATE_NOOP(
        "Warning",
        "Stet finds no declaration in this repository for its use at %1, so it is probably someone else's API.")};
constexpr WarningKind nameAsKeyKind{
    "name-as-key",
    QT_TRANSLATE_NOOP("Warning",
                      "It is also a string or setting at %1, which may be a stored key, a flag or a binding.")};
constexpr WarningKind unusedMemberKind{
    "unused-member",
    QT_TRANSLATE_NOOP("Warning",
                      "Nothing here uses the member at %1, so a base class or a computed name may reach it.")};
constexpr WarningKind publicHeaderKind{
    "public-header", QT_TRANSLATE_NOOP("Warning", "It is public: %1 is an installed or exported header.")};
constexpr WarningKind publicModuleKind{
    "public-module",
    QT_TRANSLATE_NOOP("Warning", "It is public: %1 declares it, without an underscore, in a Python package.")};
constexpr WarningKind exportedKind{"exported", QT_TRANSLATE_NOOP("Warning", "It is public: %1 exports it.")};
constexpr WarningKind dataFieldKind{
    "data-field", QT_TRANSLATE_NOOP("Warning", "It is public: at %1 it names a field of a schema or of data.")};
constexpr WarningKind environmentKind{
    "environment",
    QT_TRANSLATE_NOOP("Warning", "It is public: at %1 it may be an environment variable or a build option.")};
constexpr WarningKind commandWordKind{
    "command-word", QT_TRANSLATE_NOOP("Warning", "At %1 it is given to a command, which may expect this spelling.")};
constexpr WarningKind unknownScopeKind{
    "unknown-scope", QT_TRANSLATE_NOOP("Warning", "Stet has no grammar for %1, and so cannot tell its scope there.")};

/// Collects the declarations among a rename's uses, to tell whether each of its references can mean one of them.
class Declarations {
public:
    void add(const Use &use)
    {
        if (use.isParameter)
            m_functions.insert(use.owner);
        if (!use.isNonLocalDeclaration() || use.isParameter || isNotUnderstood(use.role))
            return;
        Declared &declared = m_byLanguage[use.rules().family];
        declared.isMember = declared.isMember || !use.owner.empty();
        if (use.role != Role::FilePrivate)
            declared.files.insert(use.place.path());
    }

    /// Whether the reference may mean one of the declarations.
    bool explain(const Use &reference) const
    {
        if (reference.role == Role::KeywordArgument)
            return m_functions.contains(reference.owner);
        const auto found = m_byLanguage.find(reference.rules().family);
        if (found == m_byLanguage.end())
            return false;
        // `other.name` does not mean a variable of the same file.
        const auto &[isMember, files] = found->second;
        const bool isDeclaredInOtherFile = files.size() > files.count(reference.place.path());
        return reference.role != Role::Member || isMember || reference.follows("::") || isDeclaredInOtherFile
            || reference.rules().attachesMethods;
    }

private:
    struct Declared {
        bool isMember = false;
        std::set<std::string_view> files;
    };

    std::map<std::string_view, Declared> m_byLanguage;
    /// The functions that have the name as a parameter.
    std::set<std::string_view> m_functions;
};

/// No other project depends on a test's names. That does not hold for a member that a test attaches to another's
/// object.
bool isOnlyForTests(const Use &use) { return servesOnlyTests(use.place.path()) && !use.isAttached; }

/// Whether the use declares a member that a base class or a computed name could reach without naming it in this file.
bool isReachedByName(const Use &use)
{
    const bool isTest = use.isFunction && namesTest(use.place);
    const bool isMethodOrPrivate = use.role == Role::Internal || (use.role == Role::InModule && use.isFunction);
    return use.rules().overridesByName && !use.rules().hasClasslessObjects && isMethodOrPrivate && !use.owner.empty()
        && !use.isParameter && !isTest;
}

/// Takes a role for which isNotUnderstood holds.
const WarningKind &whyNotUnderstood(Role role)
{
    switch (role) {
    case Role::Unknown:
        return unknownScopeKind;
    case Role::Unparsed:
        return unparsedKind;
    default:
        return commandWordKind;
    }
}

} // namespace

Warning Exposure::warningFor(const Link &rename)
{
    if (!rename.movedPaths.empty())
        return Warning(movesFileKind, {}, {rename.movedPaths[0]});

    Declarations declarations;
    for (const Use &use : rename.uses) {
        if (Warning reason = whyPublic(use, rename); !reason.isEmpty())
            return reason;
        declarations.add(use);
    }
    // The preprocessor replaces a macro wherever it stands, whatever the code around it means.
    const bool isMacro = std::ranges::any_of(rename.uses, &Use::definesMacro);
    for (const Use &use : rename.uses) {
        if (isNotUnderstood(use.role) && !(isMacro && use.isPreprocessed()))
            return {whyNotUnderstood(use.role), use.place};
    }
    for (const Use &use : rename.uses) {
        if (use.role == Role::Pasted)
            return Warning(tokenPastingKind, use.place);
        if (isInCode(use.role) && !isDeclaration(use.role) && !declarations.explain(use))
            return Warning(undeclaredKind, use.place);
    }
    if (const auto key = std::ranges::find(rename.uses, Role::Key, &Use::role); key != rename.uses.end())
        return Warning(nameAsKeyKind, key->place);

    const auto member = std::ranges::find_if(rename.uses, isReachedByName);
    const auto isReference = [](const Use &use) { return use.role == Role::Member || use.role == Role::Plain; };
    if (member != rename.uses.end() && std::ranges::none_of(rename.uses, isReference))
        return Warning(unusedMemberKind, member->place);
    return {};
}

Warning Exposure::whyPublic(const Use &use, const Link &rename)
{
    const bool mayBePublicName = use.role >= Role::Linked && use.role <= Role::Exported;
    if (mayBePublicName && isOnlyForTests(use))
        return {};
    switch (use.role) {
    case Role::InHeader:
        return isPublished(use) ? Warning(publicHeaderKind, use.place) : Warning();
    case Role::InModule:
        return isPublished(use) ? Warning(publicModuleKind, use.place) : Warning();
    case Role::Linked:
        // If a header declares it too, that header decides.
        if (std::ranges::contains(rename.uses, Role::InHeader, &Use::role))
            return {};
        [[fallthrough]];
    case Role::Exported:
        return Warning(exportedKind, use.place);
    case Role::Field:
        return Warning(dataFieldKind, use.place);
    case Role::Environment:
        return Warning(environmentKind, use.place);
    default:
        return {};
    }
}

bool Exposure::isPublished(const Use &use)
{
    const auto [known, isNew] = m_published.try_emplace(use.place.path());
    if (isNew)
        known->second = use.rules().isPublished(use.place.path(), m_project);
    return known->second;
}

} // namespace stet
