#include "engine/spelling/judge.h"

#include "engine/spelling/variants.h"

#include <QCoreApplication>

#include <cmath>

namespace stet {

namespace {

constexpr std::uint32_t manyUses = 20;
constexpr std::uint16_t manyProjects = 20;

class Reasons {
    Q_DECLARE_TR_FUNCTIONS(Reasons)

public:
    static QString of(const Candidate &best)
    {
        const QString cause = best.isListed ? tr("A known misspelling") : ofSlip(best.slip.kind);
        // Only single words are counted.
        if (best.uses == 0 || !std::ranges::all_of(best.text, isLetter))
            return tr("%1; the word is not in the dictionary.").arg(cause);
        return tr("%1; “%2” is used %3× here.").arg(cause, toQString(best.text), QString::number(best.uses));
    }

private:
    static QString ofSlip(Slip::Kind kind)
    {
        switch (kind) {
        case Slip::Swapped:
            return tr("Two letters swapped");
        case Slip::Undoubled:
        case Slip::Dropped:
            return tr("A letter is missing");
        case Slip::Doubled:
        case Slip::Added:
            return tr("A letter too many");
        case Slip::Several:
            return tr("Two slips in one word");
        default:
            return tr("One wrong letter");
        }
    }
};

float oddsOf(float probability) { return std::log(probability / (1 - probability)); }

/// `nbytes` or `calc` in code: the correction with a letter before it, or cut short.
bool isShortFormInCode(const WordCount &word, std::string_view correction)
{
    const std::string_view text = word.stranger->text;
    const bool isCut = correction.starts_with(text) && text.size() < Verdict::longWord;
    return word.usesInCode >= 3 && (text.substr(1) == correction || isCut);
}

/// `analytic` beside "analytics"
bool isSingularOfRareWord(const WordCount &word, std::string_view correction)
{
    return word.entry->level > 0 && correction == word.stranger->text + 's';
}

/// `clonable`: the optional lists hold terms of programming, and the corpus shows which.
bool isTermOfArt(const LexiconEntry &entry, std::string_view correction)
{
    return entry.has(LexiconEntry::Doubted) && entry.projects >= manyProjects && !correction.contains(' ');
}

/// `unknow`: an optional list has it for the sake of some rare old word, but here its ending is missing.
bool isCutOff(const WordCount &word, std::string_view correction)
{
    const std::string_view text = word.stranger->text;
    return word.entry->has(LexiconEntry::Doubted) && word.entry->level == 0 && text.size() >= Verdict::longWord
        && correction.starts_with(text) && correction.size() == text.size() + 1;
}

/// `commnet`, in a repository whose code has `CommNet` or `comm_net`.
bool isNameRunTogether(std::string_view word, std::string_view correction, const Vocabulary &vocabulary)
{
    constexpr std::size_t shortestPart = 3;
    for (std::size_t cut = shortestPart; cut + shortestPart <= word.size() && !correction.contains(' '); ++cut) {
        const WordKey first = keyOf(word.substr(0, cut));
        const WordKey second = keyOf(word.substr(cut));
        if (vocabulary.words.find(first).usesInCode > 0 && vocabulary.words.find(second).usesInCode > 0
            && vocabulary.pairs.contains(keyOfPair(first, second)))
            return true;
    }
    return false;
}

bool isUsedThroughout(const WordCount &word) { return word.uses >= manyUses && word.files >= 3; }

/// Nobody coins a term by shuffling a long word, however often its one name is then repeated.
bool isShuffled(const WordCount &word, std::string_view correction)
{
    return correction.size() >= Verdict::longWord && word.entry->projects == 0
        && std::ranges::is_permutation(std::string_view(word.stranger->text), correction);
}

/// `numer`: a list cannot know that this project abbreviates "numerator".
bool isOwnAbbreviation(const WordCount &word, std::string_view correction)
{
    return word.stranger->text.size() < Verdict::longWord && word.usesInCode >= manyUses && !correction.contains('\'');
}

bool seemsDeliberate(const WordCount &word, const Verdict &verdict)
{
    const std::string_view correction = verdict.corrections[0];
    if (verdict.isListed)
        return isOwnAbbreviation(word, correction);
    return isSingularOfRareWord(word, correction) || isTermOfArt(*word.entry, correction)
        || isShortFormInCode(word, correction) || (isUsedThroughout(word) && !isShuffled(word, correction));
}

/// Many projects have it, but seldom in a sentence.
bool isMostlyInCode(const LexiconEntry &entry)
{
    return entry.projects >= manyProjects && entry.sentenceFrequency < entry.frequency - 2;
}

/// A slip turns up once or twice in a project; a name, in file after file.
bool recursInProjects(const LexiconEntry &entry)
{
    return entry.projects >= 10 && entry.frequency > std::log2(6.0F * float(entry.projects));
}

/// Before "'t", only the first half of a contraction makes sense.
void keepContractions(std::vector<Candidate> &candidates, const Lexicon &lexicon)
{
    const auto isOtherWord = [&](const Candidate &each) {
        return !each.text.ends_with("'t") && !lexicon.find(each.text).has(LexiconEntry::HalfContraction);
    };
    if (!std::ranges::all_of(candidates, isOtherWord))
        std::erase_if(candidates, isOtherWord);
}

/// Jargon in -ize or -or has its British form too, though no dictionary lists it.
bool isBritishForm(std::string_view word, const Lexicon &lexicon)
{
    const auto hasAmericanForm = [&](const RegionalLetters &letters) {
        const std::size_t where = word.rfind(letters.british);
        return where != npos && where >= 2
            && lexicon.find(std::string(word).replace(where, letters.british.size(), letters.american)).isKnown();
    };
    return std::ranges::any_of(verbEndings, hasAmericanForm) || hasAmericanForm({"iour", "ior"})
        || hasAmericanForm({"lour", "lor"});
}

} // namespace

float Judge::rank(const std::vector<Candidate> &candidates, Verdict &verdict) const
{
    // In log odds. The list's corrections go first unless the place plainly calls for another.
    constexpr float listsHeadStart = 4;
    constexpr float outOfTheRunning = 5;
    constexpr float clearLead = 2;
    std::vector<std::pair<float, const Candidate *>> ranked;
    ranked.reserve(candidates.size());
    for (const Candidate &candidate : candidates)
        ranked.emplace_back(m_lexicon.score(candidate.features) + (candidate.isListed ? listsHeadStart : 0),
                            &candidate);
    std::ranges::stable_sort(ranked, std::greater(), [](auto &rank) { return rank.first; });
    const auto &[odds, best] = ranked.front();
    verdict.corrections.clear();
    for (const auto &[otherOdds, candidate] : ranked) {
        if (candidate->isListed || otherOdds > odds - outOfTheRunning)
            verdict.corrections.emplace_back(candidate->text);
    }
    const bool isOnlyListed = best->isListed && std::ranges::count_if(candidates, &Candidate::isListed) == 1;
    verdict.isClear = ranked.size() == 1 || isOnlyListed || odds - ranked[1].first > clearLead;
    verdict.reason = Reasons::of(*best);
    return 1 / (1 + std::exp((best->isListed ? listsHeadStart : 0) - odds));
}

std::optional<Verdict> Judge::judge(const WordCount &word) const
{
    const LexiconEntry &entry = *word.entry;
    if (entry.corrections == 0
        && (!EvidenceGatherer::isWorthWeighing(word) || isBritishForm(word.stranger->text, m_lexicon)))
        return std::nullopt;
    std::vector<Candidate> candidates = m_evidence.candidatesFor(word, m_lexicon.correctionsOf(entry));
    if (entry.corrections == 0 && std::ranges::none_of(candidates, [this](const Candidate &each) {
            return m_lexicon.score(each.features) > oddsOf(Verdict::possibleFrom);
        }))
        return std::nullopt;
    if (std::ranges::all_of(word.stranger->usages, &Usage::beforeApostrophe))
        keepContractions(candidates, m_lexicon);
    // A list vouches for its words, however many projects share the mistake.
    for (Candidate &candidate : candidates)
        candidate[Feature::Projects] = entry.isListed() ? 0 : entry.projects;

    Verdict verdict;
    verdict.probability = rank(candidates, verdict);
    verdict.length = word.stranger->text.size();
    // The forgotten apostrophe is on an optional list only because names cannot hold one.
    const bool lacksApostrophe = verdict.corrections[0].contains('\'');
    const bool lacksEnding = isCutOff(word, verdict.corrections[0]);
    verdict.isListed = entry.isListed() || (entry.has(LexiconEntry::Doubted) && lacksApostrophe) || lacksEnding;
    verdict.isJargon = !lacksEnding && (isMostlyInCode(entry) || (recursInProjects(entry) && !lacksApostrophe));
    verdict.isRightElsewhere = entry.has(LexiconEntry::Doubted) && !verdict.isListed;
    verdict.mayBeOwnName = isNameRunTogether(word.stranger->text, verdict.corrections[0], m_vocabulary);
    verdict.isUsedInCode = word.usesInCode > 0;
    verdict.seemsDeliberate = seemsDeliberate(word, verdict);
    // Not even a thorough reviewer wants to be asked about a project's everyday term.
    constexpr std::uint32_t everyday = 100;
    if (verdict.seemsDeliberate && word.usesInCode >= everyday)
        return std::nullopt;
    verdict.isKnownName = entry.has(LexiconEntry::Name);
    if (word.uses > 1 && verdict.corrections.size() > 1) {
        std::erase_if(candidates,
                      [&](const Candidate &each) { return !std::ranges::contains(verdict.corrections, each.text); });
        verdict.rivals = std::move(candidates);
    }
    return verdict;
}

Verdict Judge::judgeAt(const Verdict &verdict, const Usage &usage) const
{
    Verdict here = verdict;
    // A name has to get the same correction everywhere.
    if (!here.rivals.empty() && usage.inSentence) {
        m_evidence.refit(here.rivals, usage);
        rank(here.rivals, here);
    }
    return here;
}

} // namespace stet
