#include "engine/relocation/relocator.h"

#include "engine/relocation/samelines.h"

namespace stet {

namespace {

/// Some words within their line.
struct WordsInLine {
    std::string_view before() const { return line.substr(0, start); }
    std::string_view after() const { return line.substr(start + length); }
    std::string restOfLine() const { return std::string(before()).append(after()); }

    std::string_view line;
    std::size_t start = 0;
    std::size_t length = 0;
};

/// Scores from 0 to 2 how likely two places are the same one. One point is for the other words of their lines. The
/// other is for the bytes right beside them, which stay the same when a paragraph is wrapped anew.
double scoreOfSamePlace(const WordsInLine &one, const WordsInLine &other)
{
    constexpr std::size_t bytesOnEachSide = 12;
    const auto commonStart = [&](auto a, auto b) {
        const auto length = std::size_t(std::ranges::mismatch(a, b).in1 - a.begin());
        return std::min(bytesOnEachSide, length);
    };
    const std::size_t sameBefore
        = commonStart(one.before() | std::views::reverse, other.before() | std::views::reverse);
    const std::size_t sameAfter = commonStart(one.after(), other.after());
    return shareOfCommonWords(one.restOfLine(), other.restOfLine())
        + double(sameBefore + sameAfter) / (2 * bytesOnEachSide);
}

/// Returns each place of the words in the line, except within a longer word. A part of a camel-case name counts as a
/// word of its own.
std::vector<WordsInLine> findWholeWords(std::string_view line, std::string_view words)
{
    const auto isWithinWord = [&](std::size_t offset) {
        const bool isBetweenLetters = offset > 0 && isLetter(at(line, offset - 1)) && isLetter(at(line, offset));
        return isBetweenLetters && !(isLower(line[offset - 1]) && isUpper(line[offset]));
    };
    std::vector<WordsInLine> found;
    if (words.empty())
        return found;
    for (std::size_t start = line.find(words); start != npos; start = line.find(words, start + 1)) {
        if (!isWithinWord(start) && !isWithinWord(start + words.size()))
            found.push_back({line, start, words.size()});
    }
    return found;
}

/// Returns the numbers of the lines that have this text, whatever their indentation, and that the diff has not paired.
std::vector<int> changedLinesLike(std::string_view text, const LineIndex &lines, const LineMapping &toOtherVersion)
{
    std::vector<int> numbers;
    for (int number = 1; number <= lines.count(); ++number) {
        if (trimmed(lines.line(number)) == trimmed(text) && toOtherVersion.map(number) == 0)
            numbers.push_back(number);
    }
    return numbers;
}

} // namespace

Relocator::Relocator(std::string_view oldText, std::string_view newText)
    : m_oldLines(oldText)
    , m_newLines(newText)
    , m_oldToNew(oldText, newText)
    , m_newToOld(newText, oldText)
{
}

Relocator::Result Relocator::find(const Query &query) const
{
    // In the hunk that has replaced the line, a likeness is enough. Elsewhere the place must read nearly the same.
    constexpr double minimumScoreInHunk = 0.45;
    constexpr double minimumScoreElsewhere = 1.1;

    const SourceLine &line = *query.place.line;
    const bool canUseDiff = query.oldLine > 0 && m_oldLines.line(query.oldLine) == line.text;
    const int sameLine = canUseDiff ? m_oldToNew.map(query.oldLine) : findAgain(line, m_newLines);
    if (sameLine != 0)
        return {Fate::SameLine, sameLine, query.place.start};

    if (canUseDiff) {
        const Result moved = findMovedLine(query);
        if (moved.fate != Fate::Gone)
            return moved;
        const LineMapping::Hunk &hunk = m_oldToNew.hunkChanging(query.oldLine);
        const LineRange removed{hunk.firstLine, hunk.firstLine + hunk.lineCount};
        const LineRange added{hunk.firstNewLine(), hunk.firstNewLine() + hunk.newLineCount};
        const Result inHunk = findRewordedLine(query, removed, added, minimumScoreInHunk);
        if (inHunk.fate != Fate::Gone)
            return inHunk;
    }
    // A similar line elsewhere in the file could be the twin.
    if (line.hasTwin)
        return {};
    return findRewordedLine(query, {1, m_oldLines.count() + 1}, {1, m_newLines.count() + 1}, minimumScoreElsewhere);
}

Relocator::Result Relocator::findMovedLine(const Query &query) const
{
    const std::string &text = query.place.line->text;
    const auto indentationOf = [](std::string_view line) { return skipForward(line, 0, isBlank); };
    const bool touchesOuterSpace = query.place.start < indentationOf(text)
        || query.place.start + query.expected.size() > skipBack(text, text.size(), isSpace);

    // Twins that have moved together are taken to have kept their order.
    const std::vector<int> removed = changedLinesLike(text, m_oldLines, m_oldToNew);
    const std::vector<int> added = changedLinesLike(text, m_newLines, m_newToOld);
    if (removed.size() != added.size() || touchesOuterSpace)
        return {};
    const auto rank = std::size_t(std::ranges::find(removed, query.oldLine) - removed.begin());
    const int number = added.at(rank);
    return {Fate::SameLine, number, indentationOf(m_newLines.line(number)) + startAfterIndentation(query.place)};
}

Relocator::Result Relocator::findRewordedLine(const Query &query, LineRange inOld, LineRange inNew,
                                              double minimumScore) const
{
    // The old text may have the same word in another changed line, where the reviewer has rejected it.
    const auto fitsOtherPlaceBetter = [&](const WordsInLine &candidate, double score) {
        for (int number = inOld.first; number < inOld.end; ++number) {
            for (const WordsInLine &other : findWholeWords(m_oldLines.line(number), query.expected)) {
                if (m_oldToNew.map(number) == 0 && scoreOfSamePlace(other, candidate) > score)
                    return true;
            }
        }
        return false;
    };

    const WordsInLine sought{query.place.line->text, query.place.start, query.expected.size()};
    Result best;
    double bestScore = minimumScore;
    const auto consider = [&](int number, std::string_view words, Fate fate) {
        for (const WordsInLine &candidate : findWholeWords(m_newLines.line(number), words)) {
            const double score = scoreOfSamePlace(sought, candidate);
            if (score > bestScore && !fitsOtherPlaceBetter(candidate, score)) {
                best = {fate, number, candidate.start};
                bestScore = score;
            }
        }
    };
    for (int number = inNew.first; number < inNew.end; ++number) {
        const bool isUnchangedLine = m_newToOld.map(number) != 0;
        if (isUnchangedLine)
            continue;
        consider(number, query.expected, Fate::Reworded);
        consider(number, query.replacement, Fate::AlreadyMade);
    }
    return best;
}

} // namespace stet
