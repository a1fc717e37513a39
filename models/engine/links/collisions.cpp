#include "engine/links/collisions.h"

#include "engine/languages/tokens.h"
#include "engine/links/testfiles.h"
#include "engine/text/files.h"
#include "engine/text/paths.h"

#include <map>
#include <ranges>

namespace stet {

namespace {

constexpr WarningKind invalidNameKind{"invalid-name",
                                      QT_TRANSLATE_NOOP("Warning", "“%1” is not a valid new name in %2.")};
constexpr WarningKind keywordKind{"keyword", QT_TRANSLATE_NOOP("Warning", "“%1” is a keyword at %2.")};
constexpr WarningKind pathExistsKind{"path-exists", QT_TRANSLATE_NOOP("Warning", "%1 exists already.")};
constexpr WarningKind cannotMoveKind{
    "cannot-move", QT_TRANSLATE_NOOP("Warning", "%1 holds a link, a submodule or files that are not checked out.")};
constexpr WarningKind collisionKind{"collision", QT_TRANSLATE_NOOP("Warning", "“%1” is already in use at %2.")};
constexpr WarningKind mayOverrideKind{
    "may-override",
    QT_TRANSLATE_NOOP("Warning", "Another class has a member “%1”, at %2, which this one could override.")};
constexpr WarningKind hidesKind{
    "hides-name", QT_TRANSLATE_NOOP("Warning", "The same package uses another “%1” at %2, which this one would hide.")};
constexpr WarningKind seenByCalleeKind{
    "seen-by-callee",
    QT_TRANSLATE_NOOP("Warning", "A function that this one calls would see it in place of the “%1” at %2.")};
constexpr WarningKind inHeaderKind{
    "name-in-header", QT_TRANSLATE_NOOP("Warning", "A header that this file may include declares “%1” at %2.")};
constexpr WarningKind sameNewNameKind{"same-new-name",
                                      QT_TRANSLATE_NOOP("Warning", "“%1” is also being renamed to “%2”, at %3.")};

bool belongsToFunction(const Use &use) { return isLocal(use.role) || use.isParameter; }

/// Whether a local variable or a parameter would share a scope with another use in its file.
bool isInScopeOfLocal(const Use &local, const Use &other)
{
    const bool isOfAnObject = other.role == Role::Member || (other.follows(".") && !other.follows(".."));
    const bool isSeenInWholeFile = local.function == NameUse::noFunction;
    return (local.function == other.function || isSeenInWholeFile) && !isOfAnObject
        && other.role != Role::KeywordArgument;
}

/// Whether the two uses could be taken for each other once they have the same name.
bool couldCollide(const Use &ours, const Use &theirs)
{
    if (!isInCode(ours.role) || !isInCode(theirs.role) || ours.rules().family != theirs.rules().family)
        return false;
    const bool isSameFile = ours.place.path() == theirs.place.path();
    if (theirs.definesMacro || ours.definesMacro) {
        const Use &macro = theirs.definesMacro ? theirs : ours;
        return isSameFile || macro.isVisibleToOtherFiles();
    }
    if (belongsToFunction(ours))
        return isSameFile && isInScopeOfLocal(ours, theirs);
    if (belongsToFunction(theirs))
        return isSameFile && isInScopeOfLocal(theirs, ours);
    if (isSameFile)
        return true;
    if (!ours.isVisibleToOtherFiles() || !theirs.isVisibleToOtherFiles() || isNotUnderstood(ours.role)
        || isNotUnderstood(theirs.role))
        return false;
    const bool areMembers = !ours.owner.empty() && !theirs.owner.empty();
    if (areMembers && (isAmong(theirs.owner, ours.bases) || isAmong(ours.owner, theirs.bases)))
        return true;
    // Top-level names collide in the linker or in their package. So do the members of a type that several files
    // declare.
    const NameRules::Reach reach = ours.rules().reach;
    const bool isOfOneType = ours.isFunction || theirs.isFunction || ours.rules().attachesMethods;
    return ours.owner == theirs.owner && (ours.owner.empty() || isOfOneType)
        && (reach == NameRules::Reach::Linker
            || (reach == NameRules::Reach::Folder && folderOf(ours.place.path()) == folderOf(theirs.place.path())));
}

/// The first of their uses that could collide with one of ours, or null.
const Use *firstCollision(const std::vector<Use> &ours, const UsesInFiles &theirs)
{
    if (theirs.empty())
        return nullptr;
    // Either name may have thousands of uses, so one of ours stands for all that couldCollide cannot tell apart. `near`
    // keeps those by file and function, for their uses in the same file. `far` keeps them for their uses in any file.
    constexpr std::size_t anywhere = npos;
    std::map<std::pair<std::string_view, std::size_t>, std::vector<const Use *>> near;
    std::map<std::tuple<Role, const Language *, bool, std::string_view, std::string_view>, const Use *> far;
    bool reachesOtherFiles = false;
    bool definesMacro = false;
    for (const Use &use : ours) {
        if (!isInCode(use.role))
            continue;
        for (const std::size_t function : {use.function, anywhere}) {
            std::vector<const Use *> &some = near[{use.place.path(), function}];
            const auto isAlike = [&](const Use *known) {
                return known->role == use.role && known->definesMacro == use.definesMacro
                    && (known->function == NameUse::noFunction) == (use.function == NameUse::noFunction);
            };
            if (std::ranges::none_of(some, isAlike))
                some.push_back(&use);
        }
        const bool isVisible = use.isVisibleToOtherFiles();
        reachesOtherFiles = reachesOtherFiles || isVisible;
        definesMacro = definesMacro || use.definesMacro;
        far.try_emplace({use.role, use.language, use.definesMacro, isVisible ? use.owner : std::string_view(),
                         isVisible ? folderOf(use.place.path()) : std::string_view()},
                        &use);
    }
    for (const std::span<const Use> file : theirs) {
        const std::string_view path = file.front().place.path();
        const bool isOursToo = near.contains({path, anywhere});
        for (const Use &other : file) {
            const auto collides = [&](const Use *use) { return couldCollide(*use, other); };
            const auto collidesIn = [&](std::size_t function) {
                const auto some = near.find({path, function});
                return some != near.end() && std::ranges::any_of(some->second, collides);
            };
            if (isOursToo && (collidesIn(other.function) || collidesIn(anywhere)))
                return &other;
            const bool mayCollideAcrossFiles
                = other.definesMacro || (reachesOtherFiles && (definesMacro || other.isVisibleToOtherFiles()));
            if (mayCollideAcrossFiles && std::ranges::any_of(std::views::values(far), collides))
                return &other;
        }
    }
    return nullptr;
}

/// In C's family, a name that is private to its file may clash with one from any header that the file includes.
Warning whyHidingNameInHeader(const Link &rename, const UsesInFiles &usesOfNewName)
{
    const auto isPrivateToUnit
        = [](const Use &use) { return use.role == Role::FilePrivate && use.isPreprocessed() && use.owner.empty(); };
    const auto isAtTopOfHeader = [](const Use &use) { return use.role == Role::InHeader && use.owner.empty(); };
    if (std::ranges::none_of(rename.uses, isPrivateToUnit))
        return {};
    const auto all = usesOfNewName | std::views::join;
    const auto theirs = std::ranges::find_if(all, isAtTopOfHeader);
    return theirs == all.end() ? Warning() : Warning(inHeaderKind, theirs->place, {rename.newName});
}

/// A script that reads a variable and never sets it gets it from whoever calls or sources it.
Warning whyHidingFromCallee(const Link &rename, const UsesInFiles &usesOfNewName)
{
    const bool isSeenByCallees = std::ranges::any_of(
        rename.uses, [](const Use &use) { return isInCode(use.role) && use.rules().scopesDynamically; });
    if (!isSeenByCallees)
        return {};
    const auto onlyReads = [](const Use &use) {
        return use.rules().scopesDynamically && !use.isOnlyCited && (use.follows("$") || use.follows("${"));
    };
    for (const auto file : usesOfNewName) {
        if (std::ranges::all_of(file, onlyReads))
            return {seenByCalleeKind, file.front().place, {rename.newName}};
    }
    return {};
}

/// Where a folder is a package, as in Go, a top-level name is seen in all of its files.
Warning whyHidingInPackage(const Link &rename, const UsesInFiles &usesOfNewName)
{
    std::set<std::string_view> packages;
    for (const Use &use : rename.uses) {
        if (use.isVisibleToOtherFiles() && use.owner.empty() && !use.isAttached
            && use.rules().reach == NameRules::Reach::Folder)
            packages.insert(folderOf(use.place.path()));
    }
    if (packages.empty())
        return {};
    for (const Use &use : usesOfNewName | std::views::join) {
        const bool isFree = use.role == Role::Plain || use.role == Role::FilePrivate;
        if (isFree && use.rules().reach == NameRules::Reach::Folder && packages.contains(folderOf(use.place.path())))
            return {hidesKind, use.place, {rename.newName}};
    }
    return {};
}

} // namespace

Warning whyInvalid(const Link &rename, const std::string &root, const std::vector<TrackedFile> &tracked)
{
    const bool isValid = !rename.newName.empty() && rename.newName != rename.oldName && !isDigit(rename.newName[0])
        && std::ranges::all_of(rename.newName, isNameChar);
    if (!isValid) {
        return Warning(invalidNameKind, rename.uses.empty() ? Place::ofFile(rename.firstPath()) : rename.uses[0].place,
                       {rename.newName});
    }
    for (const Use &use : rename.uses) {
        if (isInCode(use.role) && isAmong(rename.newName, use.rules().keywords))
            return Warning(keywordKind, use.place, {rename.newName});
    }
    for (const std::string &path : rename.movedPaths) {
        const std::string target = pathAfterMoves(path, {&rename});
        const auto tracksBelow = [&](const std::string &folder, auto test) {
            const auto first = std::ranges::lower_bound(tracked, folder, {}, &TrackedFile::path);
            // '0' is the character after '/', so all paths inside the folder sort before this bound.
            const auto last = std::ranges::lower_bound(tracked, folder + '0', {}, &TrackedFile::path);
            return std::any_of(first, last,
                               [&](const TrackedFile &file) { return isWithin(file.path, folder) && test(file); });
        };
        if (stampOf((root + '/').append(target)) != 0 || tracksBelow(target, [](const TrackedFile &) { return true; }))
            return Warning(pathExistsKind, {}, {target});
        if (tracksBelow(path, [](const TrackedFile &file) { return file.skipsWorkTree || !file.entry.isRegular(); }))
            return Warning(cannotMoveKind, {}, {path});
    }
    return {};
}

Warning whyColliding(const Link &rename, const UsesInFiles &usesOfNewName)
{
    const Use *use = firstCollision(rename.uses, usesOfNewName);
    return use ? Warning(collisionKind, use->place, {rename.newName}) : Warning();
}

Warning whyOverriding(const Link &rename, const UsesInFiles &usesOfNewName)
{
    const auto overridesByName = [](const Use &use) {
        // Test classes are not mixed with each other. Reflection::whyOverridden checks those that are related.
        return use.overridesByName() && use.isVisibleToOtherFiles() && !use.isParameter && !namesTest(use.place)
            && (!use.owner.empty() || use.rules().hasClasslessObjects);
    };
    std::set<std::string_view> families;
    for (const Use &use : rename.uses | std::views::filter(overridesByName))
        families.insert(use.rules().family);
    for (const std::string_view family : families) {
        const auto isMember = [&](const Use &use) { return overridesByName(use) && use.rules().family == family; };
        const auto all = usesOfNewName | std::views::join;
        if (const auto theirs = std::ranges::find_if(all, isMember); theirs != all.end())
            return Warning(mayOverrideKind, theirs->place, {rename.newName});
    }
    return {};
}

Warning whyHiding(const Link &rename, const UsesInFiles &usesOfNewName)
{
    if (Warning warning = whyHidingNameInHeader(rename, usesOfNewName); !warning.isEmpty())
        return warning;
    if (Warning warning = whyHidingFromCallee(rename, usesOfNewName); !warning.isEmpty())
        return warning;
    return whyHidingInPackage(rename, usesOfNewName);
}

Warning whyColliding(const Link &one, const Link &other)
{
    if (one.newName != other.newName || one.oldName == other.oldName)
        return {};
    const Use *use = firstCollision(one.uses, byFile(other.uses));
    return use ? Warning(sameNewNameKind, use->place, {other.oldName, one.newName}) : Warning();
}

Warning RenamesByNewName::add(const Link &rename)
{
    Renames &earlier = m_byNewName[rename.newName];
    const bool isVisible = std::ranges::any_of(rename.uses, &Use::isVisibleToOtherFiles);
    // A rename that other files can see may collide with any. The rest collide only with those, or within their files.
    std::vector<const Link *> others = isVisible ? earlier.all : earlier.visibleToOtherFiles;
    for (const auto file : byFile(rename.uses)) {
        std::vector<const Link *> &inFile = earlier.byPath[file.front().place.path()];
        if (!isVisible)
            others.insert(others.end(), inFile.begin(), inFile.end());
        inFile.push_back(&rename);
    }
    earlier.all.push_back(&rename);
    if (isVisible)
        earlier.visibleToOtherFiles.push_back(&rename);
    for (const Link *other : others) {
        if (Warning reason = whyColliding(rename, *other); !reason.isEmpty())
            return reason;
    }
    return {};
}

} // namespace stet
