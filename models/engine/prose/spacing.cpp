#include "engine/prose/spacing.h"

namespace stet {

namespace {

constexpr float costOfStraySpace = 7;
constexpr float costOfMovedSpace = 8;
constexpr float costOfLostSpace = 8;
/// The rank up to which a word of one or two letters is a word, and no abbreviation.
constexpr WordId lastSmallWord = 300;

WordId idOfPart(std::string_view part)
{
    const WordId id = part.empty() ? 0 : SentenceModel::installed().idOf(part);
    return part.size() <= 2 && id > lastSmallWord ? 0 : id;
}

void addSplit(std::string_view letters, std::size_t space, float cost, std::vector<Respacing> &found)
{
    const WordId first = idOfPart(letters.substr(0, space));
    if (const WordId second = first != 0 ? idOfPart(letters.substr(space)) : 0; second != 0)
        found.emplace_back(std::string(letters).insert(space, " "), first, second, cost);
}

} // namespace

float Respacing::scoreIn(const Surroundings &around, const SentenceModel::Expectation &expected) const
{
    const SentenceModel &model = SentenceModel::installed();
    return (second == 0 ? model.score(expected, first) : model.score(around, expected, first, second)) - cost;
}

std::vector<Respacing> respacingsOf(std::string_view first, std::string_view second)
{
    const std::string letters = std::string(first).append(second);
    std::vector<Respacing> found;
    if (const WordId joined = idOfPart(letters); joined != 0 && first != "non")
        found.emplace_back(letters, joined, 0, costOfStraySpace);
    addSplit(letters, first.size() - 1, costOfMovedSpace, found);
    addSplit(letters, first.size() + 1, costOfMovedSpace, found);
    return found;
}

std::vector<Respacing> splitsOf(std::string_view word)
{
    std::vector<Respacing> found;
    for (std::size_t space = 1; space < word.size(); ++space)
        addSplit(word, space, costOfLostSpace, found);
    return found;
}

} // namespace stet
