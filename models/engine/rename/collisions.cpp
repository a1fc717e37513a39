#include "engine/rename/collisions.h"

#include "engine/rename/scopes.h"
#include "engine/text/files.h"
#include "engine/text/paths.h"

#include <map>
#include <ranges>

namespace stet {

namespace {

class Blocks {
    Q_DECLARE_TR_FUNCTIONS(Blocks)
};

std::string_view keywordsOf(Language language)
{
    switch (familyOf(language)) {
    case Language::C:
        return "alignas alignof and asm auto bool break case catch char class concept const consteval constexpr continue "
               "decltype default delete do double else enum explicit export extern false float for friend goto if inline int "
               "long mutable namespace new noexcept not nullptr operator or private protected public register requires restrict "
               "return short signed sizeof static struct switch template this throw true try typedef typeid typename typeof "
               "union unsigned using virtual void volatile while xor assert errno NULL";
    case Language::Python:
        return "False None True and as assert async await break class continue def del elif else except finally for from "
               "global if import in is lambda nonlocal not or pass raise return try while with yield";
    case Language::Go:
        return "break case chan const continue default defer else fallthrough for func go goto if import interface map "
               "package range return select struct switch type var nil true false";
    case Language::Rust:
        return "abstract as async await become box break const continue crate do dyn else enum extern false final fn for if "
               "impl in let loop macro match mod move mut override priv pub ref return self Self static struct super trait "
               "true try type typeof unsafe unsized use virtual where while yield";
    case Language::Java:
        return "abstract assert boolean break byte case catch char class const continue default do double else enum extends "
               "false final finally float for goto if implements import instanceof int interface long native new null package "
               "private protected public return short static strictfp super switch synchronized this throw throws transient "
               "true try void volatile while";
    case Language::JavaScript:
        return "arguments await break case catch class const continue debugger default delete do else enum eval export "
               "extends false finally for function if implements import in instanceof interface let new null package private "
               "protected public return static super switch this throw true try typeof undefined var void while with yield";
    default:
        return "if then else elif fi for while until do done case esac function select in end return class def module";
    }
}

/// Whether one class names the other among its bases.
bool inherits(std::string_view derivedHead, std::string_view baseHead)
{
    const std::size_t keyword = std::min({baseHead.find("class "), baseHead.find("struct "), baseHead.size()});
    const std::string_view name = NameInCode(baseHead, keyword).nextToken;
    return !name.empty() && hasTokenAmong(derivedHead, name);
}

bool couldMeet(const Use &ours, const Use &theirs)
{
    if (!isInCode(ours.role) || !isInCode(theirs.role) || familyOf(ours.language) != familyOf(theirs.language))
        return false;
    const bool isSameFile = ours.place.path() == theirs.place.path();
    if (theirs.definesMacro || ours.definesMacro)
        return isSameFile || (theirs.definesMacro ? theirs : ours).role == Role::InHeader;
    if (isLocal(ours.role) || isLocal(theirs.role)) {
        const Role other = isLocal(ours.role) ? theirs.role : ours.role;
        return isSameFile && ours.function == theirs.function && other != Role::Member
            && other != Role::KeywordArgument;
    }
    if (isSameFile)
        return true;
    if (ours.role <= Role::FilePrivate || theirs.role <= Role::FilePrivate)
        return false;
    if (!ours.owner.empty() || !theirs.owner.empty())
        return inherits(ours.owner, theirs.owner) || inherits(theirs.owner, ours.owner);
    // Top-level names meet in the linker, or in their package.
    const bool sharesFolders = ours.language == Language::Go || ours.language == Language::Java;
    return ours.language == Language::C
        || (sharesFolders && folderOf(ours.place.path()) == folderOf(theirs.place.path()));
}

const Use *firstMeeting(const std::vector<Use> &ours, const UsesInFiles &theirs)
{
    if (theirs.empty())
        return nullptr;
    // Either name may have thousands of uses, so one of ours stands for all that are alike.
    constexpr std::size_t anywhere = npos;
    std::map<std::pair<std::string_view, std::size_t>, std::vector<const Use *>> near;
    std::map<std::tuple<Role, Language, bool, std::string_view, std::string_view>, const Use *> far;
    bool reachesOtherFiles = false;
    bool definesMacro = false;
    for (const Use &use : ours) {
        if (!isInCode(use.role))
            continue;
        for (const std::size_t function : {use.function, anywhere}) {
            std::vector<const Use *> &some = near[{use.place.path(), function}];
            if (std::ranges::none_of(some, [&](const Use *known) {
                    return known->role == use.role && known->definesMacro == use.definesMacro;
                }))
                some.push_back(&use);
        }
        const bool isVisible = use.role > Role::FilePrivate;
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
            const auto meets = [&](const Use *use) { return couldMeet(*use, other); };
            const auto meetsIn = [&](std::size_t function) {
                const auto some = near.find({path, function});
                return some != near.end() && std::ranges::any_of(some->second, meets);
            };
            const bool mayMeetAfar
                = other.definesMacro || (reachesOtherFiles && (definesMacro || other.role > Role::FilePrivate));
            if ((isOursToo && (meetsIn(other.function) || meetsIn(anywhere)))
                || (mayMeetAfar && std::ranges::any_of(std::views::values(far), meets)))
                return &other;
        }
    }
    return nullptr;
}

} // namespace

QString whyInvalid(const Rename &rename, const std::string &root, const std::vector<TrackedFile> &tracked)
{
    const QString newName = printable(rename.newName);
    if (rename.newName.empty() || rename.newName == rename.oldName || isDigit(rename.newName[0])
        || !std::ranges::all_of(rename.newName, isNameChar)) {
        return Blocks::tr("“%1” is not a valid new name in %2.")
            .arg(newName, rename.uses.empty() ? printable(rename.firstPath()) : rename.uses[0].place.label());
    }
    for (const Use &use : rename.uses) {
        if (isInCode(use.role) && isAmong(rename.newName, keywordsOf(use.language)))
            return Blocks::tr("“%1” is a keyword at %2.").arg(newName, use.place.label());
    }
    for (const std::string &path : rename.movedPaths) {
        const std::string target = pathAfterMoves(path, {&rename});
        const auto tracksBelow = [&](const std::string &folder, auto test) {
            const auto first = std::ranges::lower_bound(tracked, folder, {}, &TrackedFile::path);
            const auto last = std::ranges::lower_bound(tracked, folder + '0', {}, &TrackedFile::path);
            return std::any_of(first, last,
                               [&](const TrackedFile &file) { return isWithin(file.path, folder) && test(file); });
        };
        if (stampOf((root + '/').append(target)) != 0 || tracksBelow(target, [](const TrackedFile &) { return true; }))
            return Blocks::tr("%1 exists already.").arg(printable(target));
        if (tracksBelow(path, [](const TrackedFile &file) { return file.skipsWorkTree || !file.entry.isRegular(); }))
            return Blocks::tr("%1 holds a link, a submodule or files that are not checked out.").arg(printable(path));
    }
    return {};
}

QString whyColliding(const Rename &rename, const UsesInFiles &usesOfNewName)
{
    const Use *use = firstMeeting(rename.uses, usesOfNewName);
    return use ? Blocks::tr("“%1” is already in use at %2.").arg(printable(rename.newName), use->place.label())
               : QString();
}

QString whyOverriding(const Rename &rename, const UsesInFiles &usesOfNewName)
{
    for (const Language family : {Language::Python, Language::JavaScript}) {
        const auto isMember = [family](const Use &use) {
            return familyOf(use.language) == family && use.role > Role::FilePrivate
                && (!use.owner.empty() || family == Language::JavaScript);
        };
        if (std::ranges::none_of(rename.uses, isMember))
            continue;
        const auto all = usesOfNewName | std::views::join;
        if (const auto theirs = std::ranges::find_if(all, isMember); theirs != all.end())
            return Blocks::tr("Another class has a member “%1”, at %2, which this one could override.")
                .arg(printable(rename.newName), theirs->place.label());
    }
    return {};
}

QString whyColliding(const Rename &one, const Rename &other)
{
    const Use *use = one.newName == other.newName && one.oldName != other.oldName
        ? firstMeeting(one.uses, byFile(other.uses))
        : nullptr;
    return use ? Blocks::tr("“%1” is also being renamed to “%2”, at %3.")
                     .arg(printable(other.oldName), printable(one.newName), use->place.label())
               : QString();
}

} // namespace stet
