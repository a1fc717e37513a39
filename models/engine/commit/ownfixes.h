#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace stet {

/// Says which lines of the third version a fix may be made in.
enum class Reach : std::uint8_t {
    /// Only in lines that the user has not edited.
    SameLines,
    /// Also in edited lines that still have the word.
    ChangedLines,
    /// As ChangedLines, and a fix whose word the user has deleted is passed over. This is for taking fixes back.
    WhatIsLeft,
};

/// Two versions of a file that differ by nothing but Stet's fixes, or by their being taken back.
struct OwnChange {
    const std::string &from;
    const std::string &to;
};

/// Makes the same replacements of words in a third version, such as the user's uncommitted one. Unlike git's merge, it
/// does not conflict with other edits in the same line. No other byte changes, and no line comes or goes.
/// Returns nothing if the change is more than words within their lines, or a word's place is in doubt. The caller then
/// has git merge.
std::optional<std::string> withFixesMoved(OwnChange change, const std::string &onto, Reach reach);

} // namespace stet
