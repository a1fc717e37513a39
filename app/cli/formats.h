#pragma once

#include "engine/scan/finding.h"

// The output of `stet scan`. The JSON and SARIF fields are a public interface.
namespace stet {

std::string asText(const std::vector<Finding> &findings, bool withColour);
std::string asJsonLines(const std::vector<Finding> &findings);
std::string asSarif(const std::vector<Finding> &findings);

} // namespace stet
