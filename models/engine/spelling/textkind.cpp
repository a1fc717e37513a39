#include "engine/spelling/textkind.h"

#include "engine/spelling/languagemarks.h"
#include "engine/spelling/wordinline.h"
#include "engine/text/lines.h"

#include <cmath>

namespace stet {

namespace {

// All odds are natural logarithms, in favour of English.

/// Only words that look like typos are classified, and those are some thirty times as common in other languages as in
/// English.
constexpr float oddsOfSuspect = -3.3F;
/// A sentence with these odds is English whatever stands around it.
constexpr float plainlyEnglish = 4.5F;

/// How many lines on each side count towards the language, and how many towards a table or a list.
constexpr std::size_t linesInReach = 40;
constexpr std::size_t linesNearby = 8;

/// Two function words of each language. Code may have one of them by chance, but hardly both.
constexpr std::array<std::pair<std::string_view, std::string_view>, 6> wordsOfLanguages{
    {{"les", "des"}, {"und", "der"}, {"que", "para"}, {"della", "che"}, {"het", "een"}, {"nie", "dla"}}};

/// The share of the repository's text that is in another language, going by the files that have its function words.
float foreignShareOf(const Vocabulary &vocabulary)
{
    constexpr float strayFiles = 0.05F;
    const auto filesWith = [&](std::string_view word) { return float(vocabulary.find(keyOf(word)).files); };
    float foreign = 0;
    for (const auto &[one, other] : wordsOfLanguages)
        foreign = std::max(foreign, std::min(filesWith(one), filesWith(other)));
    // One file in another language says nothing of the rest.
    return foreign < 3 ? 0 : std::max(0.0F, foreign / (foreign + filesWith("the")) - strayFiles);
}

/// The odds of English, given how many lines nearby are English and how many are foreign. The repository's share of
/// other languages weighs as much as a few lines.
float oddsFromLines(float english, float foreign, const Vocabulary &vocabulary)
{
    constexpr float weightOfRepository = 3;
    constexpr float neverCertain = 0.005F;
    const float share = foreignShareOf(vocabulary);
    return std::log((english + weightOfRepository * (1 - share) + neverCertain)
                    / (foreign + weightOfRepository * share + neverCertain));
}

TextKind kindOfOdds(float odds)
{
    constexpr float clear = 2;
    if (odds >= 0)
        return odds >= clear ? TextKind::English : TextKind::ProbablyEnglish;
    return odds > -clear ? TextKind::ProbablyOther : TextKind::Other;
}

/// The other words of the name that holds this one.
WordMix mixOfName(std::string_view text, Range word, const Lexicon &lexicon)
{
    const Range name = tokenAround(text, word);
    WordMix mix;
    forEachWord(name.in(text), [&](Range each) {
        if (name.begin + each.begin != word.begin)
            mix.addWord(lowered(each.in(name.in(text))), lexicon);
    });
    return mix;
}

/// Names are full of abbreviations, so their other words count for little against English.
float oddsOfName(const WordMix &mix) { return std::max(mix.oddsOfEnglish(), -1.0F); }

/// These endings are hardly found in the languages that share most words with English.
float oddsOfEnding(std::string_view word)
{
    return endsWithAny(lowered(word), "ing ed ly ous ght gth ness ful less wn ay sh") ? -oddsOfSuspect : 0;
}

} // namespace

TextClassifier::Neighbours TextClassifier::neighboursOf(Range line)
{
    const std::string_view text = m_source.text;
    Neighbours neighbours;
    const auto add = [&](std::vector<const LineProfile *> &side, Range range) {
        auto found = m_lines.find(range.begin);
        if (found == m_lines.end())
            found = m_lines.emplace(range.begin, LineProfile::of(m_source, range, m_lexicon)).first;
        if (!found->second.isBlank)
            side.push_back(&found->second);
    };
    // Blank lines are not counted, but they must not make the search endless either.
    constexpr std::size_t mostSteps = 4 * linesInReach;
    const auto wantsMore
        = [](const auto &side, std::size_t steps) { return side.size() < linesInReach && steps < mostSteps; };
    Range range = line;
    for (std::size_t steps = 0; wantsMore(neighbours[0], steps) && range.begin > 0; ++steps) {
        range = lineAround(text, range.begin - 1, WordInLine::reach);
        add(neighbours[0], range);
    }
    range = line;
    for (std::size_t steps = 0; wantsMore(neighbours[1], steps); ++steps) {
        const std::size_t begin = range.end + (at(text, range.end) == '\r' ? 2 : 1);
        if (begin >= text.size())
            break;
        range = {begin, std::max(begin, lineAround(text, begin, WordInLine::reach).end)};
        add(neighbours[1], range);
    }
    return neighbours;
}

bool TextClassifier::isInTable(const LineProfile &own, const Neighbours &neighbours, Region region) const
{
    constexpr std::size_t fewestOtherRows = 2;
    const bool isPlainFile = m_source.language.form == Language::Form::Text || region == Region::Data;
    if (region != Region::Prose && region != Region::Data && region != Region::Comment)
        return false;
    std::size_t lines = 0;
    std::size_t rows = 0;
    std::size_t rowsInRun = 0;
    std::size_t bareLines = 0;
    for (const auto &side : neighbours) {
        const auto nearby = side | std::views::take(linesNearby);
        lines += nearby.size();
        bareLines += std::size_t(std::ranges::count_if(nearby, &LineProfile::isBareWords));
        rows += std::size_t(std::ranges::count_if(nearby, &LineProfile::isRow));
        rowsInRun += std::size_t(std::ranges::find_if_not(nearby, &LineProfile::isRow) - nearby.begin());
    }
    if (!isPlainFile)
        return own.isRow && rowsInRun >= fewestOtherRows;
    if (own.isBareWords && bareLines == lines && lines >= linesNearby)
        return true;
    // A line among many rows is one too, even if it has a function word, as the label "hen of the woods" does.
    const bool isAmongRows = rows >= fewestOtherRows && rows * 5 >= lines * 4;
    return own.isRow ? isAmongRows || rowsInRun >= linesNearby : isAmongRows && rowsInRun > linesNearby;
}

bool TextClassifier::isAmongNonWords(const LineProfile &own, const Neighbours &neighbours, Region region) const
{
    const bool isValue = region != Region::Comment && region != Region::Prose;
    const auto mixOf = [isValue](const LineProfile &line) { return isValue ? line.values : line.prose; };
    // A sentence may well stand in a list of names.
    constexpr float sentence = 2;
    if (mixOf(own).oddsOfEnglish() >= sentence)
        return false;
    WordMix mix = mixOf(own);
    for (const auto &side : neighbours) {
        for (const LineProfile *line : side | std::views::take(linesNearby))
            mix += mixOf(*line);
    }
    constexpr int fewestNonWords = 5;
    const int nonWords = mix.words() - mix.known;
    const bool isMostlyNonWords = isValue ? nonWords * 3 >= mix.words() : nonWords * 2 >= mix.words();
    return nonWords >= fewestNonWords && isMostlyNonWords && mix.functionWords * 4 < nonWords;
}

float TextClassifier::priorOfEnglish(const Neighbours &neighbours, Region region) const
{
    float english = 0;
    float foreign = 0;
    for (const auto &side : neighbours) {
        for (const LineProfile *line : side) {
            const WordMix mix = line->all();
            if (mix.oddsOfEnglish() >= 3)
                ++english;
            // Strings hold all sorts of codes, so they count only if they have a plainly foreign word.
            if (line->prose.isForeign() || (mix.isForeign() && mix.foreign > 0))
                ++foreign;
        }
    }
    // English text has the odd line of names or formulas.
    constexpr float strayLines = 0.1F;
    foreign = std::max(0.0F, foreign - 0.5F - strayLines * english);
    // Folders such as `it` and `es` have other meanings, so a path weighs no more than a few lines.
    constexpr float weightOfPath = 6;
    const bool isTranslated
        = region != Region::Code && region != Region::Comment && pathNamesOtherLanguage(m_source.path);
    return oddsFromLines(english, foreign + (isTranslated ? std::max(0.0F, weightOfPath - english) : 0), m_vocabulary);
}

TextKind TextClassifier::kindAt(Range word, Region region)
{
    const Range line = lineAround(m_source.text, word.begin, WordInLine::reach);
    if (region != Region::Code && isMarkedAsOtherLanguage(m_source.text, line, word))
        return TextKind::Other;
    const bool isInDoubt = namesOtherLanguage(line.in(m_source.text)) || (region == Region::Comment && mayBeCode(line));
    return std::max(kindByWords(line, word, region), isInDoubt ? TextKind::ProbablyEnglish : TextKind::English);
}

bool TextClassifier::mayBeCode(Range line) const
{
    if (!m_source.language.needsHighlighter)
        return false;
    const std::string_view text = line.in(m_source.text);
    const std::size_t first = skipForward(text, 0, isBlank);
    const bool beginsWithMark
        = !isLetter(at(text, first)) && m_source.regions.at(line.begin + first) == Region::Comment;
    const LineProfile words = LineProfile::of(m_source, line, m_lexicon);
    const bool isSentence
        = (words.prose.functionWords > 0 || words.prose.longEnglish >= 3) && (words.hasCode || !text.contains('='));
    return !beginsWithMark && !isSentence;
}

TextKind TextClassifier::kindByWords(Range line, Range word, Region region)
{
    const std::string_view text = m_source.text;
    const Range token = tokenAround(text, word);
    const LineProfile own = LineProfile::of(m_source, line, m_lexicon, token.end);
    const bool isCode = region == Region::Code || region == Region::Verbatim;
    const bool isName = isCode && !(mayBeDataInCode(m_source, region) && word == token);
    const float ofName = oddsOfName(mixOfName(text, word, m_lexicon));
    const bool isProse = region == Region::Comment || region == Region::Prose;
    const WordMix &words = isProse ? own.prose : own.values;
    float ofLine = ofName;
    if (region == Region::Verbatim) {
        // An example may hold filler text, or another language's.
        WordMix quoted;
        quoted.add(line.in(text), {0, line.size()}, m_lexicon, token.end - line.begin);
        ofLine += std::min(quoted.oddsOfEnglish(), 0.0F);
    } else if (!isName) {
        ofLine += words.oddsOfEnglish();
    }
    const bool isEnglishSentence = !isName && words.functionWords > 0 && words.foreign == 0 && ofLine >= plainlyEnglish;

    // A long line with hardly any function words is a list of stems, tags or keywords.
    constexpr int mostWordsPerFunctionWord = 16;
    if (!isName && region != Region::Comment && words.words() > mostWordsPerFunctionWord * (words.functionWords + 1))
        return TextKind::Other;
    if (isEnglishSentence && !own.isRow)
        return TextKind::English;

    const Neighbours neighbours = neighboursOf(line);
    if (!isName && (isInTable(own, neighbours, region) || isAmongNonWords(own, neighbours, region)))
        return TextKind::Other;
    // A sentence goes on in the next line, and a comment seldom changes its language halfway.
    float ofAdjacent = 0;
    for (const auto &side : neighbours) {
        if (isProse && !side.empty())
            ofAdjacent += std::clamp(side.front()->prose.oddsOfEnglish() / 2, -2.5F, 1.0F);
    }
    return kindOfOdds(ofLine + ofAdjacent + priorOfEnglish(neighbours, region) + oddsOfSuspect
                      + oddsOfEnding(word.in(text)));
}

TextKind kindOfName(std::string_view name, Range word, const Lexicon &lexicon, const Vocabulary &vocabulary)
{
    return kindOfOdds(oddsOfName(mixOfName(name, word, lexicon)) + oddsFromLines(0, 0, vocabulary) + oddsOfSuspect);
}

} // namespace stet
