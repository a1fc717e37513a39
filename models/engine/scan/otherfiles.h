#pragma once

#include "engine/scan/scannedfile.h"

namespace stet {

/// The texts that a scan does not check, but that a build or a commit will see. Searcher looks for the ends of links in
/// them too.
struct OtherFiles {
    /// Opens the repository again, so any thread may call it.
    static OtherFiles of(const RepositoryLocation &location);

    std::vector<ScannedFile> untracked;
    /// HEAD's versions of the files that have been changed or deleted since. Their content is in `suppliedBytes`.
    std::vector<ScannedFile> inHead;
};

/// Reads a binary or very large file in parts, which overlap so that no word is cut. A compressed file is skipped,
/// since no word can be seen in it.
void forEachPartOfBytes(const std::string &fullPath, const std::function<void(std::string_view)> &visit);

} // namespace stet
