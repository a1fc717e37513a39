#pragma once

#include "engine/scan/scannedfile.h"

// What a commit or a build will see beside the work files that a scan checks.
namespace stet {

struct OtherFiles {
    /// Opens the repository again, so any thread may call it.
    static OtherFiles of(const RepositoryLocation &location);

    std::vector<ScannedFile> untracked;
    /// HEAD's versions of the files that have changed or gone since, each with its bytes.
    std::vector<ScannedFile> inHead;
};

/// Visits a file that is not text, or is too large to hold, in parts that overlap. Passes over a compressed one, in
/// which no word can be seen.
void forEachPartOfBytes(const std::string &fullPath, const std::function<void(std::string_view)> &visit);

} // namespace stet
