#pragma once

#include "engine/links/warning.h"

namespace stet {

/// Warns if replacing the line with `newLine` changes code, or moves the end of a comment or a string. `text` is the
/// whole file. The result is empty if only prose changes, or if the line is no longer in the file.
Warning whyEditIsRisky(std::string_view text, const SourceLine &line, std::string_view newLine);

} // namespace stet
