#pragma once

#include "engine/languages/sourcetext.h"

namespace stet {

// Recognizes comments that a program reads, where fixing a typo can change behaviour.

/// Whether a tool reads the comment at this offset: it is expected output, a test's directive, a grammar or a usage
/// text.
bool isReadByTool(const SourceText &source, std::size_t offset);

/// A line of a comment without its indentation and comment markers: `text` for `  // text`.
std::string_view commentText(std::string_view line);
/// Passes the commentText() of the line at the offset to `visit`, and then that of each line above it in the same
/// comment, until `visit` returns false.
void walkUpComment(const SourceText &source, std::size_t offset, const std::function<bool(std::string_view)> &visit);

} // namespace stet
