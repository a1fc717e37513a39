#include "engine/spelling/judge.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace stet {

using enum Confidence;

namespace {

// Where the tiers begin. docs/detection.md gives the precision measured for each.
constexpr float sureFrom = 0.8F;
constexpr float likelyFrom = 0.07F;
constexpr float possibleFrom = 0.003F;

/// From this length on, a listed word is hardly ever an abbreviation or another language's.
constexpr std::size_t longWord = 6;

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

std::optional<Confidence> tierOf(float probability)
{
    if (probability < possibleFrom)
        return std::nullopt;
    return probability >= sureFrom ? Sure : probability >= likelyFrom ? Likely : Possible;
}

/// On how many sides the correction is a usual neighbour of the word that stands there.
int sidesThatFit(std::string_view correction, const Usage &usage, const Lexicon &lexicon)
{
    const WordKey first = keyOf(correction.substr(0, skipForward(correction, 0, isLetter)));
    const WordKey last = keyOf(correction.substr(skipBack(correction, correction.size(), isLetter)));
    return int(lexicon.pairFrequency(usage.before, first) > 0) + int(lexicon.pairFrequency(last, usage.after) > 0);
}

bool seemsDeliberate(const WordCount &word, std::string_view correction)
{
    constexpr std::uint32_t manyUses = 20;
    const std::string_view text = word.stranger->text;
    const bool isPrefixedOrCut
        = text.substr(1) == correction || (correction.starts_with(text) && text.size() < longWord);
    const bool isSingularOfRareWord = word.entry->level > 0 && correction == std::string(text) + 's';
    // The optional lists hold terms of programming, and the corpus shows which.
    const bool isTermOfArt
        = word.entry->has(LexiconEntry::Doubted) && word.entry->projects >= 20 && !correction.contains(' ');
    return isSingularOfRareWord || isTermOfArt || (word.usesInCode >= 3 && isPrefixedOrCut)
        || (word.uses >= manyUses && word.files >= 3);
}

/// Jargon in -ize or -or has its British form too, though no dictionary lists it.
bool isBritishForm(std::string_view word, const Lexicon &lexicon)
{
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> endings{{{"ise", "ize"},
                                                                                    {"isi", "izi"},
                                                                                    {"isa", "iza"},
                                                                                    {"yse", "yze"},
                                                                                    {"ysi", "yzi"},
                                                                                    {"iour", "ior"},
                                                                                    {"lour", "lor"}}};
    return std::ranges::any_of(endings, [&](const auto &ending) {
        const std::size_t where = word.rfind(ending.first);
        return where != npos && where >= 2
            && lexicon.find(std::string(word).replace(where, ending.first.size(), ending.second)).isKnown();
    });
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
            return m_lexicon.score(each.features) > oddsOf(possibleFrom);
        }))
        return std::nullopt;
    // Before "'t", only the first half of a contraction makes sense.
    const auto isOtherWord = [this](const Candidate &each) {
        return !each.text.ends_with("'t") && !m_lexicon.find(each.text).has(LexiconEntry::HalfContraction);
    };
    if (std::ranges::all_of(word.stranger->usages, &Usage::beforeApostrophe)
        && !std::ranges::all_of(candidates, isOtherWord))
        std::erase_if(candidates, isOtherWord);
    // A list vouches for its words, however many projects share the mistake.
    for (Candidate &candidate : candidates)
        candidate[Feature::Projects] = entry.isListed() ? 0 : entry.projects;

    Verdict verdict;
    verdict.probability = rank(candidates, verdict);
    verdict.length = word.stranger->text.size();
    // The forgotten apostrophe is on an optional list only because names cannot hold one.
    verdict.isListed = entry.isListed() || (entry.has(LexiconEntry::Doubted) && verdict.corrections[0].contains('\''));
    // A slip turns up once or twice in a project; a name, in file after file.
    const bool recurs = entry.projects >= 10 && entry.frequency > std::log2(6.0F * float(entry.projects));
    verdict.isJargon = (entry.projects >= 20 && entry.sentenceFrequency < entry.frequency - 2)
        || (recurs && !verdict.corrections[0].contains('\''));
    verdict.isRightElsewhere = entry.has(LexiconEntry::Doubted) && !verdict.isListed;
    verdict.isUsedInCode = word.usesInCode > 0;
    // A list cannot know that this project abbreviates "numerator".
    constexpr std::uint32_t manyUsesInCode = 20;
    verdict.seemsDeliberate = verdict.isListed
        ? verdict.length < longWord && word.usesInCode >= manyUsesInCode && !verdict.corrections[0].contains('\'')
        : seemsDeliberate(word, verdict.corrections[0]);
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

Confidence Judge::confidenceOf(const RealWordSlip &slip, std::string_view typed) const
{
    // The corpus knows nothing of a project's own terms, such as Rust's "crate" beside "create".
    constexpr std::uint32_t manyUses = 50;
    const std::uint32_t uses = m_vocabulary.words.find(keyOf(typed)).uses;
    const bool isOwnTerm = slip.kind == RealWordSlip::Confusion && uses >= manyUses
        && uses > m_vocabulary.words.find(keyOf(slip.correction)).uses;
    return isOwnTerm ? Possible : slip.confidence;
}

Confidence Verdict::ceiling() const { return isListed ? Sure : tierOf(probability).value_or(Possible); }

std::optional<Confidence> Verdict::confidenceAt(const Usage &usage, const Lexicon &lexicon) const
{
    const bool mayBeName = usage.mayBeName
        || (isKnownName && usage.letterCase == LetterCase::Capitalised && usage.isWholeToken && length < longWord);
    const Confidence best = isClear && !mayBeName && !isRightElsewhere ? Sure : Likely;
    std::optional<Confidence> tier = tierOf(probability);
    if (isListed && length >= longWord) {
        if (mayBeName && isKnownName)
            return Possible;
        if (usage.inSentence)
            return best;
        return isJargon ? Possible : tier ? best : Likely;
    }
    if (isListed && !seemsDeliberate && usage.inSentence && usage.letterCase != LetterCase::Upper && !mayBeName) {
        // A short word is easily an abbreviation, so its neighbours must speak for the correction.
        const int support = int(length) + 2 * sidesThatFit(corrections[0], usage, lexicon) - (isUsedInCode ? 2 : 0);
        if (support >= 4)
            return support >= 7 || tier == Sure ? best : support >= 6 || tier == Likely ? Likely : Possible;
    }
    if (!tier || length < 4)
        return std::nullopt;
    const bool isShortName = length < longWord && usage.inCode && (usage.isWholeToken || isJargon);
    if (seemsDeliberate || isShortName)
        return Possible;
    if (mayBeName)
        return tier == Sure ? Likely : Possible;
    // A short word outside a sentence is weak evidence, whatever it is elsewhere.
    return std::max({*tier, best, length < longWord && !usage.inSentence ? Likely : Sure});
}

} // namespace stet
