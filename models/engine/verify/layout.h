#pragma once

#include "engine/config/linelimits.h"
#include "engine/links/link.h"
#include "engine/text/document.h"

// Keeps a fixed line in order.
#include <stop_token>

namespace stet {

inline constexpr WarningKind longLineKind{
    "line-too-long", QT_TRANSLATE_NOOP("Warning", "The line would pass the limit of %1 columns that %2 sets.")};

/// In columns, where a Chinese, Japanese or Korean character takes two.
int widthOf(std::string_view text);

/// Adds the edits that keep an underline as long as its title, and that wrap a comment which the others, in order and
/// apart, take past the limit. A limit of zero is none.
void keepLinesInOrder(std::string_view path, std::string_view text, int lineLimit, std::vector<Edit> &edits);

/// Warns of each fix that takes a line past the project's limit, unless the line can be wrapped.
void warnOfLongLines(std::vector<Finding> &findings, std::vector<Link> &links, const LineLimits &limits,
                     const TextOfFile &textOf, const std::stop_token &stop);

} // namespace stet
