#pragma once

#include "engine/commit/batch.h"

namespace stet {

/// What to search for in order to find the uses of a rename or link, including those that are written after it was
/// made. The journal stores these, so that an undo can check for orphaned uses (see orphaneduses.h).
struct LinkTrace {
    Link::Kind kind = Link::Kind::Name;
    /// For a rename, the name. For a link between texts, the changed word with the neighbours that all its places
    /// share, as spacedWordsOf gives them.
    std::string text;
    /// For a local name, the only files that can use it. It is empty if any file can.
    std::vector<std::string> files;
    /// The files and folders that have the name in their own name.
    std::vector<std::string> namedPaths;
    /// The name in its other spelling: the old one if `text` is the new one, and the other way round.
    std::string counterpart;
};

/// Whether traces are made of the text before or after its correction.
enum class Spelling : std::uint8_t { Old, New };

std::vector<LinkTrace> tracesOf(const Batch &batch, Spelling spelling);

/// Returns the runs of letters and digits in lower case, with one space before and after each: "Can't_open" gives " can
/// t open ".
std::string spacedWordsOf(std::string_view text);

} // namespace stet
