#include "engine/spelling/judge.h"

#include "engine/spelling/variants.h"

#include <cmath>

namespace stet {

namespace {

/// Whether the word is its correction without the last letter, as `unknow` is. Such a word is on an optional list only
/// because it is also an archaic word, so it can be treated as listed.
bool isCutOff(const WordStatistics &word, std::string_view correction)
{
    const std::string_view text = word.unknownWord->text;
    return word.entry->has(LexiconEntry::OnOptionalList) && word.entry->level == 0 && text.size() >= Verdict::longWord
        && correction.starts_with(text) && correction.size() == text.size() + 1;
}

/// Keeps only the candidates that can stand before "'t", if there are any.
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

/// Scores the candidates with the word model, and returns the best first.
std::vector<Verdict::Correction> ranked(const std::vector<Candidate> &candidates, const Lexicon &lexicon)
{
    std::vector<Verdict::Correction> corrections;
    corrections.reserve(candidates.size());
    for (const Candidate &candidate : candidates)
        corrections.emplace_back(std::string(candidate.text), lexicon.score(candidate.features), candidate.isListed);
    std::ranges::stable_sort(corrections, std::greater(), &Verdict::Correction::rank);
    return corrections;
}

/// The log odds that the word is a mistake, before the signs of a term are subtracted. The model was trained on
/// artificial and listed typos, so these weights adjust it to the words that real repositories hold.
float oddsByModel(const WordStatistics &word, const Verdict &verdict, const Candidate &best,
                  const Vocabulary &vocabulary)
{
    const float ofModel = verdict.corrections[0].odds;
    // The model holds it against a correction that the repository lacks it, but a small repository lacks most words.
    const float ofSize = oddsIf(vocabulary.isSmall(), 1);
    if (verdict.trustsList())
        return 2.7F + ofSize + 0.3F * std::clamp(ofModel, -4.0F, 4.0F);
    const std::string_view text = word.unknownWord->text;
    const bool differsAtEdge
        = text.substr(1) == best.text || text.substr(0, text.size() - 1) == best.text || best.text.starts_with(text);
    // A whole word with two or more letters beside it, such as `covector` or `inputbuf`, is made on purpose.
    const bool addsSyllable = text.size() >= best.text.size() + 2
        && (text.ends_with(best.text) || (text.starts_with(best.text) && best.slip.cost > 15));
    const bool isCompound = best[Feature::CompoundRarerPart] >= 8;
    const bool isInOtherProjects = !verdict.isListed && word.entry->projects > 0;
    return 1.35F + ofSize + 0.67F * std::clamp(ofModel, -6.0F, 6.0F) + 0.42F * (std::min(float(text.size()), 9.0F) - 7)
        + oddsIf(best[Feature::SameLetters] > 0, 1.2F) + oddsIf(addsSyllable, -3) + oddsIf(isCompound, -0.6F)
        + oddsIf(differsAtEdge, -0.7F) + oddsIf(isInOtherProjects, -0.8F)
        + oddsIf(verdict.signs.isCommonSlip && !verdict.signs.isJargon && !verdict.signs.isRareWord, 1)
        + oddsIf(best.uses == 0 && !vocabulary.isSmall(), -1.2F);
}

/// The highest tier that the word's sampled places could reach if their sentences favoured the correction. A scan opens
/// only the files with words that may be shown.
std::optional<Confidence> ceilingOf(const WordStatistics &word, const Verdict &verdict, const Candidate &best)
{
    if (verdict.signs.isShortForm)
        return Confidence::Possible;
    if (verdict.isListed)
        return Confidence::Sure;
    const bool inSentence = best[Feature::ShareInSentences] > 0;
    const CorrectionFit fit{.certainty = 1,
                            .certaintyOfStem = 1,
                            .suitsBefore = best[Feature::PairBeforeHere] > 0,
                            .suitsAfter = best[Feature::PairAfterHere] > 0,
                            .standsNearby = inSentence && best[Feature::MeantInSameFile] > 0,
                            .gain = inSentence ? CorrectionFit::mostGain : 0};
    const Usage usage{.isWord = true, .inSentence = inSentence};
    const std::optional<Confidence> tier
        = verdict.confidenceAt(usage, word.usesInCode == word.uses ? Region::Code : Region::Comment, fit);
    return tier == Confidence::Likely ? Confidence::Sure : tier;
}

} // namespace

std::optional<Verdict> Judge::judge(const WordStatistics &word) const
{
    const LexiconEntry &entry = *word.entry;
    if (entry.corrections == 0
        && (!EvidenceGatherer::isWorthWeighing(word) || isBritishForm(word.unknownWord->text, m_lexicon)))
        return std::nullopt;
    std::vector<Candidate> candidates = m_evidence.candidatesFor(word, m_lexicon.correctionsOf(entry));
    const auto isPlausible
        = [this](const Candidate &each) { return m_lexicon.score(each.features) > std::log(Verdict::worthWeighing); };
    if (entry.corrections == 0 && std::ranges::none_of(candidates, isPlausible))
        return std::nullopt;
    if (std::ranges::all_of(word.unknownWord->usages, &Usage::beforeApostrophe))
        keepContractions(candidates, m_lexicon);
    // A listed word is a mistake however many projects have it, so the model is not told their number.
    for (Candidate &candidate : candidates)
        candidate[Feature::Projects] = entry.isListed() ? 0 : entry.projects;

    Verdict verdict{.corrections = ranked(candidates, m_lexicon), .length = word.unknownWord->text.size()};
    const Candidate &best = *std::ranges::find(candidates, verdict.corrections[0].text, &Candidate::text);
    // A contraction without its apostrophe is on an optional list only because identifiers cannot hold one.
    const bool lacksApostrophe = entry.has(LexiconEntry::OnOptionalList) && best.text.contains('\'');
    verdict.isListed = entry.isListed() || lacksApostrophe || isCutOff(word, best.text);
    verdict.isRightElsewhere = entry.has(LexiconEntry::OnOptionalList) && !verdict.isListed;
    verdict.isKnownName = entry.has(LexiconEntry::Name);
    verdict.isUsedInCode = word.usesInCode > 0;
    verdict.signs = TermSigns::of(word, best, verdict.isListed, m_lexicon, m_vocabulary);
    verdict.odds = oddsByModel(word, verdict, best, m_vocabulary) - verdict.signs.weight(verdict.trustsList());

    // Not even a thorough reviewer wants to be asked about a project's everyday term.
    constexpr std::uint32_t everydayUsesInCode = 100;
    const std::optional<Confidence> ceiling = ceilingOf(word, verdict, best);
    const bool looksLikeTerm = verdict.signs.isShortForm || verdict.signs.isEstablished || verdict.signs.isCoined;
    if (!ceiling || (looksLikeTerm && word.usesInCode >= everydayUsesInCode))
        return std::nullopt;
    verdict.ceiling = *ceiling;
    return verdict;
}

} // namespace stet
