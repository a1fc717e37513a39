#pragma once

#include "engine/scan/scanresult.h"

// The output formats of `stet scan`. formats.cpp has text and JSON, and ciformats.cpp the others. Their fields are a
// public interface, and must not change.
namespace stet {

std::string asText(const std::vector<Finding> &findings, bool withColour);
std::string asJsonLines(const ScanResult &scan);
std::string asSarif(const ScanResult &scan);
std::string asGitHubAnnotations(const ScanResult &scan);
std::string asGitLabReport(const ScanResult &scan);

/// These return an empty string unless there are more findings than GitHub accepts in that format.
QString noticeOfSarifLimit(const ScanResult &scan);
QString noticeOfAnnotationLimit(const ScanResult &scan);

} // namespace stet
