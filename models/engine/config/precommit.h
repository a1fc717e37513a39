#pragma once

#include "engine/config/readers.h"

namespace stet {

constexpr std::string_view preCommitFileName = ".pre-commit-config.yaml";

/// Reads the hooks that run a checker, in the root's .pre-commit-config.yaml, and leaves out what they all exclude.
/// Returns those of their options that `wanted` names, each as a node whose key is the long name.
/// `wanted` has options that take a value, in the form "skip,S config".
std::vector<Node> readPreCommitHooks(const ConfigFolder &folder, std::string_view tool, std::string_view wanted);

} // namespace stet
