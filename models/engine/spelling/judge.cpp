#include "engine/spelling/judge.h"

#include "engine/spelling/variants.h"

#include <cmath>

namespace stet {

namespace {

/// `unknow`: an optional list has it for the sake of some rare old word, but here its ending is missing.
bool isCutOff(const WordCount &word, std::string_view correction)
{
    const std::string_view text = word.unknownWord->text;
    return word.entry->has(LexiconEntry::Doubted) && word.entry->level == 0 && text.size() >= Verdict::longWord
        && correction.starts_with(text) && correction.size() == text.size() + 1;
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

/// Best first.
std::vector<Verdict::Correction> ranked(const std::vector<Candidate> &candidates, const Lexicon &lexicon)
{
    std::vector<Verdict::Correction> corrections;
    corrections.reserve(candidates.size());
    for (const Candidate &candidate : candidates)
        corrections.emplace_back(std::string(candidate.text), lexicon.score(candidate.features), candidate.isListed);
    std::ranges::stable_sort(corrections, std::greater(), &Verdict::Correction::rank);
    return corrections;
}

/// The log odds of a mistake by the word's letters and the model. The model was trained on planted typos and on a
/// list, so these weights correct it for the words that real repositories hold.
float oddsByModel(const WordCount &word, const Verdict &verdict, const Candidate &best, const Vocabulary &vocabulary)
{
    const float ofModel = verdict.corrections[0].odds;
    // A small repository lacks most words and pairs, so that their absence says nothing.
    const float ofSize = when(vocabulary.isSmall(), 1);
    if (verdict.trustsList())
        return 2.7F + ofSize + 0.3F * std::clamp(ofModel, -4.0F, 4.0F);
    const std::string_view text = word.unknownWord->text;
    const bool differsAtEdge
        = text.substr(1) == best.text || text.substr(0, text.size() - 1) == best.text || best.text.starts_with(text);
    // `covector`, `inputbuf`: a whole word with two letters or more beside it is made on purpose.
    const bool addsSyllable = text.size() >= best.text.size() + 2
        && (text.ends_with(best.text) || (text.starts_with(best.text) && best.slip.cost > 15));
    const bool isCompound = best[Feature::CompoundRarerPart] >= 8;
    const bool isInOtherProjects = !verdict.isListed && word.entry->projects > 0;
    return 1.35F + ofSize + 0.67F * std::clamp(ofModel, -6.0F, 6.0F) + 0.42F * (std::min(float(text.size()), 9.0F) - 7)
        + when(best[Feature::SameLetters] > 0, 1.2F) + when(addsSyllable, -3) + when(isCompound, -0.6F)
        + when(differsAtEdge, -0.7F) + when(isInOtherProjects, -0.8F)
        + when(verdict.signs.isCommonSlip && !verdict.signs.isJargon && !verdict.signs.isRareWord, 1)
        + when(best.uses == 0 && !vocabulary.isSmall(), -1.2F);
}

/// The most that the word's sampled places could get, if the sentence agreed. Files are opened only for words that
/// may be shown.
std::optional<Confidence> ceilingOf(const WordCount &word, const Verdict &verdict, const Candidate &best)
{
    if (verdict.signs.isShortForm)
        return Confidence::Possible;
    if (verdict.isListed)
        return Confidence::Sure;
    const bool inSentence = best[Feature::ShareInSentences] > 0;
    const Fit fit{.certainty = 1,
                  .certaintyOfStem = 1,
                  .suitsBefore = best[Feature::PairBeforeHere] > 0,
                  .suitsAfter = best[Feature::PairAfterHere] > 0,
                  .standsNearby = inSentence && best[Feature::MeantInSameFile] > 0,
                  .gain = inSentence ? Fit::mostGain : 0};
    const Usage usage{.isWord = true, .inSentence = inSentence};
    const std::optional<Confidence> tier
        = verdict.confidenceAt(usage, word.usesInCode == word.uses ? Region::Code : Region::Comment, fit);
    return tier == Confidence::Likely ? Confidence::Sure : tier;
}

} // namespace

std::optional<Verdict> Judge::judge(const WordCount &word) const
{
    const LexiconEntry &entry = *word.entry;
    if (entry.corrections == 0
        && (!EvidenceGatherer::isWorthWeighing(word) || isBritishForm(word.unknownWord->text, m_lexicon)))
        return std::nullopt;
    std::vector<Candidate> candidates = m_evidence.candidatesFor(word, m_lexicon.correctionsOf(entry));
    if (entry.corrections == 0 && std::ranges::none_of(candidates, [this](const Candidate &each) {
            return m_lexicon.score(each.features) > std::log(Verdict::worthWeighing);
        }))
        return std::nullopt;
    if (std::ranges::all_of(word.unknownWord->usages, &Usage::beforeApostrophe))
        keepContractions(candidates, m_lexicon);
    // A list vouches for its words, however many projects share the mistake.
    for (Candidate &candidate : candidates)
        candidate[Feature::Projects] = entry.isListed() ? 0 : entry.projects;

    Verdict verdict{.corrections = ranked(candidates, m_lexicon), .length = word.unknownWord->text.size()};
    const Candidate &best = *std::ranges::find(candidates, verdict.corrections[0].text, &Candidate::text);
    // The forgotten apostrophe is on an optional list only because names cannot hold one.
    const bool lacksApostrophe = entry.has(LexiconEntry::Doubted) && best.text.contains('\'');
    verdict.isListed = entry.isListed() || lacksApostrophe || isCutOff(word, best.text);
    verdict.isRightElsewhere = entry.has(LexiconEntry::Doubted) && !verdict.isListed;
    verdict.isKnownName = entry.has(LexiconEntry::Name);
    verdict.isUsedInCode = word.usesInCode > 0;
    verdict.signs = TermSigns::of(word, best, verdict.isListed, m_lexicon, m_vocabulary);
    verdict.odds = oddsByModel(word, verdict, best, m_vocabulary) - verdict.signs.weight(verdict.trustsList());

    // Not even a thorough reviewer wants to be asked about a project's everyday term.
    constexpr std::uint32_t everyday = 100;
    const std::optional<Confidence> ceiling = ceilingOf(word, verdict, best);
    if (!ceiling
        || ((verdict.signs.isShortForm || verdict.signs.isEstablished || verdict.signs.isCoined)
            && word.usesInCode >= everyday))
        return std::nullopt;
    verdict.ceiling = *ceiling;
    return verdict;
}

} // namespace stet
