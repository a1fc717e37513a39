#include "engine/spelling/slip.h"

#include "engine/text/ascii.h"

#include <array>

namespace stet {

namespace {

/// Letters beyond this many are not compared.
constexpr std::size_t longestComparedWord = 47;

/// For each letter, a bit for each key that touches it on a QWERTY keyboard. A letter's index is its low five bits.
constexpr auto keyNeighbours = [] {
    constexpr std::array<std::string_view, 3> rows{"qwertyuiop", "asdfghjkl", "zxcvbnm"};
    std::array<std::uint32_t, 32> table{};
    const auto join = [&](char a, char b) {
        if (isLower(a) && isLower(b)) {
            table[a & 31] |= 1U << (b & 31);
            table[b & 31] |= 1U << (a & 31);
        }
    };
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t key = 0; key < rows[row].size(); ++key) {
            join(rows[row][key], at(rows[row], key + 1));
            if (row > 0) {
                join(rows[row][key], at(rows[row - 1], key));
                join(rows[row][key], at(rows[row - 1], key + 1));
            }
        }
    }
    return table;
}();

bool isDoubledAt(std::string_view word, std::size_t i)
{
    return word[i] == at(word, i - 1) || word[i] == at(word, i + 1);
}

float costOfDropping(std::string_view meant, std::size_t i)
{
    if (isDoubledAt(meant, i))
        return 4;
    return isVowel(meant[i]) ? 6 : 6.5F;
}

float costOfAdding(std::string_view typed, std::size_t i)
{
    const char c = typed[i];
    if (isDoubledAt(typed, i))
        return 6;
    const bool repeatsNearbyLetter = c == at(typed, i - 2) || c == at(typed, i + 2);
    if (isVowel(c) || repeatsNearbyLetter)
        return 8.5F;
    const bool touchesNeighbourKey = keysTouch(c, at(typed, i - 1)) || keysTouch(c, at(typed, i + 1));
    return touchesNeighbourKey ? 9.5F : 11;
}

float costOfReplacing(char typed, char meant)
{
    const auto bothIn = [&](std::string_view set) { return isOneOf(typed, set) && isOneOf(meant, set); };
    if (bothIn("aeiouy"))
        return 7.5F;
    const bool soundAlike = bothIn("csz") || bothIn("ck") || bothIn("dt") || bothIn("st");
    return soundAlike || keysTouch(typed, meant) ? 9 : 12;
}

Slip::Kind kindOfOneSlip(std::string_view typed, std::string_view meant, std::size_t i)
{
    if (typed.size() < meant.size())
        return isDoubledAt(meant, i) ? Slip::Undoubled : Slip::Dropped;
    if (typed.size() > meant.size())
        return isDoubledAt(typed, i) ? Slip::Doubled : Slip::Added;
    if (at(typed, i + 1) != at(meant, i + 1))
        return Slip::Swapped;
    if (isVowel(typed[i]) && isVowel(meant[i]))
        return Slip::WrongVowel;
    return keysTouch(typed[i], meant[i]) ? Slip::NeighbourKey : Slip::WrongLetter;
}

} // namespace

bool keysTouch(char a, char b) { return isLower(b) && (keyNeighbours[a & 31] >> (b & 31) & 1); }

Slip slipBetween(std::string_view typed, std::string_view meant)
{
    typed = typed.substr(0, longestComparedWord);
    meant = meant.substr(0, longestComparedWord);
    Slip slip;
    const std::size_t shorter = std::min(typed.size(), meant.size());
    while (slip.samePrefix < shorter && typed[slip.samePrefix] == meant[slip.samePrefix])
        ++slip.samePrefix;
    while (slip.samePrefix + slip.sameSuffix < shorter
           && typed.rbegin()[std::ptrdiff_t(slip.sameSuffix)] == meant.rbegin()[std::ptrdiff_t(slip.sameSuffix)])
        ++slip.sameSuffix;

    // This is a weighted Damerau-Levenshtein distance between the parts that differ, which keeps only the last three
    // rows of its table. Each edit adds `perEdit` to its cost, so the fewest edits win, and the total gives their
    // number.
    constexpr float perEdit = 1024;
    constexpr float costOfSwapping = 5;
    const std::size_t from = slip.samePrefix;
    const std::size_t rows = typed.size() - slip.sameSuffix - from;
    const std::size_t columns = meant.size() - slip.sameSuffix - from;
    std::array<std::array<float, longestComparedWord + 1>, 3> recent{};
    for (std::size_t i = 0; i <= rows; ++i) {
        auto &row = recent[i % 3];
        const auto &above = recent[(i + 2) % 3];
        for (std::size_t j = 0; j <= columns; ++j) {
            const std::size_t t = from + i - 1;
            const std::size_t m = from + j - 1;
            float best = i + j == 0 ? 0 : perEdit * perEdit;
            if (i > 0)
                best = above[j] + perEdit + costOfAdding(typed, t);
            if (j > 0)
                best = std::min(best, row[j - 1] + perEdit + costOfDropping(meant, m));
            if (i > 0 && j > 0)
                best = std::min(
                    best, above[j - 1] + (typed[t] == meant[m] ? 0 : perEdit + costOfReplacing(typed[t], meant[m])));
            if (i > 1 && j > 1 && typed[t] == meant[m - 1] && typed[t - 1] == meant[m])
                best = std::min(best, recent[(i + 1) % 3][j - 2] + perEdit + costOfSwapping);
            row[j] = best;
        }
    }
    const float total = recent[rows % 3][columns];
    constexpr float costOfFirstLetter = 3;
    slip.count = int(total / perEdit);
    slip.cost = total - float(slip.count) * perEdit + (from == 0 ? costOfFirstLetter : 0);
    if (slip.count == 1)
        slip.kind = kindOfOneSlip(typed, meant, from);
    return slip;
}

bool mayBeWithin(std::string_view typed, std::string_view meant, int slips)
{
    const auto same = std::size_t(std::ranges::mismatch(typed, meant).in1 - typed.begin());
    typed.remove_prefix(same);
    meant.remove_prefix(same);
    if (std::abs(std::ssize(typed) - std::ssize(meant)) > slips)
        return false;
    if (typed.empty() || meant.empty())
        return true;
    const auto without = [&](std::size_t ofTyped, std::size_t ofMeant) {
        return mayBeWithin(typed.substr(ofTyped), meant.substr(ofMeant), slips - 1);
    };
    const bool isSwap = typed.size() > 1 && meant.size() > 1 && typed[0] == meant[1] && typed[1] == meant[0];
    return slips > 0 && (without(1, 1) || without(1, 0) || without(0, 1) || (isSwap && without(2, 2)));
}

bool mayBeRegional(std::string_view typed, std::string_view meant)
{
    const Slip slip = slipBetween(typed, meant);
    const bool changesSibilant = typed.size() == meant.size() && isOneOf(at(typed, slip.samePrefix), "szc")
        && isOneOf(at(meant, slip.samePrefix), "szc");
    return typed.size() > 5 && slip.kind != Slip::Swapped
        && (changesSibilant || typed.contains("our") != meant.contains("our") || slip.kind == Slip::Doubled);
}

bool isConfusable(std::string_view typed, std::string_view meant)
{
    const Slip slip = slipBetween(typed, meant);
    if (slip.count != 1 || typed.size() < 2 || meant.size() < 2)
        return false;
    // Beyond the end of a word, `at` gives a line feed.
    const auto isEnding = [](std::string_view word, std::size_t i) { return isOneOf(at(word, i), "sdr\n"); };
    const bool isOtherForm = slip.sameSuffix == 0 && slip.samePrefix >= 3 && isEnding(typed, slip.samePrefix)
        && isEnding(meant, slip.samePrefix);
    return !isOtherForm && !mayBeRegional(typed, meant) && slip.kind != Slip::WrongLetter
        && (slip.samePrefix > 0 || slip.kind != Slip::NeighbourKey);
}

} // namespace stet
