#include "engine/spelling/evidence.h"

#include "engine/spelling/wordtraits.h"

namespace stet {

using enum Feature;

namespace {

/// Vowels first, then by how common they are, so that one threshold parts like from unlike.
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

bool EvidenceGatherer::isWorthWeighing(const WordCount &word)
{
    const auto &[text, usages] = *word.unknownWord;
    return text.size() >= 4 && word.files < tooWidespread
        && std::ranges::any_of(
               usages,
               [&](const Usage &usage) { return usage.isEnglishWord() && (text.size() > 4 || usage.inSentence); });
}

std::vector<std::string_view> EvidenceGatherer::nearWords(const WordCount &word) const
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

std::vector<Candidate> EvidenceGatherer::candidatesFor(const WordCount &word,
                                                       const std::vector<std::string_view> &listed) const
{
    constexpr std::size_t mostUnlisted = 4;
    constexpr float farBehind = 9;
    const std::string_view text = word.unknownWord->text;
    std::vector<std::string_view> meanings = nearWords(word);
    std::erase_if(meanings, [&](auto meant) { return meant == text || std::ranges::contains(listed, meant); });
    meanings.insert(meanings.end(), listed.begin(), listed.end());

    std::vector<Candidate> candidates;
    for (const std::string_view meant : meanings) {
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
    const Candidate shared = traits.of(word);
    const float best = candidates[0][Prior];
    const float second = candidates.size() > 1 ? candidates[1][Prior] : best - 2 * farBehind;
    std::vector<Candidate> kept;
    for (Candidate &candidate : candidates) {
        if (!candidate.isListed && (kept.size() >= mostUnlisted || candidate[Prior] < best - farBehind))
            continue;
        std::copy_n(shared.features.begin(), std::size_t(SlipKind), candidate.features.begin());
        describeSlip(text, candidate);
        candidate[UsesRatio] = candidate[MeantUses] - bitsOf(word.uses);
        candidate[SurpriseGain] = shared[MeanSurprise] - traits.meanSurprise(candidate.text);
        candidate[LeadOverOthers] = candidate[Prior] - (kept.empty() ? second : best);
        candidate[Rivals] = float(candidates.size());
        kept.push_back(candidate);
    }
    return kept;
}

void EvidenceGatherer::describeFit(std::span<const Usage> usages, Candidate &candidate) const
{
    // A correction of several words meets its neighbours with its first and its last.
    const std::string_view text = candidate.text;
    const WordKey first = keyOf(text.substr(0, skipForward(text, 0, isLetter)));
    const WordKey last = keyOf(text.substr(skipBack(text, text.size(), isLetter)));
    // It is no more usual than the rarer of them.
    const WordKey rarer
        = text.contains(' ') && m_lexicon.find(last).frequency < m_lexicon.find(first).frequency ? last : first;
    const LexiconEntry &entry = m_lexicon.find(rarer);
    candidate.uses = m_vocabulary.find(rarer).uses;
    candidate[MeantUses] = bitsOf(candidate.uses);
    candidate[MeantFrequency] = entry.frequency;
    candidate[MeantSentenceFrequency] = entry.sentenceFrequency;
    candidate[MeantLevel] = entry.level ? float(entry.level) : 100;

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
