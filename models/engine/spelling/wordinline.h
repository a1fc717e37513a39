#pragma once

#include "engine/languages/sourcetext.h"

namespace stet {

/// A word with the stretch of its line that bears on it.
struct WordInLine {
    /// Of a very long line, only the part near the word is looked at.
    static constexpr std::size_t reach = 240;

    WordInLine(std::string_view wholeText, Range wordInText, Region wordRegion);

    std::string_view text() const { return word.in(line); }
    std::string_view upToToken() const { return line.substr(0, token.begin); }
    char beforeToken(std::size_t distance = 1) const { return at(line, token.begin - distance); }
    char afterToken(std::size_t distance = 1) const { return at(line, token.end + distance - 1); }

    std::string_view line;
    /// These are offsets into `line`. A chunk is what stands between spaces or quotes.
    Range word, token, chunk;
    Region region;
};

/// What stands after the last space, once the spaces at the end are gone.
inline std::string_view lastChunkOf(std::string_view text)
{
    text = trimmed(text);
    return text.substr(text.rfind(' ') + 1);
}

} // namespace stet
