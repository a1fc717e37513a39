#include "engine/links/grouping.h"

#include "engine/base/parallel.h"
#include "engine/config/rules.h"
#include "engine/links/reflection.h"
#include "engine/links/renamejudge.h"

#include <deque>
#include <ranges>

namespace stet {

namespace {

/// Splits the uses of one name into renames. A file that keeps the name to itself gets a rename of its own, and all
/// other files share one, which comes first.
std::vector<Link> groupUses(const std::string &name, const NameChange &change, const UsesInFiles &uses)
{
    // The roles that the name has in the files where it is not confined.
    std::set<Role> sharedRoles;
    for (const auto file : uses) {
        if (isConfinedToFile(file))
            continue;
        for (const Use &use : file)
            sharedRoles.insert(use.role);
    }
    const bool isMacroOfHeader = std::ranges::any_of(
        uses | std::views::join, [](const Use &use) { return use.definesMacro && use.role == Role::InHeader; });
    const bool hasSharedDeclaration = !sharedRoles.empty() && *sharedRoles.rbegin() > Role::Parameter;
    // A macro may name its caller's local, a caller may name a parameter, and a file may include another's statics.
    const bool macroMayNameIt = isMacroOfHeader || sharedRoles.contains(Role::InMacro);
    const bool callerMayNameIt = sharedRoles.contains(Role::KeywordArgument) || sharedRoles.contains(Role::Key);
    const bool includerMayNameIt = sharedRoles.contains(Role::Plain) && !hasSharedDeclaration;
    const auto isReachedFromOutside = [&](const Use &use) {
        return (macroMayNameIt && use.isPreprocessed()) || (callerMayNameIt && use.role == Role::Parameter)
            || (includerMayNameIt && use.role == Role::FilePrivate && use.isPreprocessed());
    };

    Link shared{.oldName = name, .newName = change.newName, .movedPaths = change.paths, .isShared = true};
    std::vector<Link> renames;
    for (const auto file : uses) {
        if (isConfinedToFile(file) && std::ranges::none_of(file, isReachedFromOutside) && change.paths.empty()) {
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
        // If only one file has the name in its code, a mention elsewhere has to mean that one. The exception is a local
        // whose name is a plain word, which another file is unlikely to mean.
        const bool takesMentions = !renames[0].isLocalOnly() || !std::ranges::all_of(name, isLower);
        std::ranges::copy_if(shared.uses, std::back_inserter(renames[0].uses),
                             [&](const Use &use) { return takesMentions && use.role == Role::Mention; });
        std::ranges::sort(renames[0].uses, {}, [](const Use &use) { return use.place.position(); });
    }
    return renames;
}

/// Finds the pairs of misspelled names in which the preprocessor's `##` may build one from the other, and returns the
/// names of all pairs. With `get_##name` in some macro, `get_size` and `size` are such a pair.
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
    constexpr std::size_t mostParts = 500;
    for (const auto &names : std::views::values(byWord)) {
        for (const auto &[whole, part] : std::views::cartesian_product(names, names | std::views::take(mostParts))) {
            const std::size_t where = whole.size() > part.size() ? whole.find(part) : npos;
            if (where == npos)
                continue;
            const bool isBetweenFragments
                = isFragment(whole.substr(0, where)) && isFragment(whole.substr(where + part.size()));
            if (isBetweenFragments || isFragment(part))
                pasted.insert({whole, part});
        }
    }
    return pasted;
}

/// Warns of each rename from whose name an undeclared one may be generated. This needs all renames, and so comes last.
void warnOfDerivedNames(std::vector<Link> &renames, const NameChanges &changes)
{
    std::map<std::string_view, std::vector<const Link *>> undeclaredByWord;
    for (const Link &rename : renames | std::views::filter(&Link::isUndeclared))
        undeclaredByWord[changes.at(rename.oldName).word].push_back(&rename);
    for (Link &rename : renames) {
        if (rename.warning.isEmpty())
            rename.warning = whyNameMayBeDerived(rename, undeclaredByWord[changes.at(rename.oldName).word]);
    }
}

/// The findings in one name, by their offsets in it.
using TyposInName = std::map<std::uint32_t, const Finding *>;

/// Corrects the typos in `change.newName`, from the last to the first so that the offsets hold. Typos that are only
/// `possible` are left as they are if the name has a likelier one.
void correctTypos(NameChange &change, const TyposInName &typos)
{
    const bool hasLikelyTypo
        = std::ranges::any_of(typos, [](const auto &typo) { return typo.second->confidence != Confidence::Possible; });
    for (const auto &[start, finding] : typos | std::views::reverse) {
        if (hasLikelyTypo && finding->confidence == Confidence::Possible)
            continue;
        if (!finding->suggestions.empty() && change.newName.compare(start, finding->typo.size(), finding->typo) == 0)
            change.newName.replace(start, finding->typo.size(), finding->suggestions[0]);
        change.word = lowered(finding->typo);
    }
}

/// Whether one of the rename's uses is the very token that the finding stands in.
bool hasUseAt(const Link &rename, const Finding &finding)
{
    const auto position = std::make_tuple(std::cref(finding.place.path()), finding.place.line->number,
                                          finding.place.start - finding.startInToken);
    const auto use = std::ranges::partition_point(rename.uses,
                                                  [&](const Use &other) { return other.place.position() < position; });
    return use != rename.uses.end() && use->place.position() == position;
}

} // namespace

NameChanges nameChangesOf(const std::vector<Finding> &findings)
{
    // The pointer saves a search of `changes` for each finding.
    std::unordered_map<std::string_view, std::pair<NameChange *, TyposInName>> byName;
    NameChanges changes;
    for (const Finding &finding : findings) {
        if (!finding.isName())
            continue;
        auto &[change, typos] = byName[finding.token];
        typos.try_emplace(finding.startInToken, &finding);
        if (!change)
            change = &changes[finding.token];
        std::vector<std::string> &paths = change->paths;
        if (finding.context == Context::FileName && !std::ranges::contains(paths, finding.place.path()))
            paths.push_back(finding.place.path());
    }
    for (auto &[name, change] : changes) {
        change.newName = name;
        correctTypos(change, byName[name].second);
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
        if (finding.context != Context::FileName && !hasUseAt(*rename, finding))
            continue;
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
        const Warning &shared = link->block.isEmpty() ? link->warning : link->block;
        if (!shared.isEmpty())
            finding.warning = shared;
    }
}

} // namespace stet
