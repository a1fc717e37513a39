#include "engine/prose/proofreader.h"

#include "engine/prose/mnemonics.h"
#include "engine/prose/quotednames.h"
#include "engine/prose/rarewords.h"
#include "engine/prose/sentencemodel.h"
#include "engine/prose/sentencerules.h"
#include "engine/prose/sentencetokenizer.h"
#include "engine/prose/stalenames.h"
#include "engine/prose/tagger.h"
#include "engine/prose/tiers.h"

#include <unordered_map>

namespace stet {

namespace {

/// A rare word that one file uses more often than this is taken for one of its terms.
constexpr int mostUsesInFile = 2;

void dropTermsOfFile(std::vector<RareWord> &words)
{
    if (std::ssize(words) <= mostUsesInFile)
        return;
    std::unordered_map<WordKey, int> uses;
    for (const RareWord &word : words)
        ++uses[keyOf(word.typed)];
    std::erase_if(words, [&](const RareWord &word) { return uses[keyOf(word.typed)] > mostUsesInFile; });
    words.shrink_to_fit();
}

/// Whether the model knows more than two thirds of the words. It does not in another language, or in a list of names.
bool isMostlyCommonWords(Sentence sentence, std::span<const WordId> ids)
{
    int balance = 0;
    for (std::size_t i = 0; i < sentence.size(); ++i) {
        if (sentence[i].key != 0)
            balance += isShape(ids[i]) ? -2 : 1;
    }
    return balance > 0;
}

/// One half of a doubled word may be a typo of another word, as in `if is is not set`. If the tagger thinks so, its
/// correction is offered first.
void refineDoubledWord(ProseSlip &doubled, std::span<const ProseSlip> tagged)
{
    const ProseSlip *best = nullptr;
    for (const ProseSlip &slip : tagged) {
        const bool isInside = slip.range.begin >= doubled.range.begin && slip.range.end <= doubled.range.end;
        if (isInside && (!best || slip.tag->gain() > best->tag->gain()))
            best = &slip;
    }
    if (!best || best->tag->confusion != Confusion::Typing)
        return;
    std::string correction = doubled.typed;
    correction.replace(best->range.begin - doubled.range.begin, best->range.size(), best->corrections[0]);
    doubled.corrections.insert(doubled.corrections.begin(), std::move(correction));
}

/// Tags the sentence again for a thorough scan. A tag that the usual reading found too is added a second time, but
/// `rateSlips` ranks the copy behind the original and drops it.
void addThoroughTags(const Passage &passage, std::span<const WordId> ids, TaggerCoverage coverage,
                     const Lexicon &lexicon, std::vector<ProseSlip> &slips)
{
    const std::size_t first = slips.size();
    tagSentence(passage, ids, coverage, lexicon, slips);
    for (ProseSlip &slip : slips | std::views::drop(first))
        slip.tag->isFromThoroughScan = true;
}

/// Applies the rules, runs the tagger, and notes the rare words. Without a `depth`, the tagger is skipped.
void readSentence(const Passage &passage, std::optional<ReadingDepth> depth, const Lexicon &lexicon, ProseNotes &notes)
{
    const std::size_t firstByRule = notes.slips.size();
    checkByRules(passage, lexicon, notes.slips);
    const std::size_t firstTagged = notes.slips.size();
    if (!isRunningText(passage.tokens))
        return;
    thread_local std::vector<WordId> ids;
    SentenceModel::installed().encode(passage, ids);
    if (!isMostlyCommonWords(passage.tokens, ids))
        return;
    if (depth)
        tagSentence(passage, ids, depth->usual, lexicon, notes.slips);
    for (std::size_t i = firstByRule; i < firstTagged; ++i) {
        if (notes.slips[i].kind == ProseSlip::Doubled)
            refineDoubledWord(notes.slips[i], std::span(notes.slips).subspan(firstTagged));
    }
    if (depth && depth->thorough != depth->usual)
        addThoroughTags(passage, ids, depth->thorough, lexicon, notes.slips);
    noteRareWords(passage, ids, lexicon, notes.rareWords);
}

} // namespace

ProseNotes proofread(const SourceText &source, ReadingDepth depth, const Lexicon &lexicon)
{
    ProseNotes notes{.slips = findStaleNames(source, lexicon, [](Range) { return true; }),
                     .quotedNames = quotedNamesIn(source)};
    forEachSentence(source, [&](Sentence sentence) { readSentence({sentence, source.text}, depth, lexicon, notes); });
    checkWordsWithMnemonics(source, lexicon, notes.slips);
    dropTermsOfFile(notes.rareWords);
    return notes;
}

ProseNotes proofreadAround(const SourceText &source, const Lexicon &lexicon, std::span<const Range> places)
{
    const auto holdsPlace = [places](Range stretch) {
        const auto next = std::ranges::lower_bound(places, stretch.begin, {}, &Range::begin);
        return next != places.end() && next->begin < stretch.end;
    };
    ProseNotes notes{.slips = findStaleNames(source, lexicon, holdsPlace), .quotedNames = quotedNamesIn(source)};
    forEachSentenceAround(source, places, [&](Sentence sentence) {
        readSentence({sentence, source.text}, std::nullopt, lexicon, notes);
    });
    std::erase_if(notes.rareWords, [&](const RareWord &word) { return !holdsPlace(word.range); });
    return notes;
}

std::vector<ProseSlip> candidatesAmong(ProseNotes notes, const Lexicon &lexicon, const Vocabulary &vocabulary)
{
    for (const RareWord &word : notes.rareWords) {
        if (!isHardlyUsed(word.typed, vocabulary))
            continue;
        if (std::optional<ProseSlip> slip = weighRareWord(word, lexicon))
            notes.slips.push_back(*std::move(slip));
    }
    return std::move(notes.slips);
}

std::vector<ProseSlip> slipsAfter(std::span<const TextFix> fixes, Sentence sentence, std::string_view text,
                                  const Lexicon &lexicon, const Vocabulary &vocabulary)
{
    // A sentence with one mistake often has another, so the log odds of its tags are raised by this much.
    constexpr float besideOtherSlip = 0.3F;
    const FixedSentence fixed(sentence, text, fixes);
    ProseNotes notes;
    readSentence(fixed.passage(), ReadingDepth{TaggerCoverage::All}, lexicon, notes);
    // A rare word without a tag is not English, so the spell check has judged it already.
    std::erase_if(notes.rareWords, [](const RareWord &word) { return !word.tag; });
    std::vector<ProseSlip> slips = candidatesAmong(std::move(notes), lexicon, vocabulary);
    std::erase_if(slips, [&](const ProseSlip &slip) {
        return std::ranges::any_of(fixes, [&](const TextFix &fix) {
            return fix.range.begin < slip.range.end && slip.range.begin < fix.range.end;
        });
    });
    return rateSlips(std::move(slips), lexicon, vocabulary, besideOtherSlip);
}

std::vector<ProseSlip> slipsAmong(ProseNotes notes, const Lexicon &lexicon, const Vocabulary &vocabulary)
{
    const std::vector<QuotedName> quotedNames = std::move(notes.quotedNames);
    std::vector<ProseSlip> slips
        = rateSlips(candidatesAmong(std::move(notes), lexicon, vocabulary), lexicon, vocabulary);
    for (const QuotedName &name : quotedNames) {
        if (std::optional<ProseSlip> slip = nearMissOf(name, lexicon, vocabulary))
            slips.push_back(*std::move(slip));
    }
    return slips;
}

} // namespace stet
