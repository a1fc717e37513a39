#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace stet {

/// Which lines a fix may be moved to.
enum class Reach : std::uint8_t {
    SameLines,
    ChangedLines,
    /// The same, and a word that is no longer there has nothing to be taken back.
    WhatIsLeft,
};

/// Two versions of a file that differ by nothing but Stet's fixes, or by their being taken back.
struct OwnChange {
    const std::string &from;
    const std::string &to;
};

/// A third version with the same words replaced. No other byte of it changes, and no line comes or goes. Nothing if
/// the change is more than words within their lines, or a word's place is in doubt: that is for git to merge.
std::optional<std::string> withFixesMoved(OwnChange change, const std::string &onto, Reach reach);

} // namespace stet
