#pragma once

namespace stet {

/// Fusion, with check boxes that show at a glance whether they are on, also in the dark theme.
void installWindowStyle();

} // namespace stet
