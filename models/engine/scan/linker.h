#pragma once

#include "engine/scan/scanresult.h"
#include "engine/scan/searcher.h"

namespace stet {

struct LinkJob {
    const std::string &root;
    const std::vector<TrackedFile> &tracked;
    const std::vector<ScannedFile> &files;
    const ScanOptions &options;
    /// Takes out the findings that are not to be reported. Empty if all are.
    std::function<void(std::vector<Finding> &)> narrow;
    std::function<RepositorySearch(const Searcher::Wanted &)> search;
    std::stop_token stop;
};

/// Ties a scan's findings to the other places that have to change with them. Takes a result with all findings of the
/// typos to be reported, and leaves those to be reported, with their links. A link has all its ends, reported or not.
void linkScan(ScanResult &result, const LinkJob &job);

} // namespace stet
