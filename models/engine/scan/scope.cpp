#include "engine/scan/scope.h"

#include "engine/scan/commitmessage.h"
#include "engine/scan/oldtypos.h"

namespace stet {

namespace {

/// Removes the findings that fail the test, and returns them. Both lists keep their order.
std::vector<Finding> setAsideUnless(std::vector<Finding> &findings, const auto &isKept)
{
    const auto rest = std::ranges::stable_partition(findings, isKept);
    std::vector<Finding> others(std::move_iterator(rest.begin()), std::move_iterator(rest.end()));
    findings.erase(rest.begin(), rest.end());
    return others;
}

} // namespace

void Scope::addUntrackedFiles(std::vector<TrackedFile> &tracked, const Repository &repository,
                              const ScanOptions &options)
{
    if (!options.since.empty() && options.commit.empty()) {
        for (std::string &path : untrackedFiles(repository)) {
            // Git lists a repository within this one as a folder.
            if (!path.ends_with('/'))
                tracked.push_back({std::move(path), {Entry::plainMode}});
        }
        std::ranges::sort(tracked, {}, &TrackedFile::path);
    }
    if (options.supplied && !findTracked(tracked, options.supplied->path)) {
        const std::string &path = options.supplied->path;
        tracked.insert(std::ranges::lower_bound(tracked, path, {}, &TrackedFile::path), {path, {Entry::plainMode}});
    }
}

Scope::Scope(const Repository &repository, const ScanOptions &options, const std::vector<TrackedFile> &tracked,
             std::vector<ScannedFile> &files)
    : m_repository(repository)
    , m_options(options)
    , m_files(files)
    , m_paths(options.supplied ? std::vector{options.supplied->path} : options.paths)
{
    if (!options.bases.empty()) {
        for (const ObjectId &base : options.bases)
            m_changes.emplace_back(repository, base, ChangedLines::Stored, tracked, files, options.commit);
    } else if (!options.since.empty()) {
        m_changes.emplace_back(repository, forkPointOf(repository, options.since, repository.head().commit),
                               ChangedLines::WorkTree, tracked, files);
    } else if (options.staged || isCommitMessage()) {
        m_changes.emplace_back(repository, repository.head().commit, ChangedLines::Stored, tracked, files);
    }
    if (options.staged && options.newOnly) {
        for (const ObjectId &merged : mergeHeadsOf(repository))
            m_changes.emplace_back(repository, merged, ChangedLines::Stored, tracked, files);
    }

    for (ScannedFile &file : files) {
        const FileChange *stored = readsStoredFiles() && !file.leftOut ? m_changes[0].changeOf(file.path) : nullptr;
        if (stored && !stored->after.empty())
            file.suppliedBytes = repository.blob(stored->after);
        if (options.supplied && file.path == options.supplied->path)
            file.suppliedBytes = options.supplied->bytes;
    }
}

bool Scope::isCommitMessage() const { return m_options.supplied && m_options.supplied->path == commitMessagePath; }

std::optional<FileIndexes> Scope::filesAskedFor() const
{
    if (isWhole() || !m_options.since.empty())
        return std::nullopt;
    const bool takesPaths
        = !readsStoredFiles() || m_options.supplied || (m_options.isForHook && !m_options.paths.empty());
    FileIndexes asked;
    for (std::size_t i = 0; i < m_files.size(); ++i) {
        const std::string &path = m_files[i].path;
        if ((readsStoredFiles() && m_changes[0].changeOf(path)) || (takesPaths && m_paths.covers(path)))
            asked.push_back(i);
    }
    return asked;
}

void Scope::narrow(std::vector<Finding> &findings)
{
    if (isCommitMessage()) {
        keepCommitMessageFindings(findings);
        return;
    }
    std::vector<Finding> whole = inUnchangedFilesOfHook(findings);
    // The paths are applied last. Which of two copies of an old typo counts as new must not depend on them.
    for (ChangedLines &changes : m_changes)
        keepChanged(findings, changes);
    std::erase_if(findings, [this](const Finding &finding) { return !isAskedFor(finding); });
    const std::ptrdiff_t inChanges = std::ssize(findings);
    std::ranges::move(whole, std::back_inserter(findings));
    std::ranges::inplace_merge(findings, findings.begin() + inChanges, {},
                               [](const Finding &finding) -> const std::string & { return finding.place.path(); });
}

void Scope::keepChanged(std::vector<Finding> &findings, ChangedLines &changes) const
{
    const std::vector<Finding> elsewhere
        = setAsideUnless(findings, [&](const Finding &finding) { return changes.isNew(finding); });
    if (m_options.newOnly) {
        dropCarriedOver(findings, changes);
        dropUsesOfOldNames(findings, elsewhere, changes, m_files, m_repository.root());
    }
}

void Scope::keepCommitMessageFindings(std::vector<Finding> &findings)
{
    const std::vector<Finding> elsewhere
        = setAsideUnless(findings, [](const Finding &finding) { return finding.place.path() == commitMessagePath; });
    dropNamedWithCorrection(findings, m_options.supplied.value_or(SuppliedFile()).bytes);
    dropRemovedTypos(findings, m_changes[0]);
    dropUsesOfOldNames(findings, elsewhere, m_changes[0], m_files, m_repository.root());
}

bool Scope::isAskedFor(const Finding &finding) const
{
    // A hook is given only files, so the names of their folders are reported too.
    return m_paths.covers(finding.place.path()) || (m_options.isForHook && m_paths.hasAnyWithin(finding.place.path()));
}

std::vector<Finding> Scope::inUnchangedFilesOfHook(const std::vector<Finding> &findings) const
{
    // In a merge, pre-commit also names the files whose conflicts were resolved as ours.
    const bool isMerging = m_changes.size() > 1;
    if (!m_options.isForHook || !m_options.staged || isMerging)
        return {};
    std::vector<std::string> paths = m_options.paths;
    std::erase_if(paths, [this](const std::string &path) { return m_changes[0].changeOf(path); });
    const PathSet unchanged(paths);
    std::vector<Finding> whole;
    std::ranges::copy_if(findings, std::back_inserter(whole), [&](const Finding &finding) {
        return unchanged.names(finding.place.path()) || unchanged.hasAnyWithin(finding.place.path());
    });
    return whole;
}

} // namespace stet
