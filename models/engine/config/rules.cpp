#include "engine/config/rules.h"

#include <ranges>

namespace stet {

namespace {

bool anyMatches(const std::vector<Pattern> &patterns, std::string_view text)
{
    return std::ranges::any_of(patterns, [&](const Pattern &pattern) { return pattern.isFoundIn(text); });
}

} // namespace

FileRules FileRules::with(const RuleSet &own, const std::set<std::string> &dictionaries) const
{
    FileRules rules(m_sets);
    std::ranges::copy_if(m_dictionaries, std::back_inserter(rules.m_sets),
                         [&](const RuleSet *set) { return dictionaries.contains(set->dictionary); });
    rules.m_sets.push_back(&own);
    return rules;
}

bool FileRules::checksFileNames() const { return std::ranges::all_of(m_sets, &RuleSet::checksFileNames); }

Locale FileRules::locale() const
{
    for (const RuleSet *set : m_sets | std::views::reverse) {
        if (set->locale)
            return *set->locale;
    }
    return Locale::Any;
}

bool FileRules::allows(std::string_view word, std::string_view token) const
{
    return std::ranges::any_of(m_sets, [&](const RuleSet *set) {
        return set->words.contains(lowered(word)) || set->words.contains(lowered(token))
            || set->exactWords.contains(word) || set->exactWords.contains(token) || set->names.contains(token)
            || anyMatches(set->wordPatterns, word) || anyMatches(set->namePatterns, token);
    });
}

bool FileRules::allowsAsCompound(std::string_view word, const std::function<bool(std::string_view)> &isKnown) const
{
    const auto deciding = std::ranges::find_if(m_sets.rbegin(), m_sets.rend(),
                                               [](const RuleSet *set) { return set->allowsCompounds.has_value(); });
    if (deciding == m_sets.rend() || !*(*deciding)->allowsCompounds)
        return false;
    // cspell has the same minimum for the parts of a compound.
    constexpr std::size_t shortestPart = 3;
    const std::string whole = lowered(word);
    const auto isPart = [&](std::string_view part) {
        return part.size() >= shortestPart && part.size() < whole.size()
            && (isKnown(part)
                || std::ranges::any_of(m_sets, [&](const RuleSet *set) { return set->words.contains(part); }));
    };
    // These are the lengths of those prefixes of the word that can be split into parts.
    std::vector<std::size_t> splitPoints{0};
    for (std::size_t end = shortestPart; end <= whole.size(); ++end) {
        if (std::ranges::any_of(splitPoints, [&](std::size_t begin) { return isPart(slice(whole, begin, end)); }))
            splitPoints.push_back(end);
    }
    return splitPoints.back() == whole.size();
}

FileRules::Correction FileRules::correctionOf(std::string_view word, std::string_view token) const
{
    for (const RuleSet *set : m_sets | std::views::reverse) {
        if (const auto found = set->nameCorrections.find(token); found != set->nameCorrections.end())
            return {.name = &found->second, .source = set->source};
        if (const auto found = set->corrections.find(lowered(word)); found != set->corrections.end()) {
            const auto remark = set->remarks.find(found->first);
            return {.words = &found->second,
                    .source = set->source,
                    .remark = remark == set->remarks.end() ? nullptr : &remark->second};
        }
    }
    return {};
}

} // namespace stet
