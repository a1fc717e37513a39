#pragma once

#include "engine/config/linelimits.h"
#include "engine/links/link.h"
#include "engine/text/document.h"

#include <stop_token>

// A fix can change the length of its line. These functions repair the layout that depends on that length, and warn
// where they cannot.
namespace stet {

inline constexpr WarningKind longLineKind{
    "line-too-long", QT_TRANSLATE_NOOP("Warning", "The line would pass the limit of %1 columns that %2 sets.")};

/// The width in columns. A Chinese, Japanese or Korean character takes two, and a combining mark takes none.
int widthOf(std::string_view text);

/// Adds the edits that keep an underline as long as its title, and that rewrap a comment or paragraph which the given
/// edits take past the limit. Those have to be in order, and must not overlap. A limit of zero means none.
void addLayoutEdits(std::string_view path, std::string_view text, int lineLimit, std::vector<Edit> &edits);

/// Warns of each fix that takes a line past the project's limit, unless the line can be rewrapped.
void warnOfLongLines(std::vector<Finding> &findings, std::vector<Link> &links, const LineLimits &limits,
                     const TextOfFile &textOf, const std::stop_token &stop);

} // namespace stet
