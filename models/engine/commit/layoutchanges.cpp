#include "engine/commit/layoutchanges.h"

#include "engine/git/diff.h"
#include "engine/text/document.h"
#include "engine/text/lines.h"

#include <map>
#include <set>
#include <span>

namespace stet {

namespace {

/// The fewest whole lines that can be laid out anew by themselves.
struct Piece {
    int firstLine = 0;
    int lineCount = 0;
    std::string before;
    std::string after;
};

std::string solidPartOf(std::string text)
{
    std::erase_if(text, isSpace);
    return text;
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

/// By how many each word and each kind of bracket grows. A closing bracket counts against its opening one.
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

/// The pieces that can only be taken together: one removes an import that another adds, or each changes one bracket of
/// a pair. Most groups have one piece.
std::vector<std::vector<const Piece *>> groupsOf(const std::vector<Piece> &pieces)
{
    constexpr std::size_t largestGroup = 200;
    std::vector<std::vector<const Piece *>> groups;
    std::vector<const Piece *> unbalanced;
    for (const Piece &piece : pieces) {
        Balance balance;
        addTo(balance, piece);
        (balance.empty() ? groups.emplace_back() : unbalanced).push_back(&piece);
    }
    for (std::span rest(unbalanced); !rest.empty(); rest = rest.subspan(groups.back().size())) {
        Balance balance;
        std::size_t count = 0;
        do
            addTo(balance, *rest[count++]);
        while (!balance.empty() && count < std::min(rest.size(), largestGroup));
        const auto group = rest.first(balance.empty() ? count : 1);
        groups.emplace_back(group.begin(), group.end());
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
    std::set<const Piece *> taken;
    for (const std::vector<const Piece *> &group : groupsOf(pieces)) {
        if (std::ranges::any_of(group, [&](const Piece *piece) { return isCaused(*piece); }))
            taken.insert(group.begin(), group.end());
    }

    const Document document(fixed.plain);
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
