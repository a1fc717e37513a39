#include "engine/scan/namesearcher.h"

#include "engine/parallel.h"
#include "engine/text/files.h"

#include <cstring>
#include <utility>

namespace stet {

namespace {

/// Changelogs, licences and catalogues may keep an old name without harm.
bool mayUseNames(const ScannedFile &file)
{
    return !file.leftOut
        || (file.leftOut->canBeIncluded() && file.leftOut->reason != LeftOut::LockFile
            && (file.leftOut->reason < LeftOut::Licence || file.leftOut->reason == LeftOut::Configured));
}

bool holdsAny(std::string_view text, const std::vector<std::string_view> &names)
{
    return std::ranges::any_of(names, [&](std::string_view name) {
        return ::memmem(text.data(), text.size(), name.data(), name.size()) != nullptr;
    });
}

} // namespace

NameSearch NameSearcher::search(const Repository &repository, const std::vector<ScannedFile> &files,
                                const NameChanges &changes, const std::stop_token &stop,
                                const std::function<void(std::size_t, std::size_t)> &onProgress)
{
    if (changes.empty())
        return {};
    std::vector<std::string_view> added;
    for (const auto &[name, change] : changes) {
        if (m_oldNames.insert(name).second)
            added.push_back(name);
        if (m_newNames.insert(change.newName).second)
            added.push_back(change.newName);
    }
    // Cancelling must not leave files that look searched for the new names.
    auto known = std::exchange(m_files, {});
    // A few names are ruled out by a plain search, which is much faster than splitting into tokens.
    constexpr std::size_t fewNames = 8;
    if (added.size() > fewNames)
        known.clear();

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
            const auto old = known.find(path);
            const bool isKnown = old != known.end() && old->second.stamp == stamp && old->second.isFixed == isFixed;
            const auto text = isKnown && added.empty() ? std::nullopt : readers[worker].read(file);
            if (isKnown && (!text || !holdsAny(*text, added))) {
                result = std::move(old->second);
            } else if (text) {
                const bool isC = path.ends_with(".h") || languageOf(path, {}) == Language::C;
                result = {stamp, isFixed, (isFixed ? inFixed : inChangeable).usesIn(path, *text),
                          isC ? pastedFragments(*text) : std::set<std::string>()};
            }
            if (worker == 0)
                onProgress(i, some.size());
        });
    };
    m_untrackedPaths = std::async(std::launch::async, untrackedFiles, std::cref(repository));
    searchAll(files);
    std::vector<ScannedFile> untracked;
    for (const std::string &path : m_untrackedPaths.get())
        untracked.push_back({.path = path, .leftOut = LeftOut{path, leftOutByPath(path).value_or(LeftOut::Generated)}});
    searchAll(untracked);

    NameSearch search;
    m_files.reserve(results.size());
    for (auto &[path, result] : results) {
        for (const auto &[name, uses] : result.uses) {
            std::vector<Use> &all = (result.isFixed ? search.fixedUses : search.uses)[name];
            all.insert(all.end(), uses.begin(), uses.end());
        }
        search.pastedFragments.insert(result.pastedFragments.begin(), result.pastedFragments.end());
        m_files.emplace(std::move(path), std::move(result));
    }
    return search;
}

} // namespace stet
