#pragma once

#include <QString>

namespace stet {

/// A short, translated sentence that tells the user why a correction is offered. `uses` is how often the repository has
/// the correction.
QString reasonForCorrection(std::string_view typed, std::string_view correction, bool isListed, std::uint32_t uses);

} // namespace stet
