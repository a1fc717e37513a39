#pragma once

#include "engine/verify/difftokens.h"

#include <set>

// Finds what a program acts on within a text for people: addresses, placeholders, tags and comment markers. The
// verifier collects them at a change in both versions, and the change is harmless only if the two results are equal.
namespace stet {

/// One side of a difference: what the old or the new version of a file has there.
struct ChangedStretch {
    const ParsedText &source;
    Range range;
    /// The words and signs in the range. If there are none, it is white space or empty.
    std::span<const DiffToken> words;
};

/// In a very long line, only so many bytes on either side of a change are looked at.
constexpr std::size_t reachInLine = 1000;

/// The URLs, host names, keys and hashes that the stretch overlaps or adjoins.
std::vector<std::string_view> addressesAt(const ChangedStretch &stretch);

/// The markup that the stretch overlaps or adjoins: what a compiler, a formatting call, a template engine or a browser
/// acts on in this region, such as `%s` in a string.
std::vector<std::string_view> markupAt(const ChangedStretch &stretch, Region region);

/// The markers on the stretch's lines that make a comment documentation, a hint or a licence, such as `///` and `/*!`.
std::set<std::string_view> specialMarksAt(const ChangedStretch &stretch);

} // namespace stet
