#pragma once

#include <QString>

namespace stet {

/// The evidence for a correction, in a short translated sentence. `uses` counts it in the repository.
QString reasonForCorrection(std::string_view typed, std::string_view correction, bool isListed, std::uint32_t uses);

} // namespace stet
