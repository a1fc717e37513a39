#include "engine/commit/layoutchanges.h"

#include "engine/git/diff.h"
#include "engine/text/document.h"
#include "engine/text/lines.h"

#include <set>

namespace stet {

namespace {

/// The fewest whole lines that can be laid out anew by themselves.
struct Piece {
    int firstLine = 0;
    int lineCount = 0;
    std::string before;
    std::string after;
};

std::string withOnly(std::string text, bool (*isKept)(char))
{
    std::erase_if(text, [&](char c) { return !isKept(c); });
    return text;
}

std::string solidPartOf(const std::string &text)
{
    return withOnly(text, [](char c) { return !isSpace(c); });
}

/// Cuts each hunk wherever both sides have come equally far, so that a line is apart from its untidy neighbour.
std::vector<Piece> piecesOf(const Formatting &formatting)
{
    const Document plain(formatting.plain), tidy(formatting.tidy);
    const LineIndex plainLines(plain.text()), tidyLines(tidy.text());
    std::vector<Piece> pieces;
    for (const LineMapping mapping(plain.text(), tidy.text()); const auto &hunk : mapping.hunks()) {
        int line = hunk.firstLine;
        int newLine = hunk.firstNewLine();
        const auto hasOld = [&] { return line < hunk.firstLine + hunk.lineCount; };
        const auto hasNew = [&] { return newLine < hunk.firstNewLine() + hunk.newLineCount; };
        while (hasOld() || hasNew()) {
            Piece &piece = pieces.emplace_back(line);
            std::string solidBefore, solidAfter;
            do {
                const bool oldGoesOn = hasOld()
                    && (!hasNew() || solidBefore.size() < solidAfter.size()
                        || (solidBefore.size() == solidAfter.size() && !trimmed(tidyLines.line(newLine)).empty()));
                const std::string text
                    = std::string(oldGoesOn ? plainLines.line(line++) : tidyLines.line(newLine++)) + '\n';
                (oldGoesOn ? piece.before : piece.after) += text;
                (oldGoesOn ? solidBefore : solidAfter) += solidPartOf(text);
            } while (solidBefore != solidAfter && (hasOld() || hasNew()));
            piece.lineCount = line - piece.firstLine;
        }
    }
    return pieces;
}

/// The same for two pieces that differ only in their words.
std::tuple<int, int, std::string> shapeOf(const Piece &piece)
{
    std::string shape;
    for (const char c : piece.after) {
        if (!isNameChar(c) || !shape.ends_with('w'))
            shape += isNameChar(c) ? 'w' : c;
    }
    return {piece.firstLine, piece.lineCount, shape};
}

/// As when includes are sorted: one piece removes what another adds.
bool movesWords(const Piece &piece) { return withOnly(piece.before, isNameChar) != withOnly(piece.after, isNameChar); }

bool reindents(const Piece &piece)
{
    const auto indentOf = [](std::string_view text) { return text.substr(0, skipForward(text, 0, isBlank)); };
    return piece.lineCount > 0 && indentOf(piece.before) != indentOf(piece.after);
}

} // namespace

std::string withCausedLayout(const Formatting &unfixed, const Formatting &fixed)
{
    std::set<std::tuple<int, int, std::string>> dueAnyway;
    // Moving one such line alone would part it from its block.
    std::set<int> misindented;
    for (const Piece &piece : piecesOf(unfixed)) {
        dueAnyway.insert(shapeOf(piece));
        if (reindents(piece))
            misindented.insert(piece.firstLine);
    }
    const auto isCaused = [&](const Piece &piece) {
        return !dueAnyway.contains(shapeOf(piece)) && !(reindents(piece) && misindented.contains(piece.firstLine));
    };
    const std::vector<Piece> pieces = piecesOf(fixed);
    const bool takesMoves
        = std::ranges::any_of(pieces, [&](auto &piece) { return movesWords(piece) && isCaused(piece); });

    const Document document(fixed.plain);
    const std::string_view text = document.text();
    const LineIndex lines(text);
    std::vector<Edit> edits;
    for (const Piece &piece : pieces) {
        if (!(movesWords(piece) ? takesMoves : isCaused(piece)))
            continue;
        const std::size_t begin = lines.startOf(piece.firstLine);
        QByteArray after = QByteArray::fromStdString(piece.after);
        if (text.contains("\r\n"))
            after.replace("\n", "\r\n");
        edits.push_back({begin, std::string(slice(text, begin, lines.startOf(piece.firstLine + piece.lineCount))),
                         after.toStdString()});
    }
    return document.spliced(edits);
}

} // namespace stet
