#pragma once

#include "engine/languages/sourcetext.h"

namespace stet {

/// Whether the comment at this offset is code that looks like prose: expected output, a test's
/// directive, a grammar, a usage text.
bool isReadByTool(const SourceText &source, std::size_t offset);

/// A line of a comment without the marks and the space before its text.
std::string_view commentText(std::string_view line);
/// Visits the text of the comment's line at the offset, and of those above, until `visit` returns false.
void walkUpComment(const SourceText &source, std::size_t offset, const std::function<bool(std::string_view)> &visit);

} // namespace stet
