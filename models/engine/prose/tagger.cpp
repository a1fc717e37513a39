#include "engine/prose/tagger.h"

#include "engine/prose/calibration.h"
#include "engine/prose/gate.h"
#include "engine/prose/government.h"
#include "engine/prose/sentencemodel.h"
#include "engine/prose/sentencereading.h"
#include "engine/prose/sentencerules.h"
#include "engine/prose/spacing.h"
#include "engine/text/lettercase.h"

namespace stet {

namespace {

/// By `Places`: what is added to the gate's thresholds, and the odds at a glance from which a place is read.
constexpr std::array<float, 3> raisedDoubts{2, 0, -4};
constexpr std::array<float, 2> leastOddsAtGlance{-1, -3.5F};
/// No repository lifts a tag with lesser odds into a tier.
constexpr float leastOdds = -3.5F;
/// Of one place's tags, those this far behind the best are dropped.
constexpr float farBehind = 3;
constexpr float costOfRepeating = 5;
/// "setup" for "set up" is more common than other lost spaces are.
constexpr float forBeingWord = 3;
/// The gate's log odds from which a token counts towards `Tag::doubtedShare`.
constexpr float someDoubt = -2;

bool isRomanNumeral(std::string_view word) { return isAmong(word, "ii iii iv vi vii viii ix xi xii"); }

/// Each split of a word that is not English, if the corpus has it more often than the word.
std::vector<Respacing> usualSplitsOf(const Passage &passage, std::size_t i, const Lexicon &lexicon)
{
    constexpr std::size_t shortest = 4;
    const std::string_view word = passage.textOf(i);
    if (word.size() < shortest || !passage.isPlain(i) || passage.isFixed(i))
        return {};
    const LexiconEntry &entry = lexicon.find(passage.keyAt(i));
    if (entry.isEnglish() || !std::ranges::all_of(word, isLetter))
        return {};
    std::vector<Respacing> splits = splitsOf(word);
    std::erase_if(splits, [&](const Respacing &split) {
        const std::size_t space = split.text.find(' ');
        return lexicon.pairFrequency(keyOf(word.substr(0, space)), keyOf(word.substr(space)))
            <= entry.sentenceFrequency;
    });
    return splits;
}

class Tagger {
public:
    Tagger(const Passage &passage, std::span<const WordId> ids, std::span<const Doubts> doubts, Places places,
           const Lexicon &lexicon, std::vector<ProseSlip> &slips)
        : m_passage(passage)
        , m_ids(ids)
        , m_doubts(doubts)
        , m_places(places)
        , m_lexicon(lexicon)
        , m_slips(slips)
    {
        const auto isDoubted = [](const Doubts &each) { return std::ranges::max(each) > someDoubt; };
        m_doubtedShare = float(std::ranges::count_if(doubts, isDoubted)) / float(doubts.size());
    }

    /// The word at `i`, and the gap and the space before it, as far as `isAsked` says so for their doubts.
    void weighAt(std::size_t i, const auto &isAsked)
    {
        using enum Doubt;
        const bool isWordAsked
            = isAsked(Word) || isAsked(Agreement) || isAsked(Number) || isAsked(Form) || isAsked(ExtraWord);
        if (isWordAsked && isCommonWord(i) && !isRomanNumeral(m_passage.textOf(i)))
            weighAlternatives({i, i + 1}, wordOf(m_ids[i]));
        if ((isAsked(MissingWord) || isAsked(MissingArticle)) && i > 0 && (isCommonWord(i - 1) || isCommonWord(i)))
            weighAlternatives({i, i}, 0);
        if (isAsked(Spacing) && isCommonWord(i))
            weighRespacings({i, i + 1}, splitsOf(m_passage.textOf(i)), forBeingWord);
        // `int he`: a moved space leaves a wrong word on one side of it.
        if (isAsked(Spacing) || isAsked(Word))
            weighSpaceBefore(i);
        if (isAsked(Word))
            weighSpaceBefore(i + 1);
    }

    /// `afterwhich`: the gate sees only the shape of a word that the model lacks.
    void weighRunTogether(std::size_t i, const std::vector<Respacing> &splits)
    {
        weighRespacings({i, i + 1}, splits, forBeingWord);
    }

    void weighRepeat(std::size_t second)
    {
        const std::string word = lowered(m_passage.textOf(second));
        if (word.size() < 2 && word != "a")
            return;
        std::optional<ProseSlip> slip = m_lexicon.find(word).isKnown() ? m_passage.undoubling(second) : std::nullopt;
        if (!slip)
            return;
        const Range tokens{second, second + 1};
        const Blank blank(m_reading, tokens);
        add(*std::move(slip),
            tagOf(tokens, "", {Confusion::Repeat, blank.fitOf(word, m_lexicon), blank.fitOf(0), costOfRepeating}));
    }

private:
    struct Scores {
        Confusion confusion;
        float typedFit, meantFit, cost;
    };

    bool isCommonWord(std::size_t i) const
    {
        return m_passage.isPlain(i) && !isShape(m_ids[i]) && !m_passage.isFixed(i);
    }

    /// `"is are was were has have"`: it has no punctuation, and most of its words do not go with their neighbours.
    bool isListOfWords() const
    {
        constexpr std::size_t shortestList = 6;
        return m_doubtedShare > 0.5F && m_ids.size() >= shortestList && m_ids[0] < capitalMark
            && std::ranges::none_of(m_passage.tokens, &Token::isMark);
    }

    /// An everyday word that programmers seldom use.
    bool isOffTopic(std::size_t i) const
    {
        constexpr WordId firstSeldomWord = 8000;
        constexpr int everydayLevel = 20;
        if (!m_passage.isPlain(i) || (!isShape(m_ids[i]) && wordOf(m_ids[i]) < firstSeldomWord))
            return false;
        const int level = m_lexicon.find(m_passage.keyAt(i)).level;
        return level > 0 && level <= everydayLevel;
    }

    /// The model does not hear a word that it lacks, so the next word's sound has the last say on "a" and "an".
    bool suitsNextWord(const Alternative &meant, std::size_t next) const
    {
        const std::string_view article = m_model.textOf(meant.word);
        if (article != "a" && article != "an")
            return true;
        const std::string word = lowered(m_passage.textOf(next));
        if (word.size() < 3 || !m_passage.isPlain(next))
            return meant.confusion != Confusion::Article;
        const std::optional<bool> wantsAn = beginsWithVowelSound(word);
        return wantsAn ? *wantsAn == (article == "an") : meant.confusion != Confusion::Article;
    }

    std::optional<ProseSlip> slipOf(Range tokens, const Alternative &meant) const
    {
        const std::size_t i = tokens.begin;
        const std::string_view word = m_model.textOf(meant.word);
        // Before a name or a number, almost any word can be a label.
        if (meant.word == 0)
            return i > 0 && m_passage.keyAt(i + 1) != 0 ? m_passage.removing(ProseSlip::Choice, i) : std::nullopt;
        // `no larger than` is as right as "not larger than", which is more common.
        const bool deniesComparative
            = m_passage.textOf(i) == "no" && word == "not" && m_passage.textOf(i + 1).ends_with("er");
        if (deniesComparative || !suitsNextWord(meant, tokens.end))
            return std::nullopt;
        if (tokens.size() == 0) {
            const bool wouldDouble = m_passage.keyAt(i - 1) == keyOf(word) || m_passage.keyAt(i) == keyOf(word);
            return wouldDouble ? std::nullopt : m_passage.insertingBefore(i, word);
        }
        return m_passage.replacing(meant.confusion == Confusion::Article ? ProseSlip::Article : ProseSlip::Choice, i, i,
                                   inCaseOf(isUpper(m_passage.textOf(i)[0]) ? "Aa" : "a", word));
    }

    /// The tags of a word or a gap that are not far behind the best, each with its alternative.
    std::vector<std::pair<Tag, Alternative>> bestTags(Range tokens, WordId typed, const Blank &blank) const
    {
        const std::span<const Alternative> alternatives = m_model.alternativesOf(typed);
        std::array<float, mostAlternatives> scores{};
        for (std::size_t i = 0; i < alternatives.size(); ++i)
            scores[i] = blank.fitOf(alternatives[i].word) - alternatives[i].cost;
        const float least = std::ranges::max(std::span(scores).first(alternatives.size())) - farBehind;
        const float typedFit = blank.fitOf(typed);
        std::vector<std::pair<Tag, Alternative>> tags;
        for (const auto &[meant, score] : std::views::zip(alternatives, scores)) {
            const std::string_view word = meant.word == 0 ? "" : m_model.textOf(meant.word);
            if (score >= least)
                tags.emplace_back(tagOf(tokens, word, {meant.confusion, typedFit, score + meant.cost, meant.cost}),
                                  meant);
        }
        return tags;
    }

    void weighAlternatives(Range tokens, WordId typed)
    {
        const auto isWorthReading = [this](const auto &tag) {
            return hasOdds(tag.first, leastOddsAtGlance.at(std::size_t(m_places)), m_lexicon);
        };
        if (m_model.alternativesOf(typed).empty()
            || (m_places != Places::All
                && std::ranges::none_of(bestTags(tokens, typed, Blank::atGlance(m_ids, tokens)), isWorthReading)))
            return;
        for (const auto &[tag, meant] : bestTags(tokens, typed, Blank(m_reading, tokens))) {
            if (std::optional<ProseSlip> slip = slipOf(tokens, meant))
                add(*std::move(slip), tag);
        }
    }

    void weighSpaceBefore(std::size_t i)
    {
        if (std::exchange(m_lastSpaceWeighed, i) != i && m_passage.follows(i) && isCommonWord(i - 1) && isCommonWord(i))
            weighRespacings({i - 1, i + 1}, respacingsOf(m_passage.textOf(i - 1), m_passage.textOf(i)), 0);
    }

    void weighRespacings(Range tokens, const std::vector<Respacing> &others, float discount)
    {
        if (others.empty())
            return;
        const Blank blank(m_reading, tokens);
        ProseSlip slip = m_passage.replacing(ProseSlip::Spacing, tokens.begin, tokens.end - 1, "");
        const float typedFit = blank.fitOf(lowered(slip.typed), m_lexicon);
        for (const Respacing &other : others) {
            const std::string meant = lowered(other.text);
            slip.corrections = {other.text};
            add(slip,
                tagOf(tokens, meant,
                      {Confusion::Spacing, typedFit, blank.fitOf(meant, m_lexicon), other.cost - discount}));
        }
    }

    Tag tagOf(Range tokens, std::string_view meant, const Scores &scores) const
    {
        Tag tag = tagAt(m_passage, tokens);
        tag.confusion = scores.confusion;
        tag.typedFit = scores.typedFit;
        tag.meantFit = scores.meantFit;
        tag.cost = scores.cost;
        if (!meant.empty())
            tag.meant = {keyOf(meant.substr(0, meant.find(' '))), keyOf(meant.substr(meant.rfind(' ') + 1))};
        // The gate has no say on a repeat, which is plain to see.
        if (tag.confusion != Confusion::Repeat)
            tag.doubt = m_doubts[std::max(tokens.begin, tokens.end - 1)][std::size_t(doubtOf(tag.confusion))];
        tag.doubtedShare = m_doubtedShare;
        const std::size_t typedSize
            = tokens.size() == 0 ? 0 : m_passage.tokens[tokens.end - 1].end - m_passage.tokens[tokens.begin].begin;
        tag.addsLetters = meant.size() > typedSize;
        if (tokens.size() == 1) {
            tag.isGoverned = isGoverned(m_passage, tokens.begin, tag.confusion, meant, m_lexicon);
            constexpr float plainSlip = 3.5F;
            const auto isOther = [&](std::size_t i) { return i != tokens.begin && isOffTopic(i); };
            tag.isOffTopic = isOffTopic(tokens.begin)
                && (tag.gain() < plainSlip || std::ranges::any_of(std::views::iota(0UZ, m_ids.size()), isOther));
        }
        return tag;
    }

    void add(ProseSlip slip, const Tag &tag)
    {
        slip.tag = tag;
        if (hasOdds(tag, leastOdds, m_lexicon) && !isListOfWords())
            m_slips.push_back(std::move(slip));
    }

    const SentenceModel &m_model = SentenceModel::installed();
    const Passage &m_passage;
    std::span<const WordId> m_ids;
    std::span<const Doubts> m_doubts;
    Places m_places;
    const Lexicon &m_lexicon;
    std::vector<ProseSlip> &m_slips;
    float m_doubtedShare = 0;
    std::size_t m_lastSpaceWeighed = 0;
    SentenceReading m_reading{m_ids};
};

} // namespace

void tagSentence(const Passage &passage, std::span<const WordId> ids, Places places, const Lexicon &lexicon,
                 std::vector<ProseSlip> &slips)
{
    thread_local std::vector<Doubts> doubts;
    doubtsIn(ids, doubts);
    Doubts doubtsFrom = SentenceModel::installed().tables().weights.calibration.doubtsFrom;
    for (float &threshold : doubtsFrom)
        threshold += raisedDoubts.at(std::size_t(places));
    // Most sentences have no doubted place, and need none of the tagger's memory.
    std::optional<Tagger> lazy;
    const auto tagger
        = [&]() -> Tagger & { return lazy ? *lazy : lazy.emplace(passage, ids, doubts, places, lexicon, slips); };
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const auto repeatsAt = [&](std::size_t second) {
            return passage.keyAt(second) != 0 && passage.keyAt(second) == passage.keyAt(second - 1);
        };
        // Either half of a doubled word may be a slip for another word. The gate knows too few comparatives.
        const bool isAllAsked = repeatsAt(i) || repeatsAt(i + 1) || seemsToCompare(passage, i, lexicon);
        bool isAnyAsked = isAllAsked;
        for (std::size_t doubt = 0; doubt < doubtCount; ++doubt)
            isAnyAsked |= doubts[i][doubt] > doubtsFrom[doubt];
        const auto isAsked
            = [&](Doubt doubt) { return isAllAsked || doubts[i][std::size_t(doubt)] > doubtsFrom[std::size_t(doubt)]; };
        if (isAnyAsked)
            tagger().weighAt(i, isAsked);
        if (repeatsAt(i))
            tagger().weighRepeat(i);
        if (const auto splits = isShape(ids[i]) ? usualSplitsOf(passage, i, lexicon) : std::vector<Respacing>();
            !splits.empty())
            tagger().weighRunTogether(i, splits);
    }
}

Tag tagAt(const Passage &passage, Range tokens)
{
    const auto wordsFrom = [&](std::size_t i, int step) {
        constexpr std::uint8_t farOff = 3;
        for (std::uint8_t words = 0; words < farOff && i < passage.tokens.size(); ++words, i += std::size_t(step)) {
            const Token &token = passage.tokens[i];
            if (!token.isPlain && (!token.isMark() || token.shape == Shape::Symbol))
                return words;
        }
        return farOff;
    };
    Tag tag{.before = passage.keyAt(tokens.begin - 1),
            .after = passage.keyAt(tokens.end),
            .sentence = passage.range(),
            .tokensBefore = std::uint16_t(tokens.begin),
            .tokensAfter = std::uint16_t(passage.tokens.size() - tokens.end),
            .wordsBefore = wordsFrom(tokens.begin - 1, -1),
            .wordsAfter = wordsFrom(tokens.end, 1),
            .beginsWithCapital = passage.keyAt(0) != 0 && isUpper(passage.textOf(0)[0]),
            .endsWithStop = passage.tokens.back().shape == Shape::Stop};
    if (tokens.size() > 0)
        tag.typed = {passage.keyAt(tokens.begin), passage.keyAt(tokens.end - 1)};
    return tag;
}

} // namespace stet
