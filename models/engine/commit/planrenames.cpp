// The part of Plan that finds a rename's uses again, in each version of each file.

#include "engine/commit/plan.h"
#include "engine/error.h"
#include "engine/parallel.h"
#include "engine/rename/collisions.h"
#include "engine/scan/workfiles.h"
#include "engine/text/paths.h"

#include <ranges>

namespace stet {

namespace {

Error blocked(const Rename &rename, const QString &reason)
{
    return Error(
        Plan::tr("Cannot rename “%1” to “%2”: %3").arg(printable(rename.oldName), printable(rename.newName), reason));
}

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

std::set<std::string> Plan::filesWithNames(const UseFinder &finder) const
{
    std::vector<char> holdsName(m_tracked.size());
    std::vector<FileReader> readers(workerCount(), FileReader(m_repository.root()));
    parallelFor(m_tracked.size(), {}, [&](std::size_t i, unsigned worker) {
        const auto text = m_tracked[i].skipsWorkTree ? std::nullopt : readers[worker].read({.path = m_tracked[i].path});
        holdsName[i] = char(text && finder.findsAnyIn(*text));
    });
    std::set<std::string> paths;
    for (const auto &[file, holds] : std::views::zip(m_tracked, holdsName)) {
        if (holds)
            paths.insert(file.path);
    }
    // HEAD and the index may hold uses that the work tree has lost.
    for (QStringList arguments : {QStringList{"diff-files"}, QStringList{"diff-index", "--cached", "HEAD"}}) {
        const std::string changed
            = run(m_repository.inertGit(arguments << "--name-only" << "-z" << "--ignore-submodules" << "--")).output;
        for (const std::string_view path : split(changed, '\0'))
            paths.emplace(path);
    }
    return paths;
}

void Plan::addRenames()
{
    UseFinder::Changes changes;
    std::set<std::string> paths;
    std::multimap<std::string_view, const Rename *> byNewName;
    bool reachesOtherFiles = false;
    for (const AcceptedRename &accepted : m_parts | std::views::transform(&Batch::renames) | std::views::join) {
        const Rename &rename = accepted.rename;
        if (const QString reason = whyInvalid(rename, m_repository.root(), m_tracked); !reason.isEmpty())
            throw blocked(rename, reason);
        for (auto [other, end] = byNewName.equal_range(rename.newName); other != end; ++other) {
            if (const QString reason = whyColliding(rename, *other->second); !reason.isEmpty())
                throw blocked(rename, reason);
        }
        byNewName.emplace(rename.newName, &rename);
        changes.insert({rename.oldName, rename.newName});
        // Even a local can collide with a macro of any header.
        reachesOtherFiles
            = reachesOtherFiles || rename.isShared || std::ranges::contains(rename.uses, Language::C, &Use::language);
        for (const Use &use : rename.uses)
            paths.insert(use.place.path());
    }
    if (changes.empty())
        return;
    const UseFinder finder(changes);
    if (reachesOtherFiles) {
        paths.merge(filesWithNames(finder));
        for (const TrackedFile &file : m_tracked) {
            if (pathAfter(file.path) != file.path)
                load(file.path);
        }
    }

    constexpr std::array versions{&FilePlan::work, &FilePlan::index, &FilePlan::head};
    std::array<UsesByName, versions.size()> uses;
    for (const std::string &path : paths) {
        const FilePlan &file = load(path);
        const Document *searched = nullptr;
        UsesByName found;
        for (std::size_t i = 0; i < versions.size(); ++i) {
            const Document *document = (file.*versions[i]).document.get();
            if (std::exchange(searched, document) != document)
                found = document && !document->isBinary() ? finder.usesIn(path, document->text()) : UsesByName();
            for (const auto &[name, some] : found)
                std::ranges::copy(some, std::back_inserter(uses[i][name]));
        }
    }
    for (std::size_t part = 0; part < m_parts.size(); ++part) {
        for (const AcceptedRename &accepted : m_parts[part].renames) {
            for (std::size_t i = 0; i < versions.size(); ++i)
                addRename(accepted, part, versions[i], uses[i]);
        }
    }
}

void Plan::addRename(const AcceptedRename &accepted, std::size_t part, Version FilePlan::*version,
                     const UsesByName &uses)
{
    const Rename &scanned = accepted.rename;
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
    Rename here{.oldName = scanned.oldName, .newName = scanned.newName};
    for (const auto file : byFile(usesOf(uses, scanned.oldName))) {
        if (isChangeable(file.front().place.path()))
            std::ranges::move(scanned.usesAmong({file.begin(), file.end()}), std::back_inserter(here.uses));
    }
    // Beyond its own file, a private name has only mentions.
    std::erase_if(here.uses, [&](const Use &use) {
        return !scanned.isShared && use.role != Role::Mention && !filesWithCode.contains(use.place.path());
    });
    std::vector<Use> rivals = usesOf(uses, scanned.newName);
    std::erase_if(rivals, [&](const Use &use) {
        return !ownFiles.contains(use.place.path()) && leftOutByPath(use.place.path());
    });
    if (const QString reason = whyColliding(here, byFile(rivals)); !reason.isEmpty())
        throw blocked(scanned, reason);

    for (const Use &use : here.uses) {
        Version &target = m_files[use.place.path()].*version;
        if (!isKept(use, accepted.keptMentions, *target.document))
            target.edits.push_back({{use.offset, scanned.oldName, scanned.newName}, part});
    }
    if (version == &FilePlan::head && here.uses.empty() && !scanned.uses.empty())
        m_uncommitted.push_back(scanned.uses.front().place);
}

} // namespace stet
