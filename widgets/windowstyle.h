#pragma once

namespace stet {

/// Sets the application's style to Fusion, with check boxes whose state is easy to see in the dark theme too.
void installWindowStyle();

} // namespace stet
