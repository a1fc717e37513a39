#include "engine/spelling/terms.h"

#include "engine/spelling/verdict.h"

#include <cmath>
#include <set>

namespace stet {

namespace {

constexpr std::uint32_t manyUses = 20;
constexpr std::uint16_t manyProjects = 20;

/// Whether many projects have the word, but seldom in a sentence.
bool isMostlyInCode(const LexiconEntry &entry)
{
    return entry.projects >= manyProjects && entry.sentenceFrequency < entry.frequency - 2;
}

/// A typo turns up once or twice in a project, whereas a name turns up in many of its files.
bool recursInProjects(const LexiconEntry &entry)
{
    return entry.projects >= 10 && entry.frequency > std::log2(6.0F * float(entry.projects));
}

bool isShortFormInCode(const WordStatistics &word, const Candidate &correction, bool isListed)
{
    const std::string_view text = word.unknownWord->text;
    const bool isShort = text.size() < Verdict::longWord;
    if (!isListed)
        return word.usesInCode >= 3
            && (text.substr(1) == correction.text || (isShort && correction.text.starts_with(text)));
    // A list cannot know that this project writes `numer` for "numerator".
    const bool isUsualInCode = word.usesInCode >= manyUses && word.uses * 10 > correction.uses;
    const bool isUsualInOneFile = word.uses >= manyUses / 2 && word.files == 1;
    return isShort && (isUsualInCode || isUsualInOneFile) && !correction.text.contains('\'');
}

/// Matches `commnet` in a repository whose code has `CommNet` or `comm_net`.
bool isRunTogether(std::string_view word, const Vocabulary &vocabulary)
{
    constexpr std::size_t shortestPart = 3;
    for (std::size_t cut = shortestPart; cut + shortestPart <= word.size(); ++cut) {
        const WordKey first = keyOf(word.substr(0, cut));
        const WordKey second = keyOf(word.substr(cut));
        if (vocabulary.find(first).usesInCode > 0 && vocabulary.find(second).usesInCode > 0
            && vocabulary.hasPair(first, second))
            return true;
    }
    return false;
}

bool isDerivedFrom(std::string_view word, const Candidate &correction)
{
    constexpr float familiarStem = 6;
    const std::size_t same = correction.slip.samePrefix;
    const bool differsInAffix = (same >= 4 && same + 3 >= word.size()) || word.ends_with(correction.text);
    return correction[Feature::AffixedStem] >= familiarStem && differsInAffix;
}

/// Anyone may add a suffix to an English word, as in "payee", "seekable" and "jsonify". But if the correction has the
/// same stem and a suffix too, as "controller" does, the word is only misspelled.
bool isMadeOfEnglishWord(std::string_view word, const Candidate &correction, const Lexicon &lexicon)
{
    return anyPart("ee er or able ify ish", ' ', [&](std::string_view ending) {
        const std::string stem(slice(word, 0, word.size() - ending.size()));
        const bool isRespelling
            = correction.slip.samePrefix + 1 >= stem.size() && correction.text.size() > stem.size() + 1;
        return word.ends_with(ending) && stem.size() >= 3 && !isRespelling
            && (lexicon.find(stem).isEnglish() || lexicon.find(stem + 'e').isEnglish());
    });
}

std::size_t distinctContextsOf(const UnknownWord &word)
{
    std::set<std::pair<WordKey, WordKey>> contexts;
    for (const Usage &usage : word.usages)
        contexts.emplace(usage.before, usage.after);
    return contexts.size();
}

/// Whether the word has the letters of a long correction in another order. Nobody coins a term that way, so it does not
/// matter how often it is repeated.
bool isShuffled(const WordStatistics &word, const Candidate &correction)
{
    return correction.text.size() >= Verdict::longWord && word.entry->projects == 0
        && correction[Feature::SameLetters] > 0;
}

} // namespace

TermSigns TermSigns::of(const WordStatistics &word, const Candidate &correction, bool isListed, const Lexicon &lexicon,
                        const Vocabulary &vocabulary)
{
    const LexiconEntry &entry = *word.entry;
    const std::string_view text = word.unknownWord->text;
    const auto anywhere = [&](auto test) { return std::ranges::any_of(word.unknownWord->usages, test); };
    const bool lacksApostrophe = correction.text.contains('\'');

    TermSigns signs;
    signs.isCommonSlip = isListed && entry.projects > 5;
    // The largest dictionaries have a word for most slips, and a list of misspellings knows better than they do.
    constexpr int inUse = 70;
    signs.isRareWord = entry.level > 0 && (entry.level <= inUse || !isListed) && !lacksApostrophe;
    signs.isJargon = isMostlyInCode(entry) || (recursInProjects(entry) && !lacksApostrophe);
    signs.isWidespreadName = isMostlyInCode(entry) && recursInProjects(entry);
    signs.isTermOfArt = !isListed && entry.has(LexiconEntry::OnOptionalList) && entry.projects >= manyProjects
        && !correction.text.contains(' ');
    signs.isDerived = isDerivedFrom(text, correction);
    signs.isShortForm = isShortFormInCode(word, correction, isListed);
    signs.isNameRunTogether = !correction.text.contains(' ') && isRunTogether(text, vocabulary);

    // A module of the project's own is imported in the same words as someone else's.
    signs.isDependency = anywhere(&Usage::isDependency) && !vocabulary.isInFile(word.key, idOfNames);
    signs.isWholeName
        = anywhere([](const Usage &usage) { return usage.inCode && usage.isWholeToken && !usage.isQuotedCode; });
    // Programmers shorten long words, so a long name is less often meant.
    constexpr std::size_t longestShortForm = 8;
    signs.isShortName = signs.isWholeName && text.size() <= longestShortForm;
    const WordStatistics singular
        = text.ends_with('s') ? vocabulary.find(keyOf(text.substr(0, text.size() - 1))) : WordStatistics();
    signs.isWholeName = signs.isWholeName || (singular.isUnknown && singular.usesInCode > 0);
    signs.isShortAndFrequent = text.size() < Verdict::longWord && word.uses >= 8;
    signs.isDefined = word.uses > 1 && anywhere(&Usage::isDefined);
    signs.isWholeKey = anywhere([](const Usage &usage) { return usage.isWholeToken && usage.isLoneValue; });
    signs.isInflected = correction[Feature::OtherFormsUses] > 0;
    signs.isForeignElsewhere = anywhere(&Usage::isForeign);
    if (isShuffled(word, correction))
        return signs;

    constexpr std::size_t manyContexts = 4;
    constexpr std::uint32_t everydayUses = 50;
    const bool hasVariedContexts = distinctContextsOf(*word.unknownWord) >= manyContexts;
    const bool outnumbersCorrection = word.uses >= 3 && word.uses > correction.uses && !vocabulary.isSmall();
    const bool isFrequent
        = isListed ? word.uses >= everydayUses && hasVariedContexts && outnumbersCorrection : word.uses >= manyUses;
    signs.isEstablished = isFrequent && word.files >= 3;
    if (signs.isCommonSlip)
        return signs;
    signs.hasVariedContexts = hasVariedContexts;
    signs.outnumbersCorrection = outnumbersCorrection;
    signs.isInManyNames = word.usesInCode >= manyUses && word.files >= 3;
    signs.isCoined = word.uses >= 5 && isMadeOfEnglishWord(text, correction, lexicon);
    return signs;
}

float TermSigns::weight(bool trustsList) const
{
    struct Weights {
        bool TermSigns::*sign;
        float againstList, againstModel;
    };
    constexpr std::array weights{
        Weights{&TermSigns::isRareWord, 0.3F, 1.5F},
        Weights{&TermSigns::isJargon, 1.3F, 0.8F},
        Weights{&TermSigns::isTermOfArt, 0, 3},
        Weights{&TermSigns::isDerived, 0, 1.2F},
        Weights{&TermSigns::isShortForm, 0, 2.2F},
        Weights{&TermSigns::isNameRunTogether, 1.5F, 2.2F},
        Weights{&TermSigns::isDependency, 8, 8},
        Weights{&TermSigns::isShortName, 0.9F, 1.3F},
        Weights{&TermSigns::isWholeKey, 1.0F, 0.8F},
        Weights{&TermSigns::isCoined, 5, 5},
        Weights{&TermSigns::isInflected, 0, 1.4F},
        Weights{&TermSigns::isForeignElsewhere, 1.8F, 1.2F},
        Weights{&TermSigns::hasVariedContexts, 0.8F, 1.0F},
        Weights{&TermSigns::outnumbersCorrection, 1.3F, 0.3F},
        Weights{&TermSigns::isEstablished, 4, 2.2F},
    };
    float sum = 0;
    for (const auto &[sign, againstList, againstModel] : weights) {
        if (this->*sign)
            sum += trustsList ? againstList : againstModel;
    }
    return sum;
}

bool TermSigns::leaveDoubt(bool trustsList) const
{
    const auto signsOfUse
        = std::ranges::count(std::array{hasVariedContexts, outnumbersCorrection, isForeignElsewhere}, true);
    const bool isUsedAsTerm
        = isWholeName || isInManyNames || isDefined || signsOfUse >= 2 || (!trustsList && hasVariedContexts);
    return isNameRunTogether || isDependency || isEstablished || (isUsedAsTerm && !(isCommonSlip && trustsList));
}

} // namespace stet
