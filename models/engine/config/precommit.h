#pragma once

#include "engine/config/hookoptions.h"
#include "engine/config/readers.h"

// Reads the hooks of spell checkers in the root's .pre-commit-config.yaml. Their arguments configure the checker, and
// their filters say which files it sees.
namespace stet {

constexpr std::string_view preCommitFileName = ".pre-commit-config.yaml";

/// Returns the wanted options of the hooks that run the checker `tool`, and adds a rule set that leaves out the files
/// which all those hooks exclude. Does nothing below the root. A broken file only gives a notice.
std::vector<Node> readPreCommitHooks(const ConfigFolder &folder, std::string_view tool, const WantedOptions &wanted);

/// Adds a rule set that leaves out the files which no checker's hook selects by its `files` and `types`. A project may
/// give its documents to one checker and its code to another, so this looks at all the hooks together.
void readPreCommitSelection(const ConfigFolder &folder);

/// Returns a test for the files that pre-commit passes to Stet's own hook. It is empty if there is no such hook, or if
/// the hook has `pass_filenames: false`.
PathTest filesOfOwnHook(const std::string &root);

} // namespace stet
