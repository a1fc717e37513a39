#include "engine/spelling/wordtraits.h"

namespace stet {

using enum Feature;

namespace {

constexpr auto derivingPrefixes = std::to_array<std::string_view>(
    {"un", "re", "de", "pre", "non", "sub", "mis", "dis", "in", "auto", "multi", "over", "under", "inter"});
constexpr auto derivingEndings = std::to_array<std::string_view>(
    {"s", "es", "ed", "ing", "er", "ers", "or", "ors", "able", "ize", "ized", "ness", "ly", "ation", "ity"});
constexpr std::array formEndings{"", "s", "e", "ed", "ing", "er"};

/// How much a part of a compound is discounted, since nearly any two or three letters are a word somewhere.
float penaltyForShortPart(std::string_view part)
{
    if (part.size() == 2)
        return 6;
    return part.size() == 3 ? 2 : 0;
}

void describePlaces(const WordStatistics &word, Candidate &shared)
{
    const auto &usages = word.unknownWord->usages;
    shared[ShareNotWords] = 1 - float(std::ranges::count_if(usages, &Usage::isEnglishWord)) / float(usages.size());
    shared[ShareInSentences] = meanOverUsages(usages, [](auto &usage) { return usage.inSentence; });
    shared[ShareWholeTokens] = meanOverUsages(usages, [](auto &usage) { return usage.isWholeToken; });
    shared[ShareMayBeName] = meanOverUsages(usages, [](auto &usage) { return usage.mayBeName; });
    shared[ShareCapitalised]
        = meanOverUsages(usages, [](auto &usage) { return usage.letterCase == LetterCase::Capitalised; });
    shared[ShareUpper] = meanOverUsages(usages, [](auto &usage) { return usage.letterCase == LetterCase::Upper; });
    shared[ShareWithNeighbours]
        = meanOverUsages(usages, [](auto &usage) { return int(usage.before != 0) + int(usage.after != 0); });
}

} // namespace

Candidate WordTraits::of(const WordStatistics &word) const
{
    Candidate shared;
    const std::string_view text = word.unknownWord->text;
    shared[Length] = float(text.size());
    shared[Uses] = float(word.uses);
    shared[Files] = float(word.files);
    shared[ShareInCode] = float(word.usesInCode) / float(word.uses);
    shared[Projects] = word.entry->projects;
    shared[Level] = word.entry->level;
    shared[IsName] = float(word.entry->has(LexiconEntry::Name));
    shared[RepositorySize] = float(m_vocabulary.sizeClass());
    shared[MeanSurprise] = meanSurprise(text);
    for (std::size_t last = 0; last <= text.size(); ++last)
        shared[WorstSurprise] = std::max(shared[WorstSurprise], m_lexicon.letterSurprise(text, last));
    shared[VowelShare] = float(std::ranges::count_if(text, isVowel)) / float(text.size());
    describeAsCompound(text, shared);
    describeAsDerived(text, shared);
    describePlaces(word, shared);
    return shared;
}

void WordTraits::describeAsCompound(std::string_view text, Candidate &shared) const
{
    for (std::size_t cut = 2; cut + 2 <= text.size(); ++cut) {
        const std::string_view head = text.substr(0, cut);
        const std::string_view tail = text.substr(cut);
        const auto weight = [this](std::string_view part) { return familiarity(part) - penaltyForShortPart(part); };
        const float headWeight = weight(head);
        const float rarer = headWeight > shared[CompoundRarerPart] ? std::min(headWeight, weight(tail)) : 0;
        if (rarer > shared[CompoundRarerPart]) {
            shared[CompoundRarerPart] = rarer;
            shared[CompoundShorterPart] = float(std::min(head.size(), tail.size()));
            shared[CompoundSeenApart] = float(m_vocabulary.hasPair(keyOf(head), keyOf(tail)));
        }
    }
}

void WordTraits::describeAsDerived(std::string_view text, Candidate &shared) const
{
    shared[WithoutFirstLetter] = familiarity(text.substr(1));
    shared[WithoutLastLetter] = familiarity(text.substr(0, text.size() - 1));

    for (const std::string_view prefix : derivingPrefixes) {
        if (text.starts_with(prefix) && text.size() >= prefix.size() + 3)
            shared[AffixedStem] = std::max(shared[AffixedStem], familiarity(text.substr(prefix.size())));
    }
    std::vector<std::string> stems{std::string(text)};
    for (const std::string_view ending : derivingEndings) {
        if (!text.ends_with(ending) || text.size() < ending.size() + 3)
            continue;
        const std::string stem(text.substr(0, text.size() - ending.size()));
        stems.push_back(stem);
        shared[AffixedStem]
            = std::max({shared[AffixedStem], familiarity(stem), isVowel(ending[0]) ? familiarity(stem + 'e') : 0});
    }
    // Someone who means a word uses it in several forms.
    std::uint64_t otherForms = 0;
    for (const std::string &stem : stems) {
        for (const char *ending : formEndings) {
            const WordStatistics form = m_vocabulary.find(keyOf(stem + ending));
            if (form.isUnknown && form.key != keyOf(text))
                otherForms += form.uses;
        }
    }
    shared[OtherFormsUses] = logOfCount(otherForms);
}

float WordTraits::familiarity(std::string_view word) const
{
    const WordKey key = keyOf(word);
    const WordStatistics &count = m_vocabulary.find(key);
    const LexiconEntry &entry = m_lexicon.find(key);
    return std::max({entry.frequency, entry.isEnglish() ? 4.0F : 0, count.uses > 2 ? logOfCount(count.uses) : 0});
}

float WordTraits::meanSurprise(std::string_view word) const
{
    float sum = 0;
    for (std::size_t last = 0; last <= word.size(); ++last)
        sum += m_lexicon.letterSurprise(word, last);
    return sum / float(word.size() + 1);
}

} // namespace stet
