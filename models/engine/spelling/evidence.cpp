#include "engine/spelling/evidence.h"

#include "engine/spelling/wordtraits.h"

namespace stet {

using enum Feature;

namespace {

/// A letter's position here is its value as a feature. The vowels come first and the rest go by frequency, so that a
/// tree can separate similar letters from the others with one threshold.
constexpr std::string_view lettersByLikeness = "\neaiouysdrntlchgmpbfvwkxzjq";

void describeSlip(std::string_view typed, Candidate &candidate)
{
    const Slip &slip = candidate.slip;
    candidate[SlipKind] = slip.kind;
    candidate[SlipCount] = float(slip.count);
    candidate[SlipCost] = slip.cost;
    candidate[SamePrefix] = float(slip.samePrefix);
    candidate[SameSuffix] = float(slip.sameSuffix);
    candidate[LengthChange] = float(candidate.text.size()) - float(typed.size());
    candidate[TypedLetter] = float(findOrEnd(lettersByLikeness, at(typed, slip.samePrefix), 0));
    candidate[MeantLetter] = float(findOrEnd(lettersByLikeness, at(candidate.text, slip.samePrefix), 0));
    candidate[SameLetters] = float(std::ranges::is_permutation(typed, candidate.text));
}

} // namespace

bool EvidenceGatherer::isWorthWeighing(const WordStatistics &word)
{
    const auto &[text, usages] = *word.unknownWord;
    return text.size() >= 4 && word.files < tooWidespread
        && std::ranges::any_of(
               usages,
               [&](const Usage &usage) { return usage.isEnglishWord() && (text.size() > 4 || usage.inSentence); });
}

std::vector<std::string_view> EvidenceGatherer::nearWords(const WordStatistics &word) const
{
    const std::string_view text = word.unknownWord->text;
    const bool beforeApostrophe = std::ranges::any_of(word.unknownWord->usages, &Usage::beforeApostrophe);
    std::vector<std::string_view> found;
    for (const LexiconEntry *entry : m_lexicon.near(text, text.size() >= 6 ? 2 : 1)) {
        if (beforeApostrophe || entry->level > 0 || !entry->has(LexiconEntry::HalfContraction))
            found.push_back(m_lexicon.textOf(*entry));
    }
    m_vocabulary.forEachOwnWordNear(text, [&](const OwnWords::Word &own) {
        if (own.uses >= word.uses * 5 && !std::ranges::contains(found, own.text))
            found.push_back(own.text);
    });
    return found;
}

std::vector<Candidate> EvidenceGatherer::candidatesFor(const WordStatistics &word,
                                                       const std::vector<std::string_view> &listed) const
{
    constexpr std::size_t mostUnlisted = 4;
    constexpr float farBehind = 9;
    const std::string_view text = word.unknownWord->text;
    std::vector<std::string_view> corrections = nearWords(word);
    std::erase_if(corrections, [&](auto meant) { return meant == text || std::ranges::contains(listed, meant); });
    corrections.insert(corrections.end(), listed.begin(), listed.end());

    std::vector<Candidate> candidates;
    for (const std::string_view meant : corrections) {
        const bool isListed = std::ranges::contains(listed, meant);
        const int mostSlips = text.size() >= 6 ? 2 : 1;
        if (!isListed && !mayBeWithin(text, meant, mostSlips))
            continue;
        const Slip slip = slipBetween(text, meant);
        if (!isListed && slip.count > mostSlips)
            continue;
        candidates.push_back({.text = meant, .slip = slip, .isListed = isListed});
        describeFit(word.unknownWord->usages, candidates.back());
    }
    if (candidates.empty())
        return {};
    std::ranges::sort(candidates, [](const Candidate &a, const Candidate &b) {
        return a[Prior] != b[Prior] ? a[Prior] > b[Prior] : a.text < b.text;
    });

    const WordTraits traits(m_lexicon, m_vocabulary);
    // The features of the word itself are the same for every candidate.
    const Candidate shared = traits.of(word);
    const float best = candidates[0][Prior];
    const float second = candidates.size() > 1 ? candidates[1][Prior] : best - 2 * farBehind;
    std::vector<Candidate> kept;
    for (Candidate &candidate : candidates) {
        if (!candidate.isListed && (kept.size() >= mostUnlisted || candidate[Prior] < best - farBehind))
            continue;
        std::copy_n(shared.features.begin(), std::size_t(SlipKind), candidate.features.begin());
        describeSlip(text, candidate);
        candidate[UsesRatio] = candidate[MeantUses] - logOfCount(word.uses);
        candidate[SurpriseGain] = shared[MeanSurprise] - traits.meanSurprise(candidate.text);
        candidate[LeadOverOthers] = candidate[Prior] - (kept.empty() ? second : best);
        candidate[Rivals] = float(candidates.size());
        kept.push_back(candidate);
    }
    return kept;
}

void EvidenceGatherer::describeFit(std::span<const Usage> usages, Candidate &candidate) const
{
    const std::string_view text = candidate.text;
    const WordKey first = keyOfFirstWord(text);
    const WordKey last = keyOfLastWord(text);
    // A correction of several words is as rare as the rarer of these two.
    const WordKey rarer
        = text.contains(' ') && m_lexicon.find(last).frequency < m_lexicon.find(first).frequency ? last : first;
    const LexiconEntry &entry = m_lexicon.find(rarer);
    candidate.uses = m_vocabulary.find(rarer).uses;
    candidate[MeantUses] = logOfCount(candidate.uses);
    candidate[MeantFrequency] = entry.frequency;
    candidate[MeantSentenceFrequency] = entry.sentenceFrequency;
    constexpr float levelOutsideScowl = 100;
    candidate[MeantLevel] = entry.level ? float(entry.level) : levelOutsideScowl;

    const bool isUsedHere = candidate.uses > 0;
    const auto before
        = [&](auto &usage) { return isUsedHere && usage.before && m_vocabulary.hasPair(usage.before, first); };
    const auto after
        = [&](auto &usage) { return isUsedHere && usage.after && m_vocabulary.hasPair(last, usage.after); };
    candidate[PairBeforeHere] = meanOverUsages(usages, before);
    candidate[PairAfterHere] = meanOverUsages(usages, after);
    candidate[BothPairsHere] = meanOverUsages(usages, [&](auto &usage) { return before(usage) && after(usage); });
    candidate[MeantInSameFile]
        = meanOverUsages(usages, [&](auto &usage) { return isUsedHere && m_vocabulary.isInFile(first, usage.file); });
    candidate[PairBeforeInCorpus] = meanOverUsages(
        usages, [&](auto &usage) { return usage.before ? m_lexicon.pairFrequency(usage.before, first) : 0; });
    candidate[PairAfterInCorpus] = meanOverUsages(
        usages, [&](auto &usage) { return usage.after ? m_lexicon.pairFrequency(last, usage.after) : 0; });

    candidate[Prior] = 0.35F * entry.frequency + 0.35F * candidate[MeantUses] - candidate.slip.cost
        + 1.5F * (candidate[PairBeforeHere] + candidate[PairAfterHere] + candidate[MeantInSameFile])
        + 0.3F * (candidate[PairBeforeInCorpus] + candidate[PairAfterInCorpus]);
}

} // namespace stet
