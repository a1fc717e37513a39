#include "engine/relocation/samelines.h"

#include <unordered_set>

namespace stet {

namespace {

/// Returns how many of the two lines around this number are the ones that the line had around it.
std::size_t countSameNeighbours(const SourceLine &line, const LineIndex &lines, int number)
{
    const bool hasSameAbove = SourceLine::digestOfNeighbour(lines.line(number - 1)) == line.above;
    const bool hasSameBelow = SourceLine::digestOfNeighbour(lines.line(number + 1)) == line.below;
    return std::size_t(hasSameAbove) + std::size_t(hasSameBelow);
}

} // namespace

int findAgain(const SourceLine &line, const LineIndex &lines)
{
    const bool hasNotMoved = line.number <= lines.count() && lines.line(line.number) == line.text
        && countSameNeighbours(line, lines, line.number) == 2;
    if (hasNotMoved)
        return line.number;

    std::array<std::vector<int>, 3> matchesBySameNeighbours;
    for (int number = 1; number <= lines.count(); ++number) {
        if (lines.line(number) == line.text)
            matchesBySameNeighbours.at(countSameNeighbours(line, lines, number)).push_back(number);
    }
    // If the line had a twin, a match with other neighbours may be that twin.
    const int fewestSameNeighbours = line.hasTwin ? 2 : 0;
    for (int sameNeighbours = 2; sameNeighbours >= fewestSameNeighbours; --sameNeighbours) {
        const std::vector<int> &matches = matchesBySameNeighbours.at(std::size_t(sameNeighbours));
        if (!matches.empty())
            return matches.size() == 1 ? matches.front() : 0;
    }
    return 0;
}

double shareOfCommonWords(std::string_view one, std::string_view other)
{
    std::unordered_multiset<WordKey> unpaired;
    forEachWord(one, [&](Range word) { unpaired.insert(keyOf(word.in(one))); });
    std::size_t total = unpaired.size();
    std::size_t paired = 0;
    forEachWord(other, [&](Range word) {
        ++total;
        const bool isInBoth = !unpaired.extract(keyOf(word.in(other))).empty();
        if (isInBoth)
            paired += 2;
    });
    return double(paired) / double(std::max<std::size_t>(total, 1));
}

} // namespace stet
