#pragma once

#include "engine/syntax/parsedtext.h"

// A diff by tokens. The verifier splits both versions of a file into tokens and aligns those. Where comments, strings
// or prose differ, it splits them into words and aligns again.
namespace stet {

/// The unit of that diff. In code, it is an identifier, a number or one byte of punctuation. Outside code, it is a
/// whole comment, string or other region, or one word of that after wordsOf().
struct DiffToken {
    Range range;
    Region region = Region::Code;
};

/// Splits a file into tokens, without the white space in code. Comments with only white space between them are one
/// token, so that rewrapping them makes no new one.
std::vector<DiffToken> diffTokensOf(const SourceText &source);
/// Splits the tokens outside code into words and signs. In comments and prose, it leaves out white space and the
/// markers that begin continuation lines, and takes a rule such as `-----` as one sign, whatever its length.
std::vector<DiffToken> wordsOf(const SourceText &source, std::span<const DiffToken> tokens);

/// Consecutive tokens of the old version, and those that take their place in the new one. Either side may be empty.
struct AlignedRun {
    std::span<const DiffToken> before;
    std::span<const DiffToken> after;

    /// Whether one token stands for one of the same region. Their texts may be equal or not.
    bool isPair() const { return before.size() == 1 && after.size() == 1 && before[0].region == after[0].region; }
};

/// Aligns two lists of tokens. The runs cover all tokens in order, and each token that stays or is only reworded is in
/// a pair of its own.
std::vector<AlignedRun> alignTokens(std::string_view textBefore, std::span<const DiffToken> before,
                                    std::string_view textAfter, std::span<const DiffToken> after);

/// The offset of the byte before this one, or zero at the start of the text.
constexpr std::size_t offsetBefore(std::size_t offset) { return offset > 0 ? offset - 1 : 0; }

} // namespace stet
