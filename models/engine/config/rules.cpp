#include "engine/config/rules.h"

#include "engine/text/lines.h"

#include <ranges>
#include <span>
#include <utility>

namespace stet {

namespace {

bool anyMatches(const std::vector<Pattern> &patterns, std::string_view text)
{
    return std::ranges::any_of(patterns,
                               [&](const Pattern &pattern) { return !pattern.matchesIn(toQString(text)).empty(); });
}

/// Marks those of the rising byte offsets, which count from `base`, that a match covers.
void markMatched(const std::vector<Pattern> &patterns, std::string_view text, std::size_t base,
                 std::span<const std::size_t> offsets, std::vector<bool>::iterator marks)
{
    if (patterns.empty())
        return;
    // Converted piece by piece, which also gives each offset in UTF-16 units.
    QString converted;
    std::vector<std::size_t> units;
    std::size_t done = 0;
    for (const std::size_t offset : offsets) {
        converted += toQString(slice(text, std::exchange(done, offset - base), offset - base));
        units.push_back(std::size_t(converted.size()));
    }
    converted += toQString(text.substr(done));
    for (const Pattern &pattern : patterns) {
        for (const Range match : pattern.matchesIn(converted)) {
            const auto markAt
                = [&](std::size_t unit) { return marks + (std::ranges::lower_bound(units, unit) - units.begin()); };
            std::fill(markAt(match.begin), markAt(match.end), true);
        }
    }
}

} // namespace

bool FileRules::checksFileNames() const { return std::ranges::all_of(m_sets, &RuleSet::checksFileNames); }

bool FileRules::allows(std::string_view word, std::string_view token) const
{
    return std::ranges::any_of(m_sets, [&](const RuleSet *set) {
        return set->words.contains(lowered(word)) || set->words.contains(lowered(token))
            || set->exactWords.contains(word) || set->exactWords.contains(token) || set->names.contains(token)
            || anyMatches(set->wordPatterns, word) || anyMatches(set->namePatterns, token);
    });
}

FileRules::Correction FileRules::correctionOf(std::string_view word, std::string_view token) const
{
    for (const RuleSet *set : m_sets | std::views::reverse) {
        if (const auto found = set->nameCorrections.find(token); found != set->nameCorrections.end())
            return {.name = &found->second, .source = set->source};
        if (const auto found = set->corrections.find(lowered(word)); found != set->corrections.end())
            return {.words = &found->second, .source = set->source};
    }
    return {};
}

std::vector<bool> FileRules::ignored(std::string_view text, const std::vector<std::size_t> &offsets) const
{
    std::vector<bool> marks(offsets.size());
    for (const RuleSet *set : m_sets) {
        markMatched(set->textPatterns, text, 0, offsets, marks.begin());
        if (set->lines.empty() && set->linePatterns.empty())
            continue;
        for (auto first = offsets.begin(); first != offsets.end();) {
            const Range range = lineAround(text, *first);
            const std::string_view line = range.in(text);
            const auto last = std::ranges::upper_bound(offsets, range.end);
            const auto lineMarks = marks.begin() + (first - offsets.begin());
            if (set->lines.contains(line.substr(0, skipBack(line, line.size(), isSpace))))
                std::fill_n(lineMarks, last - first, true);
            markMatched(set->linePatterns, line, range.begin, {first, last}, lineMarks);
            first = last;
        }
    }
    return marks;
}

} // namespace stet
