#include "engine/scan/namesearcher.h"

#include "engine/parallel.h"
#include "engine/text/files.h"

#include <future>

namespace stet {

namespace {

/// Changelogs, licences and catalogues may keep an old name without harm.
bool mayUseNames(const ScannedFile &file)
{
    return !file.leftOut
        || (file.leftOut->canBeIncluded() && file.leftOut->reason != LeftOut::LockFile
            && (file.leftOut->reason < LeftOut::Licence || file.leftOut->reason == LeftOut::Configured));
}

} // namespace

NameSearch NameSearcher::search(const Repository &repository, const std::vector<ScannedFile> &files,
                                const NameChanges &changes, const std::stop_token &stop,
                                const std::function<void(std::size_t, std::size_t)> &onProgress)
{
    if (changes.empty())
        return {};
    bool hasNewNames = false;
    for (const auto &[name, change] : changes) {
        hasNewNames |= m_oldNames.insert(name).second;
        hasNewNames |= m_newNames.insert(change.newName).second;
    }
    // Cancelling must not leave files that look searched for the new names.
    std::map<std::string, FileUses> known = hasNewNames ? decltype(known)() : std::move(m_files);
    m_files.clear();

    const UseFinder inChangeable(m_oldNames, m_newNames);
    const UseFinder inFixed(m_oldNames);
    std::vector<FileReader> readers(workerCount(), FileReader(repository.root()));
    std::vector<std::pair<std::string, FileUses>> results;
    const auto searchAll = [&](const std::vector<ScannedFile> &some) {
        const std::size_t first = results.size();
        results.resize(first + some.size());
        parallelFor(some.size(), stop, [&](std::size_t i, unsigned worker) {
            const ScannedFile &file = some[i];
            auto &[path, result] = results[first + i];
            if (!mayUseNames(file))
                return;
            path = file.path;
            const std::uint64_t stamp = file.stamp ? file.stamp : stampOf(repository.pathOf(path));
            const bool isFixed = file.leftOut.has_value();
            if (const auto old = known.find(path);
                old != known.end() && old->second.stamp == stamp && old->second.isFixed == isFixed) {
                result = std::move(old->second);
            } else if (const auto text = readers[worker].read(file)) {
                const bool isC = path.ends_with(".h") || languageOf(path, {}) == Language::C;
                result = {stamp, isFixed, (isFixed ? inFixed : inChangeable).usesIn(path, *text),
                          isC ? pastedFragments(*text) : std::set<std::string>()};
            }
            if (worker == 0)
                onProgress(i, some.size());
        });
    };
    auto untrackedPaths = std::async(std::launch::async, untrackedFiles, std::cref(repository));
    searchAll(files);
    std::vector<ScannedFile> untracked;
    for (const std::string &path : untrackedPaths.get())
        untracked.push_back({.path = path, .leftOut = LeftOut{path, leftOutByPath(path).value_or(LeftOut::Generated)}});
    searchAll(untracked);

    NameSearch search;
    for (auto &[path, result] : results) {
        for (const auto &[name, uses] : result.uses) {
            std::vector<Use> &all = (result.isFixed ? search.fixedUses : search.uses)[name];
            all.insert(all.end(), uses.begin(), uses.end());
        }
        search.pastedFragments.insert(result.pastedFragments.begin(), result.pastedFragments.end());
        m_files.emplace_hint(m_files.end(), std::move(path), std::move(result));
    }
    return search;
}

} // namespace stet
