#pragma once

#include "engine/text/words.h"

// The names that a doc comment gives.
namespace stet {

struct Mentions {
    /// After `@param`, under `Args:`, and so on, in their order.
    std::vector<Range> parameters;
    /// In backticks, or after a command that does their job.
    std::vector<Range> quoted;
    /// Its first token, where a name could stand.
    Range leading;
};

Mentions mentionsIn(std::string_view text, Range comment);

} // namespace stet
