#include "engine/prose/spacing.h"
#include "engine/prose/sentencemodel.h"

namespace stet {

namespace {

constexpr float costOfStraySpace = 7;
constexpr float costOfMovedSpace = 8;
constexpr float costOfLostSpace = 8;
/// One or two letters count as a word only up to this rank. Rarer ones are abbreviations.
constexpr WordId lastSmallWord = 300;

bool isWordOfModel(std::string_view part)
{
    const WordId id = part.empty() ? WordId() : SentenceModel::installed().idOf(part);
    return id != 0 && (part.size() > 2 || id <= lastSmallWord);
}

void addSplit(std::string_view letters, std::size_t space, float cost, std::vector<Respacing> &found)
{
    if (isWordOfModel(letters.substr(0, space)) && isWordOfModel(letters.substr(space)))
        found.emplace_back(std::string(letters).insert(space, " "), cost);
}

} // namespace

std::vector<Respacing> respacingsOf(std::string_view first, std::string_view second)
{
    const std::string letters = std::string(first).append(second);
    std::vector<Respacing> found;
    if (isWordOfModel(letters) && first != "non")
        found.emplace_back(letters, costOfStraySpace);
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
