#pragma once

#include "engine/scan/scanresult.h"

// The output of `stet scan`. The JSON and SARIF fields are a public interface.
namespace stet {

std::string asText(const std::vector<Finding> &findings, bool withColour);
std::string asJsonLines(const ScanResult &scan);
std::string asSarif(const ScanResult &scan);
std::string asGitHubAnnotations(const std::vector<Finding> &findings);
std::string asGitLabReport(const std::vector<Finding> &findings);

} // namespace stet
