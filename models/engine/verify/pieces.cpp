#include "pieces.h"

#include "engine/git/diff.h"

namespace stet {

namespace {

bool isRemark(Region region) { return region == Region::Comment || region == Region::Prose; }

/// One line for each piece, for git to compare.
std::string asLines(std::string_view text, std::span<const Piece> pieces)
{
    std::string lines;
    for (const Piece &piece : pieces) {
        const std::size_t begin = lines.size();
        lines.append(1, char('0' + int(piece.region))).append(piece.range.in(text));
        std::replace_if(
            lines.begin() + std::ptrdiff_t(begin), lines.end(),
            [](char c) { return c == '\n' || c == '\r' || c == '\0'; }, '\f');
        lines += "$\n";
    }
    return lines;
}

constexpr std::string_view noBreakSpace = "\u00a0";

/// The text ends with the piece.
void addWordsOf(std::string_view text, const Piece &piece, std::vector<Piece> &words)
{
    const bool isInRemark = isRemark(piece.region);
    const auto isNoBreakSpace = [&](std::size_t offset) {
        return piece.region != Region::Code && text.substr(offset).starts_with(noBreakSpace);
    };
    for (std::size_t i = piece.range.begin; i < text.size();) {
        const char first = text[i];
        const std::size_t begin = i++;
        if (isNoBreakSpace(begin)) {
            i = begin + noBreakSpace.size();
        } else if (isWordByte(first)) {
            while (i < text.size() && !isNoBreakSpace(i)
                   && (isWordByte(text[i]) || (text[i] == '\'' && isLetter(at(text, i + 1)))))
                ++i;
        } else if (first == '\n' && piece.region == Region::Comment) {
            i = skipForward(text, skipForward(text, i, isBlank), [](char c) { return isOneOf(c, "#/*-;!%"); });
        } else if (first == '\\' && piece.region == Region::String && isLetter(at(text, i))) {
            ++i;
        }
        if (!isSpace(first) || !isInRemark)
            words.push_back({{begin, i}, piece.region});
        if (isInRemark && !isWordByte(first) && !isSpace(first) && text.substr(begin, 3) == std::string(3, first))
            i = skipForward(text, i, [first](char c) { return c == first; });
    }
}

bool haveSameRegions(std::span<const Piece> before, std::span<const Piece> after)
{
    return std::ranges::equal(before, after, {}, &Piece::region, &Piece::region);
}

bool haveSameSigns(std::string_view textBefore, std::span<const Piece> before, std::string_view textAfter,
                   std::span<const Piece> after)
{
    const auto isAlike = [&](const Piece &old, const Piece &now) {
        const char oldStart = textBefore[old.range.begin];
        const char newStart = textAfter[now.range.begin];
        return old.region == now.region
            && (old.region != Region::Code || oldStart == newStart || (isWordByte(oldStart) && isWordByte(newStart)));
    };
    return std::ranges::contains(before, Region::Code, &Piece::region) && std::ranges::equal(before, after, isAlike);
}

} // namespace

std::vector<Piece> piecesOf(const SourceText &source)
{
    const std::string_view text = source.text;
    std::vector<Piece> pieces;
    for (std::size_t begin = 0; begin < text.size();) {
        const Region region = source.regions.at(begin);
        const std::size_t end = std::min(source.regions.rangeAt(begin).end, text.size());
        if (region != Region::Code) {
            const bool goesOn = region == Region::Comment && !pieces.empty() && pieces.back().region == region;
            (goesOn ? pieces.back() : pieces.emplace_back(Range{begin, end}, region)).range.end = end;
        }
        const std::string_view code = text.substr(0, region == Region::Code ? end : 0);
        for (std::size_t i = skipForward(code, begin, isSpace); i < code.size();
             i = skipForward(code, pieces.back().range.end, isSpace))
            pieces.push_back({{i, std::max(i + 1, skipForward(code, i, isWordByte))}});
        begin = end;
    }
    return pieces;
}

std::vector<Piece> wordsOf(const SourceText &source, std::span<const Piece> pieces)
{
    std::vector<Piece> words;
    for (const Piece &piece : pieces) {
        if (piece.region == Region::Code)
            words.push_back(piece);
        else
            addWordsOf(source.text.substr(0, piece.range.end), piece, words);
    }
    return words;
}

std::vector<Replacement> aligned(std::string_view textBefore, std::span<const Piece> before, std::string_view textAfter,
                                 std::span<const Piece> after)
{
    std::vector<Replacement> replacements;
    const auto take = [&](std::size_t countBefore, std::size_t countAfter) {
        const std::span<const Piece> old = before.first(countBefore);
        const std::span<const Piece> now = after.first(countAfter);
        if (haveSameRegions(old, now)) {
            for (std::size_t i = 0; i < countAfter; ++i)
                replacements.push_back({old.subspan(i, 1), now.subspan(i, 1)});
        } else {
            replacements.push_back({old, now});
        }
        before = before.subspan(countBefore);
        after = after.subspan(countAfter);
    };
    // A diff may pair a renamed name with a neighbour that has its new spelling, so code that has the same
    // signs in the same order is paired as it stands.
    if (!haveSameSigns(textBefore, before, textAfter, after)) {
        const std::size_t count = before.size();
        const LineMapping mapping(asLines(textBefore, before), asLines(textAfter, after));
        for (const LineMapping::Hunk &hunk : mapping.hunks()) {
            const std::size_t same = std::size_t(hunk.firstLine - 1) - (count - before.size());
            take(same, same);
            take(std::size_t(hunk.lineCount), std::size_t(hunk.newLineCount));
        }
    }
    take(before.size(), after.size());
    return replacements;
}

} // namespace stet
