#pragma once

#include "engine/commit/batch.h"

namespace stet {

/// By which later uses of a rename or link can be found, once its own places have changed.
struct LinkTrace {
    Link::Kind kind = Link::Kind::Name;
    /// The name; or of a link between texts, the words that all its ends share, in lower case.
    std::string text;
    /// The only files that can use it. Empty if any can.
    std::vector<std::string> files;
    /// The files and folders that bear the name.
    std::vector<std::string> bearers;
    /// The name in its other spelling.
    std::string counterpart;
};

enum class Spelling : std::uint8_t { Old, New };

std::vector<LinkTrace> tracesOf(const Batch &batch, Spelling spelling);

/// The runs of letters and digits in lower case, with one space before and after each.
std::string spacedWordsOf(std::string_view text);

} // namespace stet
