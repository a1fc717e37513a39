#pragma once

#include "engine/syntax/parsedtext.h"

// A file as a list of what has a meaning in it, and the pairing of two such lists.
namespace stet {

/// A name, a sign, or a whole stretch of text outside code.
struct Piece {
    Range range;
    Region region = Region::Code;
};

/// Comments that only white space parts are one piece, so that wrapping a line makes no new one.
std::vector<Piece> piecesOf(const SourceText &source);
/// In a comment or a document, white space is left out, with the marks that begin a comment's lines, and a rule of
/// any length is one sign.
std::vector<Piece> wordsOf(const SourceText &source, std::span<const Piece> pieces);

/// Some pieces of the earlier list, and those that take their place. Either may be none.
struct Replacement {
    std::span<const Piece> before;
    std::span<const Piece> after;

    bool isPair() const { return before.size() == 1 && after.size() == 1 && before[0].region == after[0].region; }
};

/// All pieces, in order. One that stays or is only reworded is a replacement of its own.
std::vector<Replacement> aligned(std::string_view textBefore, std::span<const Piece> before, std::string_view textAfter,
                                 std::span<const Piece> after);

} // namespace stet
