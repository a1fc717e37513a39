#include "engine/spelling/textkind.h"

#include "engine/spelling/languagemarks.h"
#include "engine/spelling/wordinline.h"
#include "engine/text/lines.h"

#include <cmath>

namespace stet {

namespace {

// All odds are natural logarithms, in favour of English.
/// Words that look like slips are some thirty times as common in other languages as slips are in English.
constexpr float oddsOfSuspect = -3.3F;
/// A sentence with these odds is English whatever stands around it.
constexpr float plainlyEnglish = 4.5F;

/// How many lines are looked at on each side, and of those how many for a table or a list.
constexpr std::size_t linesInReach = 40;
constexpr std::size_t linesNearby = 8;

/// Hardly an English sentence has more words than this and no "the", "of" or the like.
constexpr std::ptrdiff_t longestWithoutFunctionWord = 14;

/// Two function words of each language, of which code has at most one by chance.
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

/// From how many lines nearby are in English and in another language. The repository weighs as much as a few lines.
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

/// Names are full of short forms, so their other words count for little against English.
float oddsOfName(const WordMix &mix) { return std::max(mix.oddsOfEnglish(), -1.0F); }

/// The languages that share most words with English have no such endings, so a word with one is hardly theirs.
float oddsOfEnding(std::string_view word)
{
    return endsWithAny(lowered(word), "ing ed ly ous ght gth ness ful less wn ay sh") ? -oddsOfSuspect : 0;
}

/// Without the marks of a comment, a bullet or an item's number.
std::string_view contentOf(std::string_view line)
{
    line = trimmed(line.substr(skipForward(line, 0, [](char c) { return isOneOf(c, " \t/*-+>#;%"); })));
    const std::size_t digits = skipForward(line, 0, isDigit);
    const bool isNumbered = digits > 0 && isOneOf(at(line, digits), ".)") && !isDigit(at(line, digits + 1));
    return isNumbered ? trimmed(line.substr(digits + 1)) : line;
}

/// `utt001 some words`, `__label__spam some words`
bool beginsWithKey(std::string_view content)
{
    const std::string_view key = content.substr(0, skipForward(content, 0, isNameChar));
    const bool isId = key.size() > 3 && isLetter(key[0]) && isDigit(key.back());
    return at(content, key.size()) == ' ' && (isId || key.starts_with("__"));
}

/// `a,b,c`, or a tab between two fields: no sentence is typed so.
bool hasSeparators(std::string_view content)
{
    int count = 0;
    for (std::size_t i = 1; i + 1 < content.size(); ++i)
        count += int((content[i] == '\t' && content[i - 1] != '.')
                     || (isOneOf(content[i], ",;") && !isSpace(content[i + 1])));
    return count >= 2 || (count == 1 && !content.contains(' '));
}

} // namespace

TextClassifier::Line TextClassifier::read(Range range, std::size_t skippedEnd) const
{
    const std::string_view text = range.in(m_source.text);
    Line line{.isBlank = trimmed(text).empty()};
    for (std::size_t from = range.begin; from < range.end;) {
        const Region region = m_source.regions.at(from);
        const std::size_t end = std::min(m_source.regions.rangeAt(from).end, range.end);
        const Range stretch{from - range.begin, end - range.begin};
        const bool isCode = region == Region::Code || region == Region::Verbatim;
        line.hasCode = line.hasCode || (isCode && !trimmed(stretch.in(text)).empty());
        if (!isCode || mayBeValue(region))
            (region == Region::Comment || region == Region::Prose ? line.prose : line.values)
                .add(text, stretch, m_lexicon, skippedEnd - range.begin);
        from = end;
    }
    const WordMix mix = line.all();
    const std::string_view content = contentOf(text);
    const bool hasNumber = std::ranges::any_of(content, isDigit);
    const bool isPlainFile
        = m_source.language.form == Language::Form::Text || m_source.regions.at(range.begin) == Region::Data;
    if (isPlainFile) {
        const bool hasColumns = hasNumber || content.contains("  ") || content.contains('|');
        const bool isLoneEntry = std::ranges::count(content, ' ') <= 1 && content == trimmed(text);
        const bool isLong = std::ranges::count(content, ' ') > longestWithoutFunctionWord;
        line.isBareWords = mix.functionWords == 0
            && std::ranges::all_of(trimmed(text), [](char c) { return isLetter(c) || c == ' '; });
        line.isRow = hasSeparators(content) || beginsWithKey(content)
            || (mix.functionWords == 0 && (hasColumns || isLoneEntry || isLong));
    } else {
        // Documents and comments have tables for people too. What a program reads has a key and a number.
        const bool isHeading = text.starts_with('#') && m_source.regions.at(range.begin) == Region::Prose;
        const std::size_t lastDigit = content.find_last_of("0123456789");
        const bool hasCodeNumber = hasNumber && tokenAround(content, {lastDigit, lastDigit + 1}).size() >= 3;
        line.isRow = !line.hasCode && !isHeading && hasCodeNumber && mix.functionWords == 0 && mix.words() <= 1;
    }
    return line;
}

TextClassifier::Neighbours TextClassifier::neighboursOf(Range line)
{
    const std::string_view text = m_source.text;
    Neighbours neighbours;
    const auto add = [&](std::vector<const Line *> &side, Range range) {
        auto found = m_lines.find(range.begin);
        if (found == m_lines.end())
            found = m_lines.emplace(range.begin, read(range, npos)).first;
        if (!found->second.isBlank)
            side.push_back(&found->second);
    };
    // Blank lines are not counted, but they must not make the search endless either.
    constexpr std::size_t mostSteps = 4 * linesInReach;
    const auto wantsMore
        = [](const auto &side, std::size_t steps) { return side.size() < linesInReach && steps < mostSteps; };
    Range range = line;
    for (std::size_t steps = 0; wantsMore(neighbours[0], steps) && range.begin > 0; ++steps)
        add(neighbours[0], range = lineAround(text, range.begin - 1, WordInLine::reach));
    range = line;
    for (std::size_t steps = 0; wantsMore(neighbours[1], steps); ++steps) {
        const std::size_t begin = range.end + (at(text, range.end) == '\r' ? 2 : 1);
        if (begin >= text.size())
            break;
        add(neighbours[1], range = {begin, std::max(begin, lineAround(text, begin, WordInLine::reach).end)});
    }
    return neighbours;
}

bool TextClassifier::isInTable(const Line &own, const Neighbours &neighbours, Region region) const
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
        bareLines += std::size_t(std::ranges::count_if(nearby, &Line::isBareWords));
        rows += std::size_t(std::ranges::count_if(nearby, &Line::isRow));
        rowsInRun += std::size_t(std::ranges::find_if_not(nearby, &Line::isRow) - nearby.begin());
    }
    if (!isPlainFile)
        return own.isRow && rowsInRun >= fewestOtherRows;
    if (own.isBareWords && bareLines == lines && lines >= linesNearby)
        return true;
    // A label may have a function word, as "hen of the woods" does.
    const bool isAmongRows = rows >= fewestOtherRows && rows * 5 >= lines * 4;
    return own.isRow ? isAmongRows || rowsInRun >= linesNearby : isAmongRows && rowsInRun > linesNearby;
}

bool TextClassifier::isAmongNonWords(const Line &own, const Neighbours &neighbours, Region region) const
{
    const bool isValue = region != Region::Comment && region != Region::Prose;
    const auto mixOf = [isValue](const Line &line) { return isValue ? line.values : line.prose; };
    // A sentence may well stand in a list of names.
    constexpr float sentence = 2;
    if (mixOf(own).oddsOfEnglish() >= sentence)
        return false;
    WordMix mix = mixOf(own);
    for (const auto &side : neighbours) {
        for (const Line *line : side | std::views::take(linesNearby))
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
        for (const Line *line : side) {
            const WordMix mix = line->all();
            english += float(mix.oddsOfEnglish() >= 3);
            // Strings hold all sorts of codes, which are no language.
            foreign += float(line->prose.isForeign() || (mix.isForeign() && mix.foreign > 0));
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
    const Line words = read(line, npos);
    const bool isSentence
        = (words.prose.functionWords > 0 || words.prose.longEnglish >= 3) && (words.hasCode || !text.contains('='));
    return !beginsWithMark && !isSentence;
}

TextKind TextClassifier::kindByWords(Range line, Range word, Region region)
{
    const std::string_view text = m_source.text;
    const Range token = tokenAround(text, word);
    const Line own = read(line, token.end);
    const bool isCode = region == Region::Code || region == Region::Verbatim;
    const bool isName = isCode && !(mayBeValue(region) && word == token);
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

    // Stems, tags and keywords go on for a whole line without a function word.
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
