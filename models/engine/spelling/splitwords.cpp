#include "engine/spelling/splitwords.h"

#include "engine/text/lines.h"

namespace stet {

namespace {

constexpr std::string_view cuttingMarks = "*_()[]{}<>\"'`&~^+=|\\";
constexpr std::string_view openingMarks = "*_([{<>\"'`~+=|";
constexpr std::string_view closingMarks = "*)]}>\"'`~+=|";
constexpr std::string_view typographicMarks = "“ ” ‘ ’ « » ‹ ›";
constexpr std::string_view inlineTags = "b i u em strong kbd mark span code tt ins";

/// The size of the mark, tag or font escape that the text begins with, or zero.
std::size_t sizeOfMark(std::string_view text)
{
    if (text.starts_with("\\f") && isUpper(at(text, 2)))
        return 3;
    const std::size_t name = text.starts_with("</") ? 2 : 1;
    if (text.starts_with('<') && text.contains('>')
        && isAmong(slice(text, name, skipForward(text, name, isLower)), inlineTags))
        return text.find('>') + 1;
    // A typographic mark takes two or three bytes in UTF-8.
    for (const std::size_t size : {2U, 3U}) {
        if (!isAscii(text[0]) && isAmong(text.substr(0, size), typographicMarks) && characterAt(text, 0)
            && (size == 3 || text[0] == '\xc2'))
            return size;
    }
    return isOneOf(text[0], cuttingMarks) ? 1 : 0;
}

/// The runs of letters that are separated from the word only by marks, and the word's own run.
std::vector<Range> piecesAround(const WordInLine &place)
{
    std::vector<Range> pieces;
    for (std::size_t i = 0; i < place.line.size();) {
        if (isLetter(place.line[i])) {
            pieces.push_back({i, skipForward(place.line, i, isLetter)});
            i = pieces.back().end;
            continue;
        }
        const std::size_t markSize = sizeOfMark(place.line.substr(i));
        if (markSize > 0) {
            i += markSize;
            continue;
        }
        // Any other character ends a group of pieces.
        if (i >= place.word.end)
            break;
        pieces.clear();
        ++i;
    }
    return pieces;
}

/// Whether marks on both sides set off the piece before this one, as in `(a)pplicaton`. The rest is then not a word of
/// its own, even if the whole is misspelled.
bool followsMarkedBeginning(const WordInLine &place, Range before, Range own)
{
    const char opener = at(place.line, before.begin - 1);
    const std::string_view closers = slice(place.line, before.end, own.begin);
    const bool isOpened = isOneOf(opener, openingMarks) || !isAscii(opener);
    if (!isOpened || closers.contains('(') || closers.contains("\\f"))
        return false;
    const bool isEmphasis
        = opener == '_' && !isNameChar(at(place.line, before.begin - 2)) && place.region == Region::Prose;
    const bool isSetOff = closers.find_first_of(closingMarks) != npos || !isAscii(closers[0]) || isEmphasis;
    return isSetOff && before.size() <= 4 && isLower(place.line[own.begin]) && closers != "=" && closers != "'";
}

} // namespace

bool isPieceOfWord(const WordInLine &place, const Lexicon &lexicon)
{
    // A capital in the wrong place, as in `INclude` or `eXperiment`, cuts the word after its first letter.
    const bool followsOneLetter = isLetter(at(place.line, place.word.begin - 1))
        && (isUpper(place.line[place.word.begin - 1]) || !isLetter(at(place.line, place.word.begin - 2)));
    if (followsOneLetter && lexicon.find(slice(place.line, place.word.begin - 1, place.word.end)).isEnglish())
        return true;
    const auto mayBeMark = [](char c) { return isOneOf(c, cuttingMarks) || !isAscii(c) || isUpper(c); };
    if (place.region == Region::Code
        || (!mayBeMark(at(place.line, place.word.begin - 1)) && !mayBeMark(at(place.line, place.word.end))))
        return false;
    const std::vector<Range> pieces = piecesAround(place);
    const auto own = std::ranges::find(pieces, place.word);
    if (pieces.size() < 2 || own == pieces.end())
        return false;
    std::string whole;
    for (const Range piece : pieces)
        whole += piece.in(place.line);
    if (lexicon.find(whole).isEnglish())
        return true;
    return own != pieces.begin() && followsMarkedBeginning(place, *std::prev(own), *own);
}

} // namespace stet
