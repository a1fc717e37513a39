#pragma once

#include "engine/text/document.h"

namespace stet {

/// One file's edits as they are spliced: in order, without those that lie within an edited line, and with those
/// that keep their lines in order.
std::vector<Edit> settledEdits(std::string_view path, const Document &document, std::vector<Edit> edits, int lineLimit);

/// An edit of several lines has line feeds. This gives it the line ends that the text has there.
Edit withLineEndsOf(std::string_view text, Edit edit);

} // namespace stet
