#include "engine/links/touchedwords.h"

#include <map>

namespace stet {

namespace {

std::vector<Range> wordsIn(const SourceText &source, Range line)
{
    std::vector<Range> words;
    forEachWord(line.in(source.text), [&](Range word) {
        words.push_back(withoutEscape(source.text, {line.begin + word.begin, line.begin + word.end}));
    });
    return words;
}

/// The words that lie in the same comment, string or stretch of prose as the offset.
std::span<const Range> wordsAround(const SourceText &source, std::span<const Range> words, std::size_t offset)
{
    const Range region = source.regions.rangeAt(offset);
    const auto first = std::ranges::lower_bound(words, region.begin, {}, &Range::begin);
    return {first, std::ranges::upper_bound(first, words.end(), region.end, {}, &Range::end)};
}

std::span<const Range> wordsTouchedBy(const SourceText &source, Range line, std::span<const Range> words, Range change)
{
    const auto first = std::ranges::upper_bound(words, change.begin, {}, &Range::end);
    const auto last = std::ranges::lower_bound(first, words.end(), change.end, {}, &Range::begin);
    if (first != last)
        return {first, last};
    // An insertion belongs to the text that ends before it.
    const bool isInsertion = change.size() == 0 && change.begin > line.begin;
    const std::span<const Range> around = wordsAround(source, words, isInsertion ? change.begin - 1 : change.begin);
    const auto next = std::ranges::lower_bound(around, change.begin, {}, &Range::begin);
    return {next == around.begin() ? next : next - 1, next == around.end() ? next : next + 1};
}

} // namespace

std::vector<TouchedWord> touchedWords(const SourceText &source, Range line, std::span<const Range> changes)
{
    constexpr std::size_t shortestRareWord = 5;
    constexpr std::size_t longestShortText = 2;
    const std::vector<Range> words = wordsIn(source, line);
    std::map<std::size_t, Range> touched;
    for (const Range change : changes) {
        for (const Range word : wordsTouchedBy(source, line, words, change)) {
            if (source.regions.at(word.begin) != Region::Code)
                touched.emplace(word.begin, word);
        }
    }
    const auto ranges = std::views::values(touched);
    const auto longest = std::ranges::max_element(ranges, {}, &Range::size);
    std::vector<TouchedWord> result;
    for (const Range word : ranges) {
        const bool isPartOfName = tokenInText(source.text, word) != word;
        const bool isRare = word.size() >= shortestRareWord;
        const bool isOfShortText = wordsAround(source, words, word.begin).size() <= longestShortText;
        result.push_back({word, isPartOfName || (word == *longest && (isRare || isOfShortText))});
    }
    return result;
}

bool doubtsOnlyTheTypo(std::string_view warningId)
{
    return isAmong(warningId, "looks-like-name not-a-word path proper-name quoted");
}

} // namespace stet
