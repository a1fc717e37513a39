#include "engine/relocation/pairing.h"

#include "engine/base/bytes.h"
#include "engine/relocation/samelines.h"

namespace stet {

namespace {

std::uint64_t keyOfWordInFile(const WordAtPlace &word) { return digestOf(word.word, digestOf(word.place.path())); }

std::uint64_t keyOfNeighbours(const SourceLine &line) { return std::uint64_t(line.above) << 32 | line.below; }

/// Returns keys for the word in its file: on a line with this text, between these neighbours, and anywhere.
std::array<std::uint64_t, 3> looserKeysOf(const WordAtPlace &word)
{
    const SourceLine &line = *word.place.line;
    const std::uint64_t anywhere = keyOfWordInFile(word);
    return {digestOf(trimmed(line.text), anywhere), mixBits(anywhere, keyOfNeighbours(line)), anywhere};
}

/// Scores how likely the place is the saved one, or returns zero if it cannot be. The line's text counts most, then
/// its neighbours, and the distance only breaks ties.
double scoreOfPair(const SavedPlace &saved, const Place &place)
{
    constexpr double likenessOfSameText = 2;
    constexpr double minimumLikeness = 0.5;

    const SourceLine &oldLine = *saved.place.line;
    const SourceLine &newLine = *place.line;
    const int sameNeighbours = int(oldLine.above == newLine.above) + int(oldLine.below == newLine.below);
    const bool isSameText
        = saved.needsExactLine ? oldLine.text == newLine.text : trimmed(oldLine.text) == trimmed(newLine.text);
    const bool mayBeReworded = saved.mayMatchLoosely || (sameNeighbours == 2 && !saved.needsExactLine);
    double likeness = 0;
    if (isSameText)
        likeness = likenessOfSameText;
    else if (mayBeReworded)
        likeness = shareOfCommonWords(oldLine.text, newLine.text);

    // One of two twins is left, and only its neighbours can tell which.
    const bool mayBeTheTwin = oldLine.hasTwin && !newLine.hasTwin && sameNeighbours < 2;
    if (likeness < minimumLikeness || (mayBeTheTwin && !saved.mayMatchLoosely))
        return 0;
    const double distance
        = std::abs(oldLine.number - newLine.number) + std::abs(int(saved.place.start) - int(place.start)) / 100.0;
    return likeness * 4 + sameNeighbours + 1 / (2 + distance);
}

/// Looks up the present places that are worth scoring against a saved one. A file may have one typo thousands of
/// times, so not all pairs can be scored.
class PairCandidates {
public:
    explicit PairCandidates(std::span<const WordAtPlace> present) : m_present(present)
    {
        for (std::size_t index = 0; index < present.size(); ++index) {
            m_byKey[keyOfSurroundings(present[index])].push_back(index);
            for (const std::uint64_t key : looserKeysOf(present[index]))
                m_byKey[key].push_back(index);
        }
    }

    /// Returns indexes of present places, some perhaps twice.
    std::vector<std::size_t> of(const SavedPlace &saved) const
    {
        constexpr std::ptrdiff_t nearestTwins = 300;
        constexpr std::ptrdiff_t nearestOthers = 50;

        std::vector<std::size_t> candidates;
        addNearest(keyOfSurroundings(saved), saved, nearestTwins, candidates);
        if (candidates.empty()) {
            for (const std::uint64_t key : looserKeysOf(saved))
                addNearest(key, saved, nearestOthers, candidates);
        }
        return candidates;
    }

private:
    /// Of the places with this key, adds `count` on each side of the saved line's number.
    void addNearest(std::uint64_t key, const SavedPlace &saved, std::ptrdiff_t count,
                    std::vector<std::size_t> &candidates) const
    {
        const auto group = m_byKey.find(key);
        if (group == m_byKey.end())
            return;
        const std::vector<std::size_t> &indexes = group->second;
        const auto lineOf = [this](std::size_t index) { return m_present[index].place.line->number; };
        const auto middle = std::ranges::lower_bound(indexes, saved.place.line->number, {}, lineOf);
        const auto first = middle - std::min(count, middle - indexes.begin());
        const auto end = middle + std::min(count, indexes.end() - middle);
        candidates.insert(candidates.end(), first, end);
    }

    std::span<const WordAtPlace> m_present;
    std::unordered_map<std::uint64_t, std::vector<std::size_t>> m_byKey;
};

} // namespace

std::uint64_t keyOfSurroundings(const WordAtPlace &word)
{
    const SourceLine &line = *word.place.line;
    const std::uint64_t inLine = digestOf(line.text, mixBits(keyOfWordInFile(word), word.place.start));
    return mixBits(inLine, keyOfNeighbours(line));
}

std::vector<std::optional<std::size_t>> pairMovedPlaces(std::span<const SavedPlace> saved,
                                                        std::span<const WordAtPlace> present)
{
    struct Pair {
        double score;
        std::size_t present;
        std::size_t saved;
        auto operator<=>(const Pair &) const = default;
    };
    std::vector<Pair> pairs;
    const PairCandidates candidates(present);
    for (std::size_t index = 0; index < saved.size(); ++index) {
        for (const std::size_t candidate : candidates.of(saved[index])) {
            const double score = scoreOfPair(saved[index], present[candidate].place);
            if (score > 0)
                pairs.push_back({score, candidate, index});
        }
    }
    std::ranges::sort(pairs, std::greater());

    std::vector<std::optional<std::size_t>> partners(present.size());
    std::vector<bool> isPaired(saved.size());
    for (const Pair &pair : pairs) {
        if (partners[pair.present] || isPaired[pair.saved])
            continue;
        partners[pair.present] = pair.saved;
        isPaired[pair.saved] = true;
    }
    return partners;
}

} // namespace stet
