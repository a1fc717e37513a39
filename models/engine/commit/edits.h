#pragma once

#include "engine/text/document.h"

// Prepares the edits of one file for Document::spliced.
namespace stet {

/// Returns the edits sorted and with the file's line ends. An edit that lies within a larger one is folded into that.
/// Edits are added where a fix would otherwise spoil the layout of its lines (see addLayoutEdits).
std::vector<Edit> normalizedEdits(std::string_view path, const Document &document, std::vector<Edit> edits,
                                  int lineLimit);

/// An edit that spans lines is written with line feeds. This gives it CRLF if the text has that at its place.
Edit withLineEndsOf(std::string_view text, Edit edit);

} // namespace stet
