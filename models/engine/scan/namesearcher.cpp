#include "engine/scan/namesearcher.h"

#include "engine/parallel.h"
#include "engine/scan/limits.h"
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

/// False only if the first pass saw that the file lacks a word of the name.
bool mayHold(const ScannedFile &file, const Vocabulary &counted, std::string_view name)
{
    if (!file.countedAs || !file.longLines.empty())
        return true;
    const KeySet &words = counted.wordsOfFile[*file.countedAs];
    bool hasAll = true;
    forEachWord(name, [&](Range range) {
        const std::string_view word = range.in(name);
        // The first may have been counted together with the letter of an escape, or without its own.
        const auto hasVariant = [&](char letter) {
            return words.contains(keyOf(letter + std::string(word)))
                || (word[0] == letter && words.contains(keyOf(word.substr(1))));
        };
        hasAll = hasAll
            && (word.size() >= maxWordLength || words.contains(keyOf(word))
                || (range.begin == 0 && std::ranges::any_of(std::string_view("nrt"), hasVariant)));
    });
    return hasAll;
}

} // namespace

NameSearch NameSearcher::search(const Repository &repository, const std::vector<ScannedFile> &files,
                                const Vocabulary &counted, const NameChanges &changes, const std::stop_token &stop,
                                const std::function<void(std::size_t, std::size_t)> &onProgress)
{
    if (changes.empty())
        return {};
    std::vector<std::string_view> added;
    for (const auto &[name, change] : changes) {
        if (m_changes.insert({name, change.newName, change.mayBeMacro}).second)
            added.insert(added.end(), {name, change.newName});
    }
    // A few names are ruled out by a plain search, which is much faster than splitting into tokens.
    constexpr std::size_t fewNames = 8;
    if (!std::exchange(m_isComplete, false) || added.size() > fewNames)
        m_tracked = m_untracked = {};

    UseFinder::Changes oldNames;
    for (const UseFinder::Change &change : m_changes)
        oldNames.insert(oldNames.end(), {change.oldName});
    const UseFinder inChangeable(m_changes);
    const UseFinder inFixed(oldNames);
    std::vector<FileReader> readers(workerCount(), FileReader(repository.root()));
    const auto searchAll = [&](const std::vector<ScannedFile> &some, std::vector<FileUses> &results) {
        std::vector<FileUses> known = std::exchange(results, std::vector<FileUses>(some.size()));
        parallelFor(some.size(), stop, [&](std::size_t i, unsigned worker) {
            const ScannedFile &file = some[i];
            const std::string &path = results[i].path = file.path;
            if (!mayUseNames(file))
                return;
            const std::uint64_t stamp = file.stamp ? file.stamp : stampOf(repository.pathOf(path));
            const bool isFixed = file.leftOut.has_value();
            const auto old = std::ranges::lower_bound(known, path, {}, &FileUses::path);
            const bool isKnown
                = old != known.end() && old->path == path && old->stamp == stamp && old->isFixed == isFixed;
            const auto isNear = [&](std::string_view name) { return mayHold(file, counted, name); };
            const auto text
                = isKnown && std::ranges::none_of(added, isNear) ? std::nullopt : readers[worker].read(file);
            if (isKnown && (!text || !holdsAny(*text, added))) {
                results[i] = {path, stamp, isFixed, std::move(old->uses), std::move(old->pastedFragments)};
            } else if (text) {
                const bool isC = path.ends_with(".h") || languageOf(path, {}) == Language::C;
                results[i] = {path, stamp, isFixed, (isFixed ? inFixed : inChangeable).usesIn(path, *text),
                              isC ? pastedFragments(*text) : std::set<std::string>()};
            }
            if (worker == 0)
                onProgress(i, some.size());
        });
    };
    m_untrackedPaths = std::async(std::launch::async, untrackedFiles, std::cref(repository));
    searchAll(files, m_tracked);
    NameSearch search;
    gather(m_tracked, search);

    std::vector<ScannedFile> others;
    for (const std::string &path : m_untrackedPaths.get())
        others.push_back({.path = path, .leftOut = LeftOut{path, leftOutByPath(path).value_or(LeftOut::Generated)}});
    searchAll(others, m_untracked);
    gather(m_untracked, search);
    m_isComplete = true;
    return search;
}

void NameSearcher::gather(const std::vector<FileUses> &files, NameSearch &search)
{
    for (const FileUses &file : files) {
        for (const auto &[name, uses] : file.uses)
            (file.isFixed ? search.fixedUses : search.uses)[name].emplace_back(uses);
        search.pastedFragments.insert(file.pastedFragments.begin(), file.pastedFragments.end());
    }
}

} // namespace stet
