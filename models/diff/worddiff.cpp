#include "models/diff/worddiff.h"

#include "engine/text/words.h"

namespace stet {

namespace {

bool continuesCharacter(char c) { return (static_cast<unsigned char>(c) & 0xc0) == 0x80; }

/// Splits the text into words and single other bytes.
std::vector<std::string_view> piecesOf(std::string_view text)
{
    std::vector<std::string_view> pieces;
    for (std::size_t begin = 0; begin < text.size(); begin += pieces.back().size())
        pieces.push_back(slice(text, begin, std::max(begin + 1, skipForward(text, begin, isWordByte))));
    return pieces;
}

/// One edit that replaces everything but the first `head` and the last `tail` bytes.
Edit editBetween(std::string_view before, std::string_view after, std::size_t head, std::size_t tail)
{
    return {head, std::string(slice(before, head, before.size() - tail)),
            std::string(slice(after, head, after.size() - tail))};
}

/// Splits an edit into the parts that really differ, using the longest common subsequence of its pieces. An edit that
/// is too large for that is returned whole.
std::vector<Edit> refined(const Edit &whole)
{
    constexpr std::size_t mostComparisons = 250'000;
    const std::vector<std::string_view> from = piecesOf(whole.expected);
    const std::vector<std::string_view> to = piecesOf(whole.replacement);
    if (from.size() * to.size() > mostComparisons)
        return {whole};
    // common[i][j] is the length in bytes of the best match between the pieces from i on and those from j on.
    std::vector common(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
    for (std::size_t i = from.size(); i-- > 0;) {
        for (std::size_t j = to.size(); j-- > 0;)
            common[i][j] = std::max(
                {common[i + 1][j], common[i][j + 1], from[i] == to[j] ? common[i + 1][j + 1] + from[i].size() : 0});
    }
    std::vector<Edit> edits;
    std::size_t offset = whole.offset;
    const auto current = [&]() -> Edit & {
        const bool adjoinsLast = !edits.empty() && edits.back().offset + edits.back().expected.size() == offset;
        return adjoinsLast ? edits.back() : edits.emplace_back(offset);
    };
    for (std::size_t i = 0, j = 0; i < from.size() || j < to.size();) {
        if (i < from.size() && j < to.size() && from[i] == to[j]) {
            offset += from[i++].size();
            ++j;
        } else if (j == to.size() || (i < from.size() && common[i + 1][j] >= common[i][j + 1])) {
            current().expected += from[i];
            offset += from[i++].size();
        } else {
            current().replacement += to[j++];
        }
    }
    return edits;
}

} // namespace

std::pair<std::size_t, std::size_t> sharedEnds(std::string_view one, std::string_view other)
{
    auto head = std::size_t(std::ranges::mismatch(one, other).in1 - one.begin());
    while (head > 0 && continuesCharacter(at(one, head)))
        --head;
    std::size_t tail = 0;
    while (head + tail < std::min(one.size(), other.size())
           && one[one.size() - 1 - tail] == other[other.size() - 1 - tail])
        ++tail;
    while (tail > 0 && continuesCharacter(one[one.size() - tail]))
        --tail;
    return {head, tail};
}

std::vector<Edit> wordEdits(std::string_view before, std::string_view after)
{
    if (before == after)
        return {};
    // The common ends are shortened to word boundaries.
    const auto [head, tail] = sharedEnds(before, after);
    const std::size_t headOfWords = skipBack(before, head, isWordByte);
    const std::size_t tailOfWords = before.size() - skipForward(before, before.size() - tail, isWordByte);
    return refined(editBetween(before, after, headOfWords, tailOfWords));
}

Edit changedWords(std::string_view before, std::string_view after)
{
    auto [head, tail] = sharedEnds(before, after);
    // Both names are examined, since a letter that is added to the end of a word lies outside it in the shorter name.
    for (const std::string_view name : {before, after}) {
        forEachWord(name, [&](Range word) {
            if (word.begin < head && head < word.end)
                head = word.begin;
            if (const std::size_t end = name.size() - tail; word.begin < end && end < word.end)
                tail = name.size() - word.end;
        });
    }
    return editBetween(before, after, head, tail);
}

bool overlap(const Edit &one, const Edit &other)
{
    return one.offset < other.offset + other.expected.size() && other.offset < one.offset + one.expected.size();
}

} // namespace stet
