#pragma once

#include "engine/git/location.h"
#include "engine/links/warning.h"

// Finds out whether a line that the reviewer has edited by hand affects other places. `DecisionChecks` calls this.

namespace stet {

/// A line as it was read, and the text that the reviewer has given it.
struct LineEdit {
    SourceLine line;
    std::string newText;
};

/// Returns a warning for each edit, which is empty if the edit is harmless. To find the places that are linked to the
/// changed words, it scans the whole repository as if those words were typos. Throws Error or Cancelled.
std::vector<Warning> warningsOfEdits(const RepositoryLocation &location, const std::vector<LineEdit> &edits,
                                     const std::stop_token &stop);

} // namespace stet
