// The part of Placement that finds a rename's uses again, in each version of each file.

#include "engine/base/error.h"
#include "engine/base/parallel.h"
#include "engine/commit/placement.h"
#include "engine/files/workfiles.h"
#include "engine/links/newnameuses.h"
#include "engine/scan/namesearch.h"

#include "engine/links/collisions.h"
#include "engine/relocation/samelines.h"
#include "engine/text/paths.h"

#include <ranges>

namespace stet {

namespace {

Error blocked(const Link &rename, const Warning &reason)
{
    return Error(Placement::tr("Cannot rename “%1” to “%2”: %3")
                     .arg(printable(rename.oldName), printable(rename.newName), reason.text()));
}

/// Whether the use is one of the mentions that the reviewer wants to keep in the old spelling.
bool isKept(const Use &use, const std::vector<Place> &keptMentions, const Document &document)
{
    return !isInCode(use.role) && std::ranges::any_of(keptMentions, [&](const Place &kept) {
        if (kept.path() != use.place.path() || kept.start != use.place.start || kept.line->text != use.place.line->text)
            return false;
        const int line = findAgain(*kept.line, LineIndex(document.text()));
        return line == 0 || line == use.place.line->number;
    });
}

} // namespace

/// The uses of the old and the new names in one version of the files.
class Placement::NameUses {
public:
    UsesByName all;

    /// The two functions below cache their results, so `all` must be complete before they are called.
    const std::map<std::string_view, std::span<const Use>> &byPath(const std::string &name)
    {
        const auto [known, isNew] = m_byNameAndPath.try_emplace(name);
        if (isNew) {
            for (const auto file : byFile(usesOf(all, name)))
                known->second.emplace(file.front().place.path(), file);
        }
        return known->second;
    }

    const UsesOfNewName &asNewName(const std::string &name)
    {
        auto known = m_ofNewNames.find(name);
        if (known == m_ofNewNames.end())
            known = m_ofNewNames.emplace(name, byFile(usesOf(all, name))).first;
        return known->second;
    }

private:
    std::map<std::string, std::map<std::string_view, std::span<const Use>>> m_byNameAndPath;
    std::map<std::string, UsesOfNewName> m_ofNewNames;
};

std::set<std::string> Placement::filesWithNames(const Repository &repository, const UseFinder::Changes &changes,
                                                const std::stop_token &stop) const
{
    const UseFinder finder(changes);
    const std::vector<std::size_t> candidates
        = filesThatMayHoldNames(repository, m_tracked, changes, m_usesCache, stop);
    std::vector<char> holdsName(candidates.size());
    std::vector<FileReader> readers(workerCount(), FileReader(repository.root()));
    parallelFor(candidates.size(), stop, [&](std::size_t i, unsigned worker) {
        const auto text = readers[worker].read({.path = m_tracked[candidates[i]].path});
        holdsName[i] = char(text && finder.findsAnyIn(*text));
    });
    std::set<std::string> paths;
    for (const auto &[index, holds] : std::views::zip(candidates, holdsName)) {
        if (holds)
            paths.insert(m_tracked[index].path);
    }
    // HEAD and the index may hold uses that the work tree has lost.
    paths.merge(changedFiles(repository));
    return paths;
}

/// Returns the untracked files that a rename moves. Only a scan of the changes since a revision sees such files.
std::set<std::string> Placement::newFilesThatMove(const Repository &repository) const
{
    std::set<std::string> paths;
    for (const AcceptedLink &accepted : m_parts | std::views::transform(&Batch::links) | std::views::join) {
        for (const std::string &moved : accepted.link.movedPaths) {
            const auto isMoved = [&](const std::string &path) { return isWithin(path, moved); };
            if (std::ranges::none_of(m_tracked, isMoved, &TrackedFile::path))
                std::ranges::copy_if(untrackedFiles(repository), std::inserter(paths, paths.end()), isMoved);
        }
    }
    return paths;
}

void Placement::addRenames(const Repository &repository, const std::stop_token &stop)
{
    UseFinder::Changes changes;
    std::set<std::string> paths;
    RenamesByNewName earlier;
    bool reachesOtherFiles = false;
    bool isVisibleInOtherFiles = false;
    for (const AcceptedLink &accepted : m_parts | std::views::transform(&Batch::links) | std::views::join) {
        const Link &rename = accepted.link;
        if (!rename.isName())
            continue;
        if (const Warning reason = whyInvalid(rename, repository.root(), m_tracked); !reason.isEmpty())
            throw blocked(rename, reason);
        if (const Warning reason = earlier.add(rename); !reason.isEmpty())
            throw blocked(rename, reason);
        changes.insert({rename.oldName, rename.newName});
        // Even a local can collide with a macro of any header.
        reachesOtherFiles
            = reachesOtherFiles || rename.isShared || std::ranges::any_of(rename.uses, &Use::isPreprocessed);
        for (const Use &use : rename.uses) {
            paths.insert(use.place.path());
            isVisibleInOtherFiles = isVisibleInOtherFiles || use.role > Role::FilePrivate;
        }
    }
    if (changes.empty())
        return;
    const UseFinder finder(changes, isVisibleInOtherFiles ? UseFinder::FarFiles::Parsed : UseFinder::FarFiles::Cited);
    if (reachesOtherFiles) {
        paths.merge(filesWithNames(repository, changes, stop));
        for (const TrackedFile &file : m_tracked) {
            if (pathAfter(file.path) != file.path)
                paths.insert(file.path);
        }
    }
    paths.merge(newFilesThatMove(repository));
    load(repository, paths, stop);

    constexpr std::array versions{&PlacedFile::work, &PlacedFile::index, &PlacedFile::head};
    std::array<NameUses, versions.size()> uses;
    for (const std::string &path : paths) {
        const PlacedFile &file = m_files[path];
        const Document *searched = nullptr;
        UsesByName found;
        for (std::size_t i = 0; i < versions.size(); ++i) {
            const Document *document = (file.*versions[i]).document.get();
            // Versions with the same content share their document, which is then searched only once.
            if (document != searched) {
                found = document && !document->isBinary() ? finder.usesIn(path, document->text()) : UsesByName();
                searched = document;
            }
            for (const auto &[name, some] : found)
                std::ranges::copy(some, std::back_inserter(uses[i].all[name]));
        }
    }
    for (std::size_t part = 0; part < m_parts.size(); ++part) {
        for (const AcceptedLink &accepted : m_parts[part].links) {
            if (!accepted.link.isName())
                continue;
            for (std::size_t i = 0; i < versions.size(); ++i)
                addRename(accepted, part, versions[i], uses[i]);
        }
    }
}

/// Adds one rename's edits to one version of the files: the work tree, the index or HEAD. Throws Error if the new name
/// would collide there.
void Placement::addRename(const AcceptedLink &accepted, std::size_t part, Version PlacedFile::*version, NameUses &uses)
{
    const Link &scanned = accepted.link;
    std::set<std::string_view> ownFiles;
    std::set<std::string_view> filesWithCode;
    for (const Use &use : scanned.uses) {
        ownFiles.insert(use.place.path());
        if (isInCode(use.role))
            filesWithCode.insert(use.place.path());
    }
    const auto isChangeable = [&](const std::string &path) {
        return ownFiles.contains(path)
            || (scanned.isShared && !scanned.otherFiles.contains(path) && !leftOutByPath(path)
                && !leftOutByContent(path, (m_files[path].*version).document->text()));
    };
    Link inThisVersion{.oldName = scanned.oldName, .newName = scanned.newName};
    const auto &ofOldName = uses.byPath(scanned.oldName);
    const auto takeUses = [&](std::span<const Use> file) {
        if (isChangeable(file.front().place.path()))
            std::ranges::move(scanned.usesAmong({file.begin(), file.end()}), std::back_inserter(inThisVersion.uses));
    };
    if (scanned.isShared) {
        std::ranges::for_each(std::views::values(ofOldName), takeUses);
    } else {
        for (const std::string_view path : ownFiles) {
            if (const auto file = ofOldName.find(path); file != ofOldName.end())
                takeUses(file->second);
        }
    }
    // Outside the files whose code has it, a private name can only be mentioned. Code there with the same spelling is
    // another name.
    std::erase_if(inThisVersion.uses, [&](const Use &use) {
        return !scanned.isShared && use.role != Role::Mention && !filesWithCode.contains(use.place.path());
    });
    UsesInFiles usesOfNewName = uses.asNewName(scanned.newName).around(inThisVersion);
    std::erase_if(usesOfNewName, [&](std::span<const Use> file) {
        const std::string &path = file.front().place.path();
        return !ownFiles.contains(path) && leftOutByPath(path);
    });
    if (const Warning reason = whyColliding(inThisVersion, usesOfNewName); !reason.isEmpty() && !accepted.isForced)
        throw blocked(scanned, reason);

    const bool isUnwarned = accepted.warning.empty() && !accepted.isForced;
    for (const Use &use : inThisVersion.uses) {
        Version &target = m_files[use.place.path()].*version;
        if (!isKept(use, accepted.keptMentions, *target.document))
            target.edits.push_back(
                {{use.offset, scanned.oldName, scanned.newName}, part, isUnwarned ? &accepted : nullptr});
    }
    if (version == &PlacedFile::work && inThisVersion.uses.size() > scanned.uses.size())
        m_grown.insert(scanned.oldName);
    if (version != &PlacedFile::head)
        return;
    const auto movesInHead = [&](const auto &file) {
        return file.second.head.document && pathAfterMoves(file.first, {&scanned}) != file.first;
    };
    if (!inThisVersion.uses.empty() || (!scanned.movedPaths.empty() && std::ranges::any_of(m_files, movesInHead))) {
        AcceptedLink &placed = m_partsInHead[part].links.emplace_back(accepted);
        placed.recordId = accepted.storedId();
        placed.link.uses = std::move(inThisVersion.uses);
    } else {
        m_uncommitted.push_back(scanned.uses.empty() ? Place::ofFile(scanned.firstPath()) : scanned.uses.front().place);
    }
}

} // namespace stet
