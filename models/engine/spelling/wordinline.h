#pragma once

#include "engine/languages/sourcetext.h"

namespace stet {

/// A word with the text around it, which is what the rules about a single place look at.
struct WordInLine {
    /// A very long line is cut off this many bytes from the word.
    static constexpr std::size_t reach = 240;

    WordInLine(std::string_view wholeText, Range wordInText, Region wordRegion);

    std::string_view text() const { return word.in(line); }
    std::string_view upToToken() const { return line.substr(0, token.begin); }
    /// These two return a line feed beyond either end of the line.
    char beforeToken(std::size_t distance = 1) const { return at(line, token.begin - distance); }
    char afterToken(std::size_t distance = 1) const { return at(line, token.end + distance - 1); }

    std::string_view line;
    /// These are offsets into `line`. The token is the identifier that holds the word, and the chunk is all that stands
    /// between spaces or quotes. In `self.max_size`, "size" is a word, `max_size` is its token, and the whole is its
    /// chunk.
    Range word, token, chunk;
    Region region;
};

/// The text after the last space, ignoring spaces at the end.
inline std::string_view lastChunkOf(std::string_view text)
{
    text = trimmed(text);
    return text.substr(text.rfind(' ') + 1);
}

} // namespace stet
