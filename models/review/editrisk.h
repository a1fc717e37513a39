#pragma once

#include "engine/links/warning.h"

namespace stet {

/// Why it is risky to make a line of this text read otherwise; empty if only its prose changes.
Warning whyEditIsRisky(std::string_view text, const SourceLine &line, std::string_view newLine);

} // namespace stet
