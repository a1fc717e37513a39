#include "engine/links/grouping.h"

#include "engine/base/parallel.h"
#include "engine/config/rules.h"
#include "engine/links/collisions.h"
#include "engine/links/exposure.h"
#include "engine/links/reflection.h"
#include "engine/links/rivals.h"

#include <deque>
#include <ranges>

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

/// Whether one file's uses in code plainly refer to nothing outside it.
bool isClosed(std::span<const Use> uses)
{
    const bool hasPrivate = std::ranges::contains(uses, Role::FilePrivate, &Use::role);
    return std::ranges::any_of(uses, isInCode, &Use::role) && std::ranges::all_of(uses, [&](const Use &use) {
               return !isInCode(use.role) || isLocal(use.role)
                   || (hasPrivate && (use.role == Role::FilePrivate || use.role == Role::Plain));
           });
}

bool isLocalOnly(const Link &rename)
{
    return std::ranges::none_of(rename.uses, [](const Use &use) { return isInCode(use.role) && !isLocal(use.role); });
}

/// An `#ifdef` only tests a name, and an unknown language may declare anything.
bool isUndeclared(const Link &rename)
{
    const auto declares = [](const Use &use) {
        return isDeclaration(use.role) && !(use.role >= Role::Environment && use.isPreprocessed());
    };
    return rename.movedPaths.empty() && std::ranges::none_of(rename.uses, declares);
}

std::vector<Link> groupUses(const std::string &name, const NameChange &change, const UsesInFiles &uses)
{
    std::set<Role> openRoles;
    for (const auto file : uses) {
        for (const Use &use : isClosed(file) ? std::span<const Use>() : file)
            openRoles.insert(use.role);
    }
    const bool isMacroOfHeader = std::ranges::any_of(
        uses | std::views::join, [](const Use &use) { return use.definesMacro && use.role == Role::InHeader; });
    const bool isOpenDeclared = !openRoles.empty() && *openRoles.rbegin() > Role::Parameter;
    // A macro may name its caller's local, a caller a parameter, and a file may include another's statics.
    const auto isReachedFromOutside = [&](const Use &use) {
        return ((isMacroOfHeader || openRoles.contains(Role::InMacro)) && use.isPreprocessed())
            || ((openRoles.contains(Role::KeywordArgument) || openRoles.contains(Role::Key))
                && use.role == Role::Parameter)
            || (openRoles.contains(Role::Plain) && !isOpenDeclared && use.role == Role::FilePrivate
                && use.isPreprocessed());
    };

    Link shared{.oldName = name, .newName = change.newName, .movedPaths = change.paths, .isShared = true};
    std::vector<Link> renames;
    for (const auto file : uses) {
        if (isClosed(file) && std::ranges::none_of(file, isReachedFromOutside) && change.paths.empty()) {
            Link &own = renames.emplace_back(name, change.newName);
            own.uses = own.usesAmong({file.begin(), file.end()});
            shared.otherFiles.insert(file.front().place.path());
        } else {
            std::ranges::move(shared.usesAmong({file.begin(), file.end()}), std::back_inserter(shared.uses));
        }
    }
    if (std::ranges::any_of(shared.uses, isInCode, &Use::role) || !change.paths.empty()) {
        renames.insert(renames.begin(), std::move(shared));
    } else if (renames.size() == 1) {
        // With one owner, a mention elsewhere can only mean that one. A key elsewhere names no local, and
        // neither does a plain word.
        const bool isMentioned = !isLocalOnly(renames[0]) || !std::ranges::all_of(name, isLower);
        std::ranges::copy_if(shared.uses, std::back_inserter(renames[0].uses),
                             [&](const Use &use) { return isMentioned && use.role == Role::Mention; });
        std::ranges::sort(renames[0].uses, {}, [](const Use &use) { return use.place.position(); });
    }
    return renames;
}

/// The names that are another misspelled name with pasted fragments around it, and those others.
std::set<std::string_view> pastedNames(const NameChanges &changes, const RepositorySearch &search)
{
    std::map<std::string_view, std::vector<std::string_view>> byWord;
    for (const auto &[name, change] : changes)
        byWord[change.word].push_back(name);
    const auto isFragment = [&](std::string_view part) {
        return part.empty() || !search.filesWithHint(DefinitionHints::keyOfPasted(part)).empty();
    };
    std::set<std::string_view> pasted;
    if (changes.size() < 2 || search.filesWithHint(DefinitionHints::pastes).empty())
        return pasted;
    for (const auto &names : std::views::values(byWord)) {
        for (const auto &[whole, part] : std::views::cartesian_product(names, names | std::views::take(500))) {
            const std::size_t where = whole.size() > part.size() ? whole.find(part) : npos;
            if (where != npos
                && ((isFragment(whole.substr(0, where)) && isFragment(whole.substr(where + part.size())))
                    || isFragment(part)))
                pasted.insert({whole, part});
        }
    }
    return pasted;
}

/// A use in a file that Stet does not change, which could refer to this rename's.
const Use *firstFixedUse(const Link &rename, const UsesInFiles &fixedUses)
{
    for (const auto file : fixedUses) {
        const auto use = std::ranges::find_if(file, [&](const Use &each) {
            return each.role == Role::InMacro
                || (rename.isShared && each.role != Role::Mention
                    && (each.role != Role::Path || !rename.movedPaths.empty()));
        });
        if (use != file.end() && !isClosed(file))
            return &*use;
    }
    return nullptr;
}

/// Gives renames their warnings and blocks. For one thread.
class RenameJudge {
public:
    struct Evidence {
        const RepositorySearch &search;
        const std::string &root;
        const std::vector<TrackedFile> &tracked;
        std::vector<std::string_view> paths;
        std::set<std::string_view> pasted;
    };

    explicit RenameJudge(const Evidence &evidence)
        : m_evidence(evidence)
        , m_project(evidence.search.textOfSettings, evidence.paths)
        , m_definitions(evidence.search)
    {
    }

    void judge(Link &rename, const NameChange &change, const UsesOfNewName &usesOfNewName)
    {
        const UsesInFiles &fixedUses = usesOf(m_evidence.search.fixedUses, rename.oldName);
        for (const auto file : fixedUses | std::views::take(rename.isShared ? fixedUses.size() : 0))
            rename.otherFiles.insert(file.front().place.path());
        rename.warning = whyOldNameIsNeeded(rename, change, fixedUses);
        // A rename that is warned anyway is looked at for a block only, which the commit checks in full.
        constexpr std::size_t mostParsedForProof = 100;
        constexpr std::size_t mostParsedForBlock = 5;
        const Rivals rivals(rename, usesOfNewName.around(rename), m_definitions,
                            rename.warning.isEmpty() ? mostParsedForProof : mostParsedForBlock);
        if (rename.warning.isEmpty())
            rename.warning = whyNewNameIsInDoubt(rename, rivals);
        rename.block = whyInvalid(rename, m_evidence.root, m_evidence.tracked);
        if (!rename.block.isEmpty())
            return;
        rename.block = whyColliding(rename, rivals.uses);
        rename.isProbableBug = !rename.block.isEmpty() && isUndeclared(rename) && !firstFixedUse(rename, fixedUses);
        if (rename.isProbableBug)
            rename.block.kind = &probableBugKind;
    }

private:
    Warning whyOldNameIsNeeded(const Link &rename, const NameChange &change, const UsesInFiles &fixedUses)
    {
        if (const Use *use = firstFixedUse(rename, fixedUses))
            return {unchangeableEndKind, use->place};
        if (Warning warning = m_exposure.warningFor(rename); !warning.isEmpty())
            return warning;
        if (m_evidence.pasted.contains(rename.oldName) && std::ranges::any_of(rename.uses, &Use::isPreprocessed)
            && (!isLocalOnly(rename) || hasPartGivenToMacro(rename)))
            return mayBePastedKind;
        if (Warning warning = m_reflection.whyReflected(rename); !warning.isEmpty())
            return warning;
        return whyDerived(rename, occurrencesThatMayBeDerived(change.word));
    }

    /// Many renames may share a word, and few of its places are such.
    std::span<const Occurrence *const> occurrencesThatMayBeDerived(const std::string &word)
    {
        const auto [known, isNew] = m_derivableOccurrences.try_emplace(word);
        if (const auto all = m_evidence.search.occurrences.find(word);
            isNew && all != m_evidence.search.occurrences.end())
            std::ranges::copy_if(all->second, std::back_inserter(known->second), mayBeDerived);
        return known->second;
    }

    /// A local can be put together only in its own file.
    bool hasPartGivenToMacro(const Link &rename) const
    {
        const auto isGivenToMacro = [&](const Use &use) {
            return use.place.path() == rename.firstPath()
                && std::ranges::contains(use.reflectors, NameUse::Reflector::MacroOfName, &NameUse::Reflector::kind);
        };
        return std::ranges::any_of(m_evidence.pasted, [&](std::string_view part) {
            return part != rename.oldName && rename.oldName.contains(part)
                && std::ranges::any_of(usesOf(m_evidence.search.uses, part) | std::views::join, isGivenToMacro);
        });
    }

    Warning whyNewNameIsInDoubt(const Link &rename, const Rivals &rivals)
    {
        for (const auto why : {whyOverriding, whyHiding}) {
            if (Warning warning = why(rename, rivals.uses); !warning.isEmpty())
                return warning;
        }
        if (Warning warning = m_reflection.whyNewNameIsTaken(rename, rivals.uses); !warning.isEmpty())
            return warning;
        return rivals.unread ? Warning(commonNameKind, rivals.unread->place, {rename.newName}) : Warning();
    }

    const Evidence &m_evidence;
    Project m_project;
    Definitions m_definitions;
    std::unordered_map<std::string, std::vector<const Occurrence *>> m_derivableOccurrences;
    Exposure m_exposure{m_project};
    Reflection m_reflection{m_definitions, m_project};
};

void warnOfDerivedNames(std::vector<Link> &renames, const NameChanges &changes)
{
    std::map<std::string_view, std::vector<const Link *>> undeclaredByWord;
    for (const Link &rename : renames | std::views::filter(isUndeclared))
        undeclaredByWord[changes.at(rename.oldName).word].push_back(&rename);
    for (Link &rename : renames) {
        if (rename.warning.isEmpty())
            rename.warning = whyDerived(rename, undeclaredByWord[changes.at(rename.oldName).word]);
    }
}

} // namespace

NameChanges nameChangesOf(const std::vector<Finding> &findings)
{
    std::unordered_map<std::string_view, std::pair<NameChange *, std::map<std::uint32_t, const Finding *>>> byName;
    NameChanges changes;
    for (const Finding &finding : findings) {
        if (!finding.isName())
            continue;
        auto &[known, typos] = byName[finding.token];
        typos.try_emplace(finding.startInToken, &finding);
        known = known ? known : &changes[finding.token];
        NameChange &change = *known;
        std::vector<std::string> &paths = change.paths;
        if (finding.context == Context::FileName && !std::ranges::contains(paths, finding.place.path()))
            paths.push_back(finding.place.path());
    }
    for (auto &[name, change] : changes) {
        change.newName = name;
        const auto &typos = byName[name].second;
        const bool hasLikelyTypo = std::ranges::any_of(
            typos, [](const auto &typo) { return typo.second->confidence != Confidence::Possible; });
        for (const auto &[start, finding] : typos | std::views::reverse) {
            if (hasLikelyTypo && finding->confidence == Confidence::Possible)
                continue;
            if (!finding->suggestions.empty()
                && change.newName.compare(start, finding->typo.size(), finding->typo) == 0)
                change.newName.replace(start, finding->typo.size(), finding->suggestions[0]);
            change.word = lowered(finding->typo);
        }
    }
    return changes;
}

std::vector<Link> planRenames(const NameChanges &changes, const RepositorySearch &search, const std::string &root,
                              const std::vector<TrackedFile> &tracked, const std::stop_token &stop)
{
    std::vector<std::string_view> paths(tracked.size());
    std::ranges::copy(tracked | std::views::transform(&TrackedFile::path), paths.begin());
    const RenameJudge::Evidence evidence{search, root, tracked, std::move(paths), pastedNames(changes, search)};
    std::deque<RenameJudge> judges;
    for (unsigned worker = 0; worker < workerCount(); ++worker)
        judges.emplace_back(evidence);
    std::vector<std::pair<const NameChanges::value_type *, std::vector<Link>>> byName;
    for (const auto &entry : changes)
        byName.emplace_back(&entry, std::vector<Link>());
    parallelFor(byName.size(), stop, [&](std::size_t i, unsigned worker) {
        const auto &[name, change] = *byName[i].first;
        byName[i].second = groupUses(name, change, usesOf(search.uses, name));
        const UsesOfNewName usesOfNewName(usesOf(search.uses, change.newName));
        for (Link &rename : byName[i].second)
            judges[worker].judge(rename, change, usesOfNewName);
    });
    std::vector<Link> renames;
    for (std::vector<Link> &some : std::views::values(byName))
        std::ranges::move(some, std::back_inserter(renames));
    warnOfDerivedNames(renames, changes);
    return renames;
}

void linkFindings(std::vector<Finding> &findings, const std::vector<Link> &renames)
{
    // A file's uses of a name all belong to one rename.
    std::unordered_map<std::string_view, std::unordered_map<std::string_view, const Link *>> byPathAndName;
    for (const Link &rename : renames | std::views::filter(&Link::isName)) {
        for (const auto file : byFile(rename.uses))
            byPathAndName[file.front().place.path()][rename.oldName] = &rename;
        for (const std::string &path : rename.movedPaths)
            byPathAndName[path][rename.oldName] = &rename;
    }
    for (Finding &finding : findings) {
        const auto &byName = byPathAndName[finding.place.path()];
        const auto found = byName.find(finding.token);
        if (found == byName.end())
            continue;
        const Link *rename = found->second;
        if (finding.context != Context::FileName) {
            const auto position = std::make_tuple(std::cref(finding.place.path()), finding.place.line->number,
                                                  finding.place.start - finding.startInToken);
            const auto use = std::ranges::partition_point(
                rename->uses, [&](const Use &other) { return other.place.position() < position; });
            if (use == rename->uses.end() || use->place.position() != position)
                continue;
        }
        finding.link = int(rename - renames.data());
        if (finding.warning.id() != Coverage::warningId)
            finding.warning = {};
    }
}

void shareWarnings(std::vector<Finding> &findings, const std::vector<Link> &links)
{
    for (Finding &finding : findings) {
        const Link *link = finding.link < 0 ? nullptr : &links[std::size_t(finding.link)];
        if (!link || (!link->isName() && !finding.warning.isEmpty()))
            continue;
        if (const Warning &shared = link->block.isEmpty() ? link->warning : link->block; !shared.isEmpty())
            finding.warning = shared;
    }
}

} // namespace stet
