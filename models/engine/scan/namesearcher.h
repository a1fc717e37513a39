#pragma once

#include "engine/rename/grouping.h"
#include "engine/scan/workfiles.h"

#include <future>

namespace stet {

/// The third pass: finds the uses of misspelled names in every file, untracked and left-out ones
/// too. Remembers them, so that a later search reads only the files that changed.
class NameSearcher {
public:
    NameSearch search(const Repository &repository, const std::vector<ScannedFile> &files, const NameChanges &changes,
                      const std::stop_token &stop, const std::function<void(std::size_t, std::size_t)> &onProgress);

private:
    struct FileUses {
        std::uint64_t stamp = 0;
        bool isFixed = false;
        UsesByName uses;
        std::set<std::string> pastedFragments;
    };

    UseFinder::Names m_oldNames;
    UseFinder::Names m_newNames;
    std::unordered_map<std::string, FileUses> m_files;
    /// A member, so that cancelling does not wait for git.
    std::future<std::vector<std::string>> m_untrackedPaths;
};

} // namespace stet
