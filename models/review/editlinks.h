#pragma once

#include "engine/git/location.h"
#include "engine/links/warning.h"

namespace stet {

/// A line, and what the reviewer has made of it.
struct LineEdit {
    SourceLine line;
    std::string newText;
};

/// For each edit, what speaks against it; empty if nothing does. The words that an edit changes are judged as if they
/// were typos, by a scan that finds their links. Reads the whole repository. Throws Error or Cancelled.
std::vector<Warning> warningsOfEdits(const RepositoryLocation &location, const std::vector<LineEdit> &edits,
                                     const std::stop_token &stop);

} // namespace stet
