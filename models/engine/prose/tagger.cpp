#include "engine/prose/tagger.h"

#include "engine/prose/calibration.h"
#include "engine/prose/grammarcues.h"
#include "engine/prose/languagemodel.h"
#include "engine/prose/prefilter.h"
#include "engine/prose/sentencemodel.h"
#include "engine/prose/sentencerules.h"
#include "engine/prose/spacing.h"
#include "engine/text/lettercase.h"

namespace stet {

namespace {

/// For each `TaggerCoverage`, what is added to the prefilter's thresholds.
constexpr std::array<float, 3> thresholdShifts{2, 0, -4};
/// For each `TaggerCoverage` but `All`, the log odds that an estimate needs before the whole sentence is read.
constexpr std::array<float, 2> leastEstimatedOdds{-1, -3.5F};
/// A tag with lower log odds reaches no tier, whatever words its repository has.
constexpr float leastOdds = -3.5F;
/// A tag that scores this far behind the best one at its place is dropped.
constexpr float farBehind = 3;
constexpr float costOfRepeating = 5;
/// A lost space costs this much less if it makes a word, as "setup" for "set up" does.
constexpr float discountForRealWord = 3;
/// The prefilter's log odds above which a token counts towards `Tag::suspiciousShare`.
constexpr float suspiciousOdds = -2;

/// The prefilter's log odds above which a place is flagged at this coverage.
const PrefilterOdds &thresholdsFor(TaggerCoverage coverage)
{
    static const auto byCoverage = [] {
        std::array<PrefilterOdds, thresholdShifts.size()> table{};
        for (std::size_t i = 0; i < table.size(); ++i) {
            table[i] = SentenceModel::installed().tables().weights.calibration.prefilterThresholds;
            for (float &threshold : table[i])
                threshold += thresholdShifts[i];
        }
        return table;
    }();
    return byCoverage.at(std::size_t(coverage));
}

/// How many tokens stand before the nearest name, number or symbol, up to three. The count begins at the token `i`, and
/// `step` is 1 or -1. The end of the sentence counts as far away.
std::uint8_t distanceToNonWord(const Passage &passage, std::size_t i, int step)
{
    constexpr std::uint8_t farOff = 3;
    for (std::uint8_t distance = 0; distance < farOff && i < passage.tokens.size(); ++distance) {
        const Token &token = passage.tokens[i];
        if (!token.isPlain && (!token.isMark() || token.shape == Shape::Symbol))
            return distance;
        i += std::size_t(step);
    }
    return farOff;
}

bool isRomanNumeral(std::string_view word) { return isAmong(word, "ii iii iv vi vii viii ix xi xii"); }

/// If the word at `i` is not English, returns the splits of it that the corpus has more often than the word itself.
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

/// Scores the edits at the places of one sentence that it is asked about, and adds the promising ones to the slips.
class Tagger {
public:
    Tagger(const Passage &passage, std::span<const WordId> ids, std::span<const PrefilterOdds> prefilterOdds,
           TaggerCoverage coverage, const Lexicon &lexicon, std::vector<ProseSlip> &slips)
        : m_passage(passage)
        , m_ids(ids)
        , m_prefilterOdds(prefilterOdds)
        , m_coverage(coverage)
        , m_lexicon(lexicon)
        , m_slips(slips)
    {
        const auto isSuspicious = [](const PrefilterOdds &each) { return std::ranges::max(each) > suspiciousOdds; };
        m_suspiciousShare = float(std::ranges::count_if(prefilterOdds, isSuspicious)) / float(prefilterOdds.size());
    }

    /// Scores the edits of the word at `i`, and of the gap and the spaces beside it. `isFlagged` says which classes of
    /// error are worth trying.
    void weighAt(std::size_t i, const auto &isFlagged)
    {
        using enum ErrorClass;
        const bool isWordFlagged
            = isFlagged(Word) || isFlagged(Agreement) || isFlagged(Number) || isFlagged(Form) || isFlagged(ExtraWord);
        if (isWordFlagged && isCommonWord(i) && !isRomanNumeral(m_passage.textOf(i)))
            weighAlternatives({i, i + 1}, wordOf(m_ids[i]));
        if ((isFlagged(MissingWord) || isFlagged(MissingArticle)) && i > 0 && (isCommonWord(i - 1) || isCommonWord(i)))
            weighAlternatives({i, i}, 0);
        if (isFlagged(Spacing) && isCommonWord(i))
            weighRespacings({i, i + 1}, splitsOf(m_passage.textOf(i)), discountForRealWord);
        // A misplaced space, as in `int he`, may show as a wrong word on either side of it.
        if (isFlagged(Spacing) || isFlagged(Word))
            weighSpaceBefore(i);
        if (isFlagged(Word))
            weighSpaceBefore(i + 1);
    }

    /// Scores the splits of a word such as `afterwhich`. The prefilter cannot flag it, since it sees only its shape.
    void weighRunTogether(std::size_t i, const std::vector<Respacing> &splits)
    {
        weighRespacings({i, i + 1}, splits, discountForRealWord);
    }

    void weighRepeat(std::size_t second)
    {
        const std::string word = lowered(m_passage.textOf(second));
        if (word.size() < 2 && word != "a")
            return;
        if (!m_lexicon.find(word).isKnown())
            return;
        std::optional<ProseSlip> slip = m_passage.undoubling(second);
        if (!slip)
            return;
        const Range tokens{second, second + 1};
        const Blank blank(m_context, tokens);
        add(*std::move(slip),
            tagOf(tokens, "",
                  {Confusion::Repeat, blank.logProbabilityOf(word, m_lexicon), blank.logProbabilityOf(0),
                   costOfRepeating}));
    }

private:
    struct TaggedAlternative {
        Tag tag;
        Alternative meant;
    };

    /// Whether the token is a plain word that the model knows, and that no earlier fix has changed.
    bool isCommonWord(std::size_t i) const
    {
        return m_passage.isPlain(i) && !isShape(m_ids[i]) && !m_passage.isFixed(i);
    }

    /// Whether this is a list such as `"is are was were has have"`: it has no punctuation, and most of its words do not
    /// go with their neighbours.
    bool isListOfWords() const
    {
        constexpr std::size_t shortestList = 6;
        return m_suspiciousShare > 0.5F && m_ids.size() >= shortestList && m_ids[0] < capitalMark
            && std::ranges::none_of(m_passage.tokens, &Token::isMark);
    }

    /// Whether the token is an everyday word that programmers seldom use.
    bool isOffTopic(std::size_t i) const
    {
        constexpr WordId firstSeldomWord = 8000;
        constexpr int everydayLevel = 20;
        if (!m_passage.isPlain(i) || (!isShape(m_ids[i]) && wordOf(m_ids[i]) < firstSeldomWord))
            return false;
        const int level = m_lexicon.find(m_passage.keyAt(i)).level;
        return level > 0 && level <= everydayLevel;
    }

    /// The model cannot know how a word that it lacks is pronounced, so a rule checks each "a" or "an" that it
    /// proposes.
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

    /// The slip that makes this edit, or nothing if a rule forbids it.
    std::optional<ProseSlip> slipOf(Range tokens, const Alternative &meant) const
    {
        const std::size_t i = tokens.begin;
        const std::string_view word = m_model.textOf(meant.word);
        // A word before a name or a number is never deleted, since almost any word can be a label there.
        if (meant.word == 0)
            return i > 0 && m_passage.keyAt(i + 1) != 0 ? m_passage.removing(ProseSlip::Choice, i) : std::nullopt;
        // "no larger than" is as right as "not larger than", though the model prefers the commoner one.
        const bool deniesComparative
            = m_passage.textOf(i) == "no" && word == "not" && m_passage.textOf(i + 1).ends_with("er");
        if (deniesComparative || !suitsNextWord(meant, tokens.end))
            return std::nullopt;
        if (tokens.size() == 0) {
            const bool wouldDouble = m_passage.keyAt(i - 1) == keyOf(word) || m_passage.keyAt(i) == keyOf(word);
            return wouldDouble ? std::nullopt : m_passage.insertingBefore(i, word);
        }
        const ProseSlip::Kind kind = meant.confusion == Confusion::Article ? ProseSlip::Article : ProseSlip::Choice;
        const std::string_view caseModel = isUpper(m_passage.textOf(i)[0]) ? "Aa" : "a";
        return m_passage.replacing(kind, i, i, inCaseOf(caseModel, word));
    }

    /// Scores the confusion set of a word, or of a gap if `typed` is zero. Returns the tags that are not far behind the
    /// best.
    std::vector<TaggedAlternative> bestTags(Range tokens, WordId typed, const Blank &blank) const
    {
        const std::span<const Alternative> alternatives = m_model.alternativesOf(typed);
        std::array<float, mostAlternatives> scores{};
        for (std::size_t i = 0; i < alternatives.size(); ++i)
            scores[i] = blank.logProbabilityOf(alternatives[i].word) - alternatives[i].cost;
        const float least = std::ranges::max(std::span(scores).first(alternatives.size())) - farBehind;
        const float typedLogProbability = blank.logProbabilityOf(typed);
        std::vector<TaggedAlternative> tags;
        for (const auto &[meant, score] : std::views::zip(alternatives, scores)) {
            const std::string_view word = meant.word == 0 ? "" : m_model.textOf(meant.word);
            if (score >= least)
                tags.emplace_back(
                    tagOf(tokens, word, {meant.confusion, typedLogProbability, score + meant.cost, meant.cost}), meant);
        }
        return tags;
    }

    /// Whether an estimate from the two neighbours alone leaves a tag that is worth reading the whole sentence for.
    bool looksWrongBesideNeighbours(Range tokens, WordId typed) const
    {
        const float least = leastEstimatedOdds.at(std::size_t(m_coverage));
        return std::ranges::any_of(bestTags(tokens, typed, Blank::estimatedFromNeighbours(m_ids, tokens)),
                                   [&](const TaggedAlternative &each) { return hasOdds(each.tag, least, m_lexicon); });
    }

    void weighAlternatives(Range tokens, WordId typed)
    {
        if (m_model.alternativesOf(typed).empty())
            return;
        if (m_coverage != TaggerCoverage::All && !looksWrongBesideNeighbours(tokens, typed))
            return;
        for (const auto &[tag, meant] : bestTags(tokens, typed, Blank(m_context, tokens))) {
            if (std::optional<ProseSlip> slip = slipOf(tokens, meant))
                add(*std::move(slip), tag);
        }
    }

    void weighSpaceBefore(std::size_t i)
    {
        // The words on both sides of a space may each ask for it.
        if (i == m_lastSpaceWeighed)
            return;
        m_lastSpaceWeighed = i;
        if (m_passage.follows(i) && isCommonWord(i - 1) && isCommonWord(i))
            weighRespacings({i - 1, i + 1}, respacingsOf(m_passage.textOf(i - 1), m_passage.textOf(i)), 0);
    }

    void weighRespacings(Range tokens, const std::vector<Respacing> &others, float discount)
    {
        if (others.empty())
            return;
        const Blank blank(m_context, tokens);
        ProseSlip slip = m_passage.replacing(ProseSlip::Spacing, tokens.begin, tokens.end - 1, "");
        const float typedLogProbability = blank.logProbabilityOf(lowered(slip.typed), m_lexicon);
        for (const Respacing &other : others) {
            const std::string meant = lowered(other.text);
            slip.corrections = {other.text};
            add(slip,
                tagOf(tokens, meant,
                      {Confusion::Spacing, typedLogProbability, blank.logProbabilityOf(meant, m_lexicon),
                       other.cost - discount}));
        }
    }

    Tag tagOf(Range tokens, std::string_view meant, const EditScores &scores) const
    {
        Tag tag = tagAt(m_passage, tokens);
        const std::size_t typedSize
            = tokens.size() == 0 ? 0 : m_passage.tokens[tokens.end - 1].end - m_passage.tokens[tokens.begin].begin;
        describeEdit(tag, typedSize, meant, scores);
        // A doubled word is plain to see, so the prefilter's opinion is left out.
        if (tag.confusion != Confusion::Repeat) {
            const std::size_t lastToken = std::max(tokens.begin, tokens.end - 1);
            tag.prefilterOdds = m_prefilterOdds[lastToken][std::size_t(errorClassOf(tag.confusion))];
        }
        tag.suspiciousShare = m_suspiciousShare;
        if (tokens.size() == 1) {
            tag.isRequiredByGrammar = isRequiredByGrammar(m_passage, tokens.begin, tag.confusion, meant, m_lexicon);
            constexpr float decisiveGain = 3.5F;
            const auto isOther = [&](std::size_t i) { return i != tokens.begin && isOffTopic(i); };
            tag.isOffTopic = isOffTopic(tokens.begin)
                && (tag.gain() < decisiveGain || std::ranges::any_of(std::views::iota(0UZ, m_ids.size()), isOther));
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
    std::span<const PrefilterOdds> m_prefilterOdds;
    TaggerCoverage m_coverage;
    const Lexicon &m_lexicon;
    std::vector<ProseSlip> &m_slips;
    float m_suspiciousShare = 0;
    std::size_t m_lastSpaceWeighed = 0;
    SentenceContext m_context{m_ids};
};

} // namespace

void tagSentence(const Passage &passage, std::span<const WordId> ids, TaggerCoverage coverage, const Lexicon &lexicon,
                 std::vector<ProseSlip> &slips)
{
    thread_local std::vector<PrefilterOdds> prefilterOdds;
    runPrefilter(ids, prefilterOdds);
    const PrefilterOdds &thresholds = thresholdsFor(coverage);
    // Most sentences have no flagged place, so the tagger and its memory are set up only when they are needed.
    std::optional<Tagger> lazyTagger;
    const auto tagger = [&]() -> Tagger & {
        if (!lazyTagger)
            lazyTagger.emplace(passage, ids, prefilterOdds, coverage, lexicon, slips);
        return *lazyTagger;
    };
    const auto repeatsAt = [&](std::size_t second) {
        return passage.keyAt(second) != 0 && passage.keyAt(second) == passage.keyAt(second - 1);
    };
    for (std::size_t i = 0; i < ids.size(); ++i) {
        // Two kinds of place bypass the prefilter. Either half of a doubled word may be a typo of another word, and the
        // prefilter knows too few comparatives.
        const bool isAlwaysFlagged = repeatsAt(i) || repeatsAt(i + 1) || seemsToCompare(passage, i, lexicon);
        bool isAnyFlagged = isAlwaysFlagged;
        for (std::size_t output = 0; output < errorClassCount; ++output)
            isAnyFlagged |= prefilterOdds[i][output] > thresholds[output];
        const auto isFlagged = [&](ErrorClass errorClass) {
            return isAlwaysFlagged || prefilterOdds[i][std::size_t(errorClass)] > thresholds[std::size_t(errorClass)];
        };
        if (isAnyFlagged)
            tagger().weighAt(i, isFlagged);
        if (repeatsAt(i))
            tagger().weighRepeat(i);
        if (!isShape(ids[i]))
            continue;
        const std::vector<Respacing> splits = usualSplitsOf(passage, i, lexicon);
        if (!splits.empty())
            tagger().weighRunTogether(i, splits);
    }
}

void describeEdit(Tag &tag, std::size_t typedSize, std::string_view meant, const EditScores &scores)
{
    tag.confusion = scores.confusion;
    tag.typedLogProbability = scores.typedLogProbability;
    tag.meantLogProbability = scores.meantLogProbability;
    tag.cost = scores.cost;
    if (!meant.empty())
        tag.meant = {keyOf(meant.substr(0, meant.find(' '))), keyOf(meant.substr(meant.rfind(' ') + 1))};
    tag.addsLetters = meant.size() > typedSize;
}

Tag tagAt(const Passage &passage, Range tokens)
{
    Tag tag{.before = passage.keyAt(tokens.begin - 1),
            .after = passage.keyAt(tokens.end),
            .sentence = passage.range(),
            .tokensBefore = std::uint16_t(tokens.begin),
            .tokensAfter = std::uint16_t(passage.tokens.size() - tokens.end),
            .wordsBefore = distanceToNonWord(passage, tokens.begin - 1, -1),
            .wordsAfter = distanceToNonWord(passage, tokens.end, 1),
            .beginsWithCapital = passage.keyAt(0) != 0 && isUpper(passage.textOf(0)[0]),
            .endsWithStop = passage.tokens.back().shape == Shape::Stop};
    if (tokens.size() > 0)
        tag.typed = {passage.keyAt(tokens.begin), passage.keyAt(tokens.end - 1)};
    return tag;
}

} // namespace stet
