#pragma once

#include "engine/verify/markup.h"

namespace stet {

/// Whether the change only mends a slip in an example of a document: a bracket, or a name that becomes a near one or
/// one that the document uses already. An example that a tool may run, or that a reader pastes into a shell, has none.
bool mendsExample(const ChangedStretch &before, const ChangedStretch &after);

} // namespace stet
