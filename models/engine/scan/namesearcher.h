#pragma once

#include "engine/rename/grouping.h"
#include "engine/scan/workfiles.h"

#include <future>

namespace stet {

/// The third pass: finds the uses of misspelled names in every file, untracked and left-out ones
/// too. Remembers them, so that a later search reads only the files that changed.
class NameSearcher {
public:
    /// `counted` is what the files' `countedAs` refers to. The result is good until the next search.
    NameSearch search(const Repository &repository, const std::vector<ScannedFile> &files, const Vocabulary &counted,
                      const NameChanges &changes, const std::stop_token &stop,
                      const std::function<void(std::size_t, std::size_t)> &onProgress);

private:
    struct FileUses {
        std::string path;
        std::uint64_t stamp = 0;
        bool isFixed = false;
        UsesByName uses;
        std::set<std::string> pastedFragments;
    };

    static void gather(const std::vector<FileUses> &files, NameSearch &search);

    UseFinder::Changes m_changes;
    /// Each in the order of paths. Filled in place, so that cancelling does not wait for them to be freed.
    std::vector<FileUses> m_tracked, m_untracked;
    /// False after a cancelled search, whose files may lack the newest names.
    bool m_isComplete = false;
    /// A member, so that cancelling does not wait for git.
    std::future<std::vector<std::string>> m_untrackedPaths;
};

} // namespace stet
