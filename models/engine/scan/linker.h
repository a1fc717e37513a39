#pragma once

#include "engine/scan/scanresult.h"
#include "engine/scan/searcher.h"

namespace stet {

struct LinkJob {
    const std::string &root;
    const std::vector<TrackedFile> &tracked;
    const std::vector<ScannedFile> &files;
    const ScanOptions &options;
    /// Removes the findings that are outside the scan's scope. It is empty if all findings are reported.
    std::function<void(std::vector<Finding> &)> narrow;
    /// Searches the whole repository for these names and typos.
    std::function<RepositorySearch(const Searcher::Wanted &)> search;
    std::stop_token stop;
};

/// The last step of a scan: links the findings to the other places that have to change with them, and adds the warnings
/// that depend on other places. The result has to come with all findings of the typos to be reported, also those
/// outside the scope. Afterwards it has only the findings to be reported, and their links. A link keeps all its ends,
/// whether or not they are in the scope.
void linkScan(ScanResult &result, const LinkJob &job);

} // namespace stet
