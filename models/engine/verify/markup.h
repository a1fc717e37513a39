#pragma once

#include "engine/verify/pieces.h"

#include <set>

// The parts of a text for people that something acts on. A change has to leave those as they are that it touches.
namespace stet {

/// What one version of a file has where two differ. Without words, it is white space or nothing.
struct ChangedStretch {
    const ParsedText &source;
    Range range;
    std::span<const Piece> words;
};

/// Of a very long line, only so many bytes on either side bear on a change.
constexpr std::size_t reachInLine = 1000;

/// The addresses and keys that the stretch overlaps or adjoins.
std::vector<std::string_view> addressesAt(const ChangedStretch &stretch);

/// The same for what a compiler, a formatting call, a template engine or a browser acts on in this kind of text.
std::vector<std::string_view> markupAt(const ChangedStretch &stretch, Region region);

/// The marks on the stretch's lines by which a comment is documentation, a hint or a licence, such as `///` and `/*!`.
std::set<std::string_view> specialMarksAt(const ChangedStretch &stretch);

} // namespace stet
