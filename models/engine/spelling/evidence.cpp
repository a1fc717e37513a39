#include "engine/spelling/evidence.h"

#include <cmath>

namespace stet {

using enum Feature;

namespace {

float bitsOf(std::uint64_t count) { return std::log2(1 + float(count)); }

/// Counts slips without pricing them, which is far cheaper than slipBetween.
bool mayBeWithin(std::string_view typed, std::string_view meant, int slips)
{
    const auto same = std::size_t(std::ranges::mismatch(typed, meant).in1 - typed.begin());
    typed.remove_prefix(same);
    meant.remove_prefix(same);
    if (std::abs(std::ssize(typed) - std::ssize(meant)) > slips)
        return false;
    if (typed.empty() || meant.empty())
        return true;
    const auto without = [&](std::size_t ofTyped, std::size_t ofMeant) {
        return mayBeWithin(typed.substr(ofTyped), meant.substr(ofMeant), slips - 1);
    };
    const bool isSwap = typed.size() > 1 && meant.size() > 1 && typed[0] == meant[1] && typed[1] == meant[0];
    return slips > 0 && (without(1, 1) || without(1, 0) || without(0, 1) || (isSwap && without(2, 2)));
}

/// The mean of a measure over the places where the word is a word.
float meanOverUsages(std::span<const Usage> usages, auto measure)
{
    float sum = 0;
    float count = 0;
    for (const Usage &usage : usages) {
        sum += usage.isWord ? float(measure(usage)) : 0;
        count += float(usage.isWord);
    }
    return sum / std::max(count, 1.0F);
}

void describePlaces(const WordCount &word, Candidate &shared)
{
    const auto &usages = word.stranger->usages;
    shared[ShareNotWords] = 1 - float(std::ranges::count_if(usages, &Usage::isWord)) / float(usages.size());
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

EvidenceGatherer::EvidenceGatherer(const Lexicon &lexicon, const Vocabulary &vocabulary)
    : m_lexicon(lexicon)
    , m_vocabulary(vocabulary)
{
    vocabulary.words.forEach([&](const WordCount &word) {
        if (word.uses < 10 || word.files < 2)
            return;
        const std::string_view text = word.stranger ? word.stranger->text : lexicon.textOf(*word.entry);
        if (text.size() >= 6 && !word.entry->has(LexiconEntry::Candidate) && word.entry->corrections == 0)
            forEachDeletion(text, 1, [&](WordKey key) { m_ownWords.emplace_back(key, &word); });
    });
    std::ranges::sort(m_ownWords);
    m_ownWordsFilter = KeySet(m_ownWords.size() * 16);
    for (const auto &[key, word] : m_ownWords)
        m_ownWordsFilter.add(key);
}

bool EvidenceGatherer::isWorthWeighing(const WordCount &word)
{
    const auto &[text, usages] = *word.stranger;
    return text.size() >= 4 && word.files < tooWidespread
        && std::ranges::any_of(
               usages, [&](const Usage &usage) { return usage.isWord && (text.size() > 4 || usage.inSentence); });
}

std::vector<std::string_view> EvidenceGatherer::nearWords(const WordCount &word) const
{
    const std::string_view text = word.stranger->text;
    const bool beforeApostrophe = std::ranges::any_of(word.stranger->usages, &Usage::beforeApostrophe);
    std::vector<std::string_view> found;
    for (const LexiconEntry *entry : m_lexicon.near(text, text.size() >= 6 ? 2 : 1)) {
        if (beforeApostrophe || entry->level > 0 || !entry->has(LexiconEntry::HalfContraction))
            found.push_back(m_lexicon.textOf(*entry));
    }
    forEachDeletion(text, text.size() >= 5 ? 1 : 0, [&](WordKey key) {
        if (!m_ownWordsFilter.contains(key))
            return;
        for (const auto &match : std::ranges::equal_range(m_ownWords, key, {}, [](auto &own) { return own.first; })) {
            const WordCount &own = *match.second;
            const std::string_view ownText = own.stranger ? own.stranger->text : m_lexicon.textOf(*own.entry);
            if (own.uses >= word.uses * 5 && !std::ranges::contains(found, ownText))
                found.push_back(ownText);
        }
    });
    return found;
}

std::vector<Candidate> EvidenceGatherer::candidatesFor(const WordCount &word,
                                                       const std::vector<std::string_view> &listed) const
{
    constexpr std::size_t mostUnlisted = 4;
    constexpr float farBehind = 9;
    const std::string_view text = word.stranger->text;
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
        describeFit(word.stranger->usages, candidates.back());
    }
    if (candidates.empty())
        return {};
    std::ranges::sort(candidates, [](const Candidate &a, const Candidate &b) {
        return a[Prior] != b[Prior] ? a[Prior] > b[Prior] : a.text < b.text;
    });

    Candidate shared;
    describeWord(word, shared);
    const float best = candidates[0][Prior];
    const float second = candidates.size() > 1 ? candidates[1][Prior] : best - 2 * farBehind;
    std::vector<Candidate> kept;
    for (Candidate &candidate : candidates) {
        if (!candidate.isListed && (kept.size() >= mostUnlisted || candidate[Prior] < best - farBehind))
            continue;
        std::copy_n(shared.features.begin(), std::size_t(SlipKind), candidate.features.begin());
        const Slip &slip = candidate.slip;
        candidate[UsesRatio] = candidate[MeantUses] - bitsOf(word.uses);
        candidate[SlipKind] = slip.kind;
        candidate[SlipCount] = float(slip.count);
        candidate[SlipCost] = slip.cost;
        candidate[SamePrefix] = float(slip.samePrefix);
        candidate[SameSuffix] = float(slip.sameSuffix);
        candidate[LengthChange] = float(candidate.text.size()) - float(text.size());
        // Vowels first, then by how common they are, so that one threshold parts like from unlike.
        constexpr std::string_view letters = "\neaiouysdrntlchgmpbfvwkxzjq";
        candidate[TypedLetter] = float(findOrEnd(letters, at(text, slip.samePrefix), 0));
        candidate[MeantLetter] = float(findOrEnd(letters, at(candidate.text, slip.samePrefix), 0));
        candidate[SameLetters] = float(std::ranges::is_permutation(text, candidate.text));
        candidate[SurpriseGain] = shared[MeanSurprise] - meanSurprise(candidate.text);
        candidate[LeadOverOthers] = candidate[Prior] - (kept.empty() ? second : best);
        candidate[Rivals] = float(candidates.size());
        kept.push_back(candidate);
    }
    return kept;
}

void EvidenceGatherer::refit(std::vector<Candidate> &candidates, const Usage &usage) const
{
    for (Candidate &candidate : candidates)
        describeFit({&usage, 1}, candidate);
    std::ranges::stable_sort(candidates, std::greater(), [](const Candidate &candidate) { return candidate[Prior]; });
    for (Candidate &candidate : candidates)
        candidate[LeadOverOthers] = candidate[Prior] - candidates[&candidate == candidates.data() ? 1 : 0][Prior];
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
    candidate.uses = m_vocabulary.words.find(rarer).uses;
    candidate[MeantUses] = bitsOf(candidate.uses);
    candidate[MeantFrequency] = entry.frequency;
    candidate[MeantSentenceFrequency] = entry.sentenceFrequency;
    candidate[MeantLevel] = entry.level ? float(entry.level) : 100;

    const bool isUsedHere = candidate.uses > 0;
    const auto before = [&](auto &usage) {
        return isUsedHere && usage.before && m_vocabulary.pairs.contains(keyOfPair(usage.before, first));
    };
    const auto after = [&](auto &usage) {
        return isUsedHere && usage.after && m_vocabulary.pairs.contains(keyOfPair(last, usage.after));
    };
    candidate[PairBeforeHere] = meanOverUsages(usages, before);
    candidate[PairAfterHere] = meanOverUsages(usages, after);
    candidate[BothPairsHere] = meanOverUsages(usages, [&](auto &usage) { return before(usage) && after(usage); });
    candidate[MeantInSameFile] = meanOverUsages(usages, [&](auto &usage) {
        return isUsedHere && usage.file < m_vocabulary.wordsOfFile.size()
            && m_vocabulary.wordsOfFile[usage.file].contains(first);
    });
    candidate[PairBeforeInCorpus] = meanOverUsages(
        usages, [&](auto &usage) { return usage.before ? m_lexicon.pairFrequency(usage.before, first) : 0; });
    candidate[PairAfterInCorpus] = meanOverUsages(
        usages, [&](auto &usage) { return usage.after ? m_lexicon.pairFrequency(last, usage.after) : 0; });

    candidate[Prior] = 0.35F * entry.frequency + 0.35F * candidate[MeantUses] - candidate.slip.cost
        + 1.5F * (candidate[PairBeforeHere] + candidate[PairAfterHere] + candidate[MeantInSameFile])
        + 0.3F * (candidate[PairBeforeInCorpus] + candidate[PairAfterInCorpus]);
}

void EvidenceGatherer::describeWord(const WordCount &word, Candidate &shared) const
{
    const std::string_view text = word.stranger->text;
    shared[Length] = float(text.size());
    shared[Uses] = float(word.uses);
    shared[Files] = float(word.files);
    shared[ShareInCode] = float(word.usesInCode) / float(word.uses);
    shared[Projects] = word.entry->projects;
    shared[Level] = word.entry->level;
    shared[IsName] = float(word.entry->has(LexiconEntry::Name));
    // Coarse, or the model would learn to tell the corpus's projects apart by it.
    shared[RepositorySize] = std::min(std::floor(bitsOf(m_vocabulary.totalUses) / 3), 6.0F);
    shared[MeanSurprise] = meanSurprise(text);
    for (std::size_t last = 0; last <= text.size(); ++last)
        shared[WorstSurprise] = std::max(shared[WorstSurprise], m_lexicon.letterSurprise(text, last));
    shared[VowelShare] = float(std::ranges::count_if(text, isVowel)) / float(text.size());
    describeParts(text, shared);
    describePlaces(word, shared);
}

void EvidenceGatherer::describeParts(std::string_view text, Candidate &shared) const
{
    for (std::size_t cut = 2; cut + 2 <= text.size(); ++cut) {
        const std::string_view head = text.substr(0, cut);
        const std::string_view tail = text.substr(cut);
        // Nearly any two letters are a word somewhere.
        const auto weight = [this](std::string_view part) {
            return familiarity(part) - (part.size() == 2 ? 6 : part.size() == 3 ? 2 : 0);
        };
        const float headWeight = weight(head);
        const float rarer = headWeight > shared[CompoundRarerPart] ? std::min(headWeight, weight(tail)) : 0;
        if (rarer > shared[CompoundRarerPart]) {
            shared[CompoundRarerPart] = rarer;
            shared[CompoundShorterPart] = float(std::min(head.size(), tail.size()));
            shared[CompoundSeenApart] = float(m_vocabulary.pairs.contains(keyOfPair(keyOf(head), keyOf(tail))));
        }
    }
    shared[WithoutFirstLetter] = familiarity(text.substr(1));
    shared[WithoutLastLetter] = familiarity(text.substr(0, text.size() - 1));

    static const auto prefixes = split("un re de pre non sub mis dis in auto multi over under inter", ' ');
    static const auto endings = split("s es ed ing er ers or ors able ize ized ness ly ation ity", ' ');
    for (const std::string_view prefix : prefixes) {
        if (text.starts_with(prefix) && text.size() >= prefix.size() + 3)
            shared[AffixedStem] = std::max(shared[AffixedStem], familiarity(text.substr(prefix.size())));
    }
    std::vector<std::string> stems{std::string(text)};
    for (const std::string_view ending : endings) {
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
        for (const char *ending : {"", "s", "e", "ed", "ing", "er"}) {
            const WordCount &form = m_vocabulary.words.find(keyOf(stem + ending));
            if (form.stranger && form.stranger->text != text)
                otherForms += form.uses;
        }
    }
    shared[OtherFormsUses] = bitsOf(otherForms);
}

float EvidenceGatherer::familiarity(std::string_view word) const
{
    const WordKey key = keyOf(word);
    const WordCount &count = m_vocabulary.words.find(key);
    const LexiconEntry &entry = count.entry ? *count.entry : m_lexicon.find(key);
    return std::max({entry.frequency, entry.isEnglish() ? 4.0F : 0, count.uses > 2 ? bitsOf(count.uses) : 0});
}

float EvidenceGatherer::meanSurprise(std::string_view word) const
{
    float sum = 0;
    for (std::size_t last = 0; last <= word.size(); ++last)
        sum += m_lexicon.letterSurprise(word, last);
    return sum / float(word.size() + 1);
}

} // namespace stet
