#pragma once

#include "engine/text/document.h"

namespace stet {

/// One file's edits as they are spliced: in order, without those that lie within an edited line, and with those
/// that keep their lines in order.
std::vector<Edit> settledEdits(std::string_view path, const Document &document, std::vector<Edit> edits, int lineLimit);

} // namespace stet
