#pragma once

#include "engine/scan/scanresult.h"

// The output of `stet scan`. The JSON and SARIF fields are a public interface.
namespace stet {

std::string asText(const std::vector<Finding> &findings, bool withColour);
std::string asJsonLines(const ScanResult &scan);
std::string asSarif(const ScanResult &scan);
std::string asGitHubAnnotations(const ScanResult &scan);
std::string asGitLabReport(const ScanResult &scan);

/// Both are empty unless there are more findings than GitHub takes.
QString noticeOfSarifLimit(const ScanResult &scan);
QString noticeOfAnnotationLimit(const ScanResult &scan);

} // namespace stet
