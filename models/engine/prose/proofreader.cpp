#include "engine/prose/proofreader.h"

#include "engine/prose/mnemonics.h"
#include "engine/prose/quotednames.h"
#include "engine/prose/rarewords.h"
#include "engine/prose/sentencereader.h"
#include "engine/prose/sentencerules.h"
#include "engine/prose/stalenames.h"
#include "engine/prose/tiers.h"
#include "engine/prose/wordchoice.h"
#include "engine/text/lines.h"

#include <unordered_map>

namespace stet {

namespace {

/// A word that one file has more often is one of its terms.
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

/// Half of its words or more are strange in a sentence of another language, or in a list of names.
bool isMostlyCommonWords(Sentence sentence, std::span<const WordId> ids)
{
    int lead = 0;
    for (std::size_t i = 0; i < sentence.size(); ++i)
        lead += sentence[i].key == 0 ? 0 : isShape(ids[modelReach + i]) ? -2 : 1;
    return lead > 0;
}

/// `if is is not set`: of a doubled word, one may be a slip for another.
void refineDoubledWords(std::span<ProseSlip> byRule, std::span<const ProseSlip> byModel)
{
    for (ProseSlip &doubled : byRule) {
        for (const ProseSlip &choice : byModel) {
            const bool isInside = choice.range.begin >= doubled.range.begin && choice.range.end <= doubled.range.end;
            if (doubled.kind == ProseSlip::Doubled && isInside && choice.kind == ProseSlip::Choice
                && choice.confusion == Confusion::Typing && choice.gain > 0)
                doubled.corrections.insert(
                    doubled.corrections.begin(),
                    std::string(doubled.typed)
                        .replace(choice.range.begin - doubled.range.begin, choice.range.size(), choice.corrections[0]));
        }
    }
}

/// A slip that a rule has found makes its neighbours look wrong to the model.
bool isBesideAny(const ProseSlip &slip, std::span<const ProseSlip> others)
{
    constexpr std::size_t reach = 2;
    return std::ranges::any_of(others, [&](const ProseSlip &other) {
        return other.confidence == Confidence::Likely && slip.range.begin <= other.range.end + reach
            && other.range.begin <= slip.range.end + reach;
    });
}

void readSentences(const SourceText &source, Range within, const Lexicon &lexicon, ProseNotes &notes)
{
    const SentenceModel &model = SentenceModel::installed();
    std::vector<WordId> ids;
    const auto read = [&](Sentence sentence) {
        const Passage passage{sentence, source.text};
        const std::size_t earlier = notes.slips.size();
        checkByRules(passage, lexicon, notes.slips);
        if (!isRunningText(sentence))
            return;
        model.encode(sentence, source.text, ids);
        if (!isMostlyCommonWords(sentence, ids))
            return;
        std::vector<ProseSlip> byModel = checkByModel(passage, ids);
        if (!byModel.empty() && source.regions.at(sentence[0].begin) == Region::String && isListOfWords(sentence, ids))
            return;
        const std::span<ProseSlip> byRule = std::span(notes.slips).subspan(earlier);
        refineDoubledWords(byRule, byModel);
        std::erase_if(byModel, [&](const ProseSlip &slip) { return isBesideAny(slip, byRule); });
        std::ranges::move(byModel, std::back_inserter(notes.slips));
        noteRareWords(passage, ids, lexicon, notes.rareWords);
    };
    forEachSentence(source, read, within);
}

} // namespace

ProseNotes proofread(const SourceText &source, const Lexicon &lexicon)
{
    ProseNotes notes{.slips = findStaleNames(source, lexicon, [](Range) { return true; }),
                     .quotedNames = quotedNamesIn(source)};
    readSentences(source, {0, npos}, lexicon, notes);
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
    constexpr std::size_t reach = 160;
    std::size_t done = 0;
    for (const Range place : places) {
        if (place.end + reach / 2 < done || source.regions.at(place.begin) == Region::Code)
            continue;
        const std::size_t begin = lineAround(source.text, place.begin - std::min(place.begin, reach), reach).begin;
        done = lineAround(source.text, std::min(place.end + reach, source.text.size()), reach).end;
        readSentences(source, {begin, done}, lexicon, notes);
    }
    std::erase_if(notes.rareWords, [&](const RareWord &word) { return !holdsPlace(word.range); });
    return notes;
}

std::vector<ProseSlip> slipsAmong(const ProseNotes &notes, const Lexicon &lexicon, const Vocabulary &vocabulary)
{
    std::vector<ProseSlip> slips;
    const auto rate = [&](ProseSlip slip) {
        if (const std::optional<Confidence> tier = tierOf(slip, lexicon, vocabulary)) {
            slip.confidence = *tier;
            slips.push_back(std::move(slip));
        }
    };
    std::ranges::for_each(notes.slips, rate);
    for (const RareWord &word : notes.rareWords) {
        if (std::optional<ProseSlip> slip
            = isHardlyUsed(word.typed, vocabulary) ? weighRareWord(word, lexicon) : std::nullopt)
            rate(*std::move(slip));
    }
    for (const QuotedName &name : notes.quotedNames) {
        if (std::optional<ProseSlip> slip = nearMissOf(name, lexicon, vocabulary))
            slips.push_back(*std::move(slip));
    }
    return slips;
}

} // namespace stet
