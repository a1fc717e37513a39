#include "engine/links/phrase.h"

#include <ranges>

namespace stet {

namespace {

/// How many bytes are read on either side of a typo.
constexpr std::size_t phraseReach = 160;

// A gap is a stretch that may stand for any text, such as a placeholder or a wildcard. A phrase ends at one.

/// Returns the offset after the escape that begins here, and whether that is a gap, as `\d` or `\w+` is.
std::pair<std::size_t, bool> readEscape(std::string_view text, std::size_t backslash)
{
    const std::size_t letter = skipForward(text, backslash, [](char c) { return c == '\\'; });
    const bool repeats = isOneOf(at(text, letter + 1), "+*?");
    return {letter + (repeats ? 2 : 1), isOneOf(at(text, letter), "dwSWDxu0123456789")};
}

/// The offset after the gap that begins here, or npos. Examples are `%s`, `{name}`, `$name`, `.*`, `[a-z]` and `12`.
std::size_t endOfGap(std::string_view text, std::size_t i)
{
    const char c = text[i];
    if (c == '%' || c == '$')
        return skipForward(text, i + 1, [](char b) { return isNameChar(b) || isOneOf(b, "-+#"); });
    if (text.substr(i).starts_with("..."))
        return i + 3;
    // A bracket is a gap by itself, so the words inside a pair form a phrase of their own.
    return isDigit(c) || isOneOf(c, "{}[]()<>|*+?^") ? i + 1 : npos;
}

/// The keys of the words in a stretch, with zero for each gap.
std::vector<WordKey> wordsAndGaps(const SourceText &source, Range stretch, Region region)
{
    const std::string_view text = source.text.substr(0, stretch.end);
    std::vector<WordKey> keys;
    const auto addGap = [&](std::size_t begin) {
        // A word that touches a gap may go on in it, as in "item%s".
        if (isLetter(at(text, begin - 1)) && !keys.empty() && isOneOf(text[begin], "%${[?*"))
            keys.pop_back();
        keys.push_back(0);
    };
    RegionCursor cursor(source.regions, stretch.begin);
    for (std::size_t i = stretch.begin; i < text.size();) {
        const std::size_t begin = i++;
        if (cursor.at(begin) != region) {
            // Code between strings yields text, unless it only joins them.
            if (isNameChar(text[begin]) && !isOneOf(at(text, i), "\"'"))
                keys.push_back(0);
        } else if (text[begin] == '\\') {
            const auto [end, isGap] = readEscape(text, begin);
            i = end;
            if (isGap)
                keys.push_back(0);
        } else if (text.substr(begin, 3) == "%20" && isLetter(at(source.text, begin + 4))) {
            // This is a space in a URL.
            i = begin + 3;
        } else if (isLetter(text[begin])) {
            i = skipForward(text, begin, isLetter);
            keys.push_back(keyOf(slice(text, begin, i)));
        } else if (const std::size_t end = endOfGap(text, begin); end != npos) {
            addGap(begin);
            i = end;
        }
    }
    return keys;
}

Phrase::Side upToGap(auto keys)
{
    Phrase::Side side{};
    std::ranges::copy(keys | std::views::take_while([](WordKey key) { return key != 0; })
                          | std::views::take(Phrase::depth),
                      side.begin());
    return side;
}

} // namespace

Phrase Phrase::around(const SourceText &source, Range place, Range bounds)
{
    const Region region = source.regions.at(place.begin);
    const std::size_t begin = std::max(bounds.begin, place.begin - std::min(place.begin, phraseReach));
    const std::size_t end = std::min(bounds.end, place.end + phraseReach);
    const std::vector<WordKey> before = wordsAndGaps(source, {begin, place.begin}, region);
    const std::vector<WordKey> after = wordsAndGaps(source, {place.end, std::max(place.end, end)}, region);
    return {upToGap(before | std::views::reverse), upToGap(std::views::all(after))};
}

std::optional<int> Phrase::agreementWith(const Phrase &other) const
{
    int shared = 0;
    for (const auto side : {&Phrase::before, &Phrase::after}) {
        const Side &ours = this->*side;
        const Side &theirs = other.*side;
        for (std::size_t i = 0; i < depth && ours[i] != 0 && theirs[i] != 0; ++i) {
            if (ours[i] != theirs[i])
                return std::nullopt;
            ++shared;
        }
    }
    return shared;
}

std::string lettersOf(std::string_view text)
{
    std::string letters;
    std::ranges::copy(text | std::views::filter(isLetter) | std::views::transform(toLower),
                      std::back_inserter(letters));
    return letters;
}

WordKey keyOfLetters(std::string_view text) { return keyOf(lettersOf(text)); }

} // namespace stet
