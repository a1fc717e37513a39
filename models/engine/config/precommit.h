#pragma once

#include "engine/config/hookoptions.h"
#include "engine/config/readers.h"

// The hooks of spelling checkers in the root's .pre-commit-config.yaml.
namespace stet {

constexpr std::string_view preCommitFileName = ".pre-commit-config.yaml";

/// Reads the hooks that run a checker, and leaves out what they all exclude. Returns their wanted options.
std::vector<Node> readPreCommitHooks(const ConfigFolder &folder, std::string_view tool, const WantedOptions &wanted);

/// Leaves out the files that no checker's hook takes by its `files` and `types`. One project may give its documents to
/// one checker and its code to another, so this looks at them all together.
void readPreCommitSelection(const ConfigFolder &folder);

/// Which files pre-commit is to name to Stet's own hook. Empty if there is no such hook, or if it gets no names.
PathTest filesOfOwnHook(const std::string &root);

} // namespace stet
