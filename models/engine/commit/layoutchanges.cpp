#include "engine/commit/layoutchanges.h"

#include "engine/git/diff.h"
#include "engine/text/document.h"
#include "engine/text/lines.h"

#include <map>
#include <set>
#include <span>

namespace stet {

namespace {

/// One of the formatter's changes, cut as small as it can be made by itself: some whole lines and what they become.
struct Piece {
    int firstLine = 0;
    int lineCount = 0;
    std::string before;
    std::string after;
};

std::string withoutWhiteSpace(std::string text)
{
    std::erase_if(text, isSpace);
    return text;
}

/// Cuts the formatter's diff into pieces. A piece ends wherever both sides have had the same characters apart from
/// white space, so that a fixed line can be taken without its badly formatted neighbour.
std::vector<Piece> piecesOf(const Formatting &formatting)
{
    const Document unformatted(formatting.unformatted), formatted(formatting.formatted);
    const LineIndex oldLines(unformatted.text()), newLines(formatted.text());
    const LineMapping mapping(unformatted.text(), formatted.text());
    std::vector<Piece> pieces;
    for (const auto &hunk : mapping.hunks()) {
        int line = hunk.firstLine;
        int newLine = hunk.firstNewLine();
        const auto hasOld = [&] { return line < hunk.firstLine + hunk.lineCount; };
        const auto hasNew = [&] { return newLine < hunk.firstNewLine() + hunk.newLineCount; };
        while (hasOld() || hasNew()) {
            Piece &piece = pieces.emplace_back(line);
            std::string oldCharacters, newCharacters;
            do {
                // The side that is behind gives the next line. If they are level, a blank new line goes first.
                const bool takesOldLine = hasOld()
                    && (!hasNew() || oldCharacters.size() < newCharacters.size()
                        || (oldCharacters.size() == newCharacters.size() && !trimmed(newLines.line(newLine)).empty()));
                if (takesOldLine) {
                    const std::string text = std::string(oldLines.line(line++)) + '\n';
                    piece.before += text;
                    oldCharacters += withoutWhiteSpace(text);
                } else {
                    const std::string text = std::string(newLines.line(newLine++)) + '\n';
                    piece.after += text;
                    newCharacters += withoutWhiteSpace(text);
                }
            } while (oldCharacters != newCharacters && (hasOld() || hasNew()));
            piece.lineCount = line - piece.firstLine;
        }
    }
    return pieces;
}

/// Returns the piece's position and its new text with each word reduced to `w`. A piece therefore has the same shape
/// with and without a spelling fix.
std::tuple<int, int, std::string> shapeOf(const Piece &piece)
{
    std::string shape;
    for (const char c : piece.after) {
        if (!isNameChar(c) || !shape.ends_with('w'))
            shape += isNameChar(c) ? 'w' : c;
    }
    return {piece.firstLine, piece.lineCount, shape};
}

/// How many of each word and of each kind of bracket some pieces add (positive) or remove (negative). A closing bracket
/// counts against its opening one, and zeros are left out.
using Balance = std::map<std::string, int>;

void addTo(Balance &balance, const Piece &piece)
{
    constexpr std::string_view opening = "([{", closing = ")]}";
    for (const auto &[text, sign] : {std::pair<std::string_view, int>(piece.before, -1), {piece.after, 1}}) {
        forEachToken(text, [&](Range token) { balance[std::string(token.in(text))] += sign; });
        for (const char c : text) {
            if (opening.contains(c))
                balance[{c}] += sign;
            else if (closing.contains(c))
                balance[{opening[closing.find(c)]}] -= sign;
        }
    }
    std::erase_if(balance, [](const auto &count) { return count.second == 0; });
}

/// Groups the pieces that can only be taken together, as when one removes an import that another adds, or each changes
/// one bracket of a pair. Most groups have one piece.
std::vector<std::vector<const Piece *>> groupsOf(const std::vector<Piece> &pieces)
{
    constexpr std::size_t largestGroup = 200;
    std::vector<std::vector<const Piece *>> groups;
    std::vector<const Piece *> unbalanced;
    for (const Piece &piece : pieces) {
        Balance balance;
        addTo(balance, piece);
        if (balance.empty())
            groups.emplace_back().push_back(&piece);
        else
            unbalanced.push_back(&piece);
    }
    // Each further group is the shortest run of unbalanced pieces that cancel out, or one piece if there is no such
    // run.
    std::span rest(unbalanced);
    while (!rest.empty()) {
        Balance balance;
        std::size_t count = 0;
        do
            addTo(balance, *rest[count++]);
        while (!balance.empty() && count < std::min(rest.size(), largestGroup));
        const auto group = rest.first(balance.empty() ? count : 1);
        groups.emplace_back(group.begin(), group.end());
        rest = rest.subspan(group.size());
    }
    return groups;
}

bool reindents(const Piece &piece)
{
    const auto indentOf = [](std::string_view text) { return text.substr(0, skipForward(text, 0, isBlank)); };
    return piece.lineCount > 0 && indentOf(piece.before) != indentOf(piece.after);
}

} // namespace

std::string withCausedLayout(const Formatting &unfixed, const Formatting &fixed)
{
    std::set<std::tuple<int, int, std::string>> shapesWithoutFixes;
    // These lines were wrongly indented before the fixes. Correcting just one of them would part it from its block.
    std::set<int> misindented;
    for (const Piece &piece : piecesOf(unfixed)) {
        shapesWithoutFixes.insert(shapeOf(piece));
        if (reindents(piece))
            misindented.insert(piece.firstLine);
    }
    const auto isCaused = [&](const Piece &piece) {
        return !shapesWithoutFixes.contains(shapeOf(piece))
            && !(reindents(piece) && misindented.contains(piece.firstLine));
    };
    const std::vector<Piece> pieces = piecesOf(fixed);
    std::set<const Piece *> taken;
    for (const std::vector<const Piece *> &group : groupsOf(pieces)) {
        if (std::ranges::any_of(group, [&](const Piece *piece) { return isCaused(*piece); }))
            taken.insert(group.begin(), group.end());
    }

    const Document document(fixed.unformatted);
    const std::string_view text = document.text();
    const LineIndex lines(text);
    std::vector<Edit> edits;
    for (const Piece &piece : pieces) {
        if (!taken.contains(&piece))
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
