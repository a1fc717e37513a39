#include "engine/spelling/wordinline.h"

#include "engine/text/lines.h"

namespace stet {

WordInLine::WordInLine(std::string_view wholeText, Range wordInText, Region wordRegion) : region(wordRegion)
{
    const Range range = lineAround(wholeText, wordInText.begin, reach);
    line = range.in(wholeText);
    word = {wordInText.begin - range.begin, std::min(wordInText.end, range.end) - range.begin};
    token = region == Region::Code ? tokenAround(line, word) : tokenInText(line, word);
    const auto isInChunk = [](char c) { return !isSpace(c) && c != '"' && c != '`' && isAscii(c); };
    chunk = {skipBack(line, token.begin, isInChunk), skipForward(line, token.end, isInChunk)};
}

} // namespace stet
