#include "engine/links/occurrence.h"

#include "engine/base/limits.h"
#include "engine/links/occurrencereader.h"
#include "engine/links/testfiles.h"
#include "engine/spelling/notwords.h"
#include "engine/text/keyat.h"

namespace stet {

namespace {

/// In a pattern, zero stands for a side that does not matter. This value does too, but marks the patterns for a part of
/// a text, which are looked up only in tests and where a string begins or ends.
constexpr WordKey anyWord = 1;

/// The key of a typo's first word together with what has to stand before and after it.
WordKey keyOfPattern(WordKey before, WordKey word, WordKey after) { return keyOfPair(keyOfPair(before, word), after); }

/// If what begins here joins two string literals, as `" + "` or a line break between quotes does, the offset after it.
/// Otherwise npos.
std::size_t endOfConcatenation(std::string_view text, std::size_t begin)
{
    constexpr std::size_t longestConcatenation = 120;
    const std::string_view rest = slice(text, begin, begin + longestConcatenation);
    const std::size_t size = skipForward(rest, 0, [](char c) { return isSpace(c) || isOneOf(c, "\"'`+.\\"); });
    const auto quotes = std::ranges::count_if(rest.substr(0, size), [](char c) { return isOneOf(c, "\"'`"); });
    return quotes == 2 ? begin + size : npos;
}

/// The offset after the typo if it begins here, or else npos. A space in the typo matches a few spaces, hyphens or
/// underscores, or a concatenation of two literals.
std::size_t endOfTypo(std::string_view text, std::size_t begin, std::string_view typo)
{
    constexpr std::size_t longestGap = 4;
    std::size_t end = begin;
    for (const char c : typo) {
        if (c != ' ') {
            if (toLower(at(text, end)) != c)
                return npos;
            ++end;
            continue;
        }
        if (const std::size_t joined = endOfConcatenation(text, end); joined != npos) {
            end = joined;
            continue;
        }
        const std::size_t gap = end;
        end = skipForward(text, gap, [](char b) { return isOneOf(b, " -_"); });
        if (end == gap || end - gap > longestGap)
            return npos;
    }
    return isLower(at(text, end)) ? npos : end;
}

/// Returns zero if no word follows soon.
WordKey keyOfNextWord(std::string_view text, std::size_t from)
{
    constexpr std::size_t reach = 3 * maxWordLength;
    const std::string_view rest = slice(text, from, from + reach);
    WordKey key = 0;
    forEachWord(rest, [&](Range word) {
        if (key == 0)
            key = keyOf(withoutPatternEscape(rest, word).in(rest));
    });
    return key;
}

/// The size of each KeySet, for each query. It makes a false hit rare.
constexpr std::size_t filterBitsPerQuery = 256;

} // namespace

Neighbours neighboursOf(const Finding &finding)
{
    const std::string_view line = finding.place.line->text;
    Neighbours neighbours;
    std::size_t countAfter = 0;
    forEachWord(line, [&](Range found) {
        const Range word = withoutPatternEscape(line, found);
        // The index leaves out longer words, so one of those could not be searched for.
        const WordKey key = word.size() < maxWordLength ? keyAt(line, word) : 0;
        if (word.end <= finding.place.start)
            neighbours.before = {key, neighbours.before[0]};
        else if (word.begin > finding.place.start && countAfter < neighbours.after.size())
            neighbours.after[countAfter++] = key;
    });
    return neighbours;
}

std::optional<OccurrenceFinder::TypoQuery> OccurrenceFinder::TypoQuery::of(const Finding &finding)
{
    TypoQuery query{lowered(finding.typo)};
    if (finding.kind != Mistake::Sentence && finding.kind != Mistake::StaleName)
        return query;
    const std::string_view line = finding.place.line->text;
    const auto [before, after] = neighboursOf(finding);
    query.before = before[0];
    query.after = after[0];
    const bool hasOneNeighbour = (query.before != 0) != (query.after != 0);
    // A test may repeat any part of a message, but of a comment only a whole phrase counts.
    if (finding.context == Context::String)
        query.reach = Reach::AlsoInPart;
    else if (query.firstWord() != query.typo)
        query.afterTypo = keyOfNextWord(line, finding.place.start + finding.typo.size());
    if (hasOneNeighbour || finding.context == Context::Comment)
        query.further = query.after != 0 ? after[1] : before[1];
    const bool hasNoNeighbour = query.before == 0 && query.after == 0;
    const bool isTooCommon
        = hasNoNeighbour || (hasOneNeighbour && query.further == 0 && finding.context == Context::Comment);
    return isTooCommon ? std::nullopt : std::optional(query);
}

OccurrenceFinder::OccurrenceFinder(const TypoQueries &queries)
    : m_firstWords(filterBitsPerQuery * queries.size())
    , m_patternFilter(filterBitsPerQuery * queries.size())
{
    std::set<std::pair<WordKey, std::pair<std::string_view, WordKey>>> entries;
    for (const TypoQuery &query : queries) {
        const auto &[typo, before, after, further, afterTypo, reach] = query;
        const WordKey first = keyOf(query.firstWord());
        m_firstWords.add(first);
        const auto add = [&](WordKey left, WordKey right) {
            entries.insert({keyOfPattern(left, first, right), {typo, afterTypo}});
        };
        if (reach == TypoQuery::Reach::AloneInTests)
            add(anyWord, anyWord);
        else if (further == 0)
            add(before, after);
        else if (after == 0)
            add(keyOfPair(further, before), 0);
        else
            add(before, keyOfPair(after, further));
        if (reach == TypoQuery::Reach::AlsoInPart && before != 0)
            add(before, anyWord);
        if (reach == TypoQuery::Reach::AlsoInPart && after != 0)
            add(anyWord, after);
    }
    for (const WordKey pattern : std::views::keys(entries))
        m_patternFilter.add(pattern);
    m_typos.insert(entries.begin(), entries.end());
}

/// Slides a window of five words over one text, and looks up the middle word with each choice of neighbours that a
/// query may ask for.
class OccurrenceFinder::Matcher {
public:
    Matcher(const OccurrenceFinder &finder, std::string_view path, std::string_view text)
        : m_finder(finder)
        , m_text(text)
        , m_isOutput(isFixture(path))
        , m_isTest(m_isOutput || isTestFile(path))
    {
    }

    void read(Range stretch)
    {
        forEachWord(stretch.in(m_text), [&](Range found) {
            Range word = withoutPatternEscape(m_text, {stretch.begin + found.begin, stretch.begin + found.end});
            // The `\s` of `one\s+two` is a space.
            if (word.size() == 1 && m_isTest && slice(m_text, word.begin - 1, word.end) == "\\s")
                return;
            const std::size_t gluedTypo = m_isOutput ? startOfGluedTypo(word) : npos;
            if (gluedTypo != npos) {
                advance({}, 0);
                word.begin = gluedTypo;
            }
            advance(word, keyAt(m_text, word));
        });
        // Two empty words push the last two through the middle of the window.
        advance({}, 0);
        advance({}, 0);
    }

    std::vector<std::pair<Range, std::string_view>> matches;

private:
    /// This runs for every word of the text, so it only shifts the window and asks one filter.
    void advance(Range word, WordKey key)
    {
        m_secondBefore = m_before;
        m_before = m_key;
        m_key = m_after;
        m_after = m_secondAfter;
        m_secondAfter = key;
        m_current = m_next;
        m_next = m_nextButOne;
        m_nextButOne = word;
        if (m_finder.m_firstWords.contains(m_key)) [[unlikely]]
            lookUpEachPattern();
    }

    /// Tries each shape of pattern that OccurrenceFinder's constructor makes.
    void lookUpEachPattern()
    {
        lookUp(0, 0);
        lookUp(m_before, m_after);
        lookUp(m_before, 0);
        lookUp(0, m_after);
        lookUp(keyOfPair(m_secondBefore, m_before), 0);
        lookUp(0, keyOfPair(m_after, m_secondAfter));
        lookUp(m_before, keyOfPair(m_after, m_secondAfter));

        const char charBefore = at(m_text, m_current.begin - 1);
        const char charAfter = at(m_text, m_current.end);
        // Outside tests, a part of a text counts only where a string or a regular expression ends or begins with it.
        if (m_isTest || isOneOf(charAfter, "\"'`/$"))
            lookUp(m_before, anyWord);
        if (m_isTest || isOneOf(charBefore, "\"'`/^"))
            lookUp(anyWord, m_after);
        if (!m_isTest)
            return;
        // The start of a typo may be a common word, so it counts only by itself in a string or a regex. A plural
        // counts anywhere in a test.
        const bool isAlone = isOneOf(charBefore, "\"'/*] ") && isOneOf(charAfter, "\"'/*.[\\");
        if (isAlone || at(m_text, m_current.end - 1) == 's')
            lookUp(anyWord, anyWord);
    }

    void lookUp(WordKey left, WordKey right)
    {
        const WordKey pattern = keyOfPattern(left, m_key, right);
        if (!m_finder.m_patternFilter.contains(pattern))
            return;
        for (auto [entry, end] = m_finder.m_typos.equal_range(pattern); entry != end; ++entry) {
            const auto &[typo, afterTypo] = entry->second;
            const std::size_t typoEnd = endOfTypo(m_text, m_current.begin, typo);
            if (typoEnd == npos || (afterTypo != 0 && afterTypo != keyOfNextWord(m_text, typoEnd)))
                continue;
            // Several patterns may give the same match.
            const std::pair<Range, std::string_view> match{{m_current.begin, typoEnd}, typo};
            const auto isHere = [&](const auto &other) { return other.first.begin == m_current.begin; };
            if (!std::ranges::contains(matches | std::views::reverse | std::views::take_while(isHere), match))
                matches.push_back(match);
        }
    }

    /// Where a typo begins that is the end of this word, or npos. In a program's output, one text may follow right
    /// after another, or after a terminal's colour code, as in `[31mrecieve`.
    std::size_t startOfGluedTypo(Range word) const
    {
        const auto isTypo = [&](std::size_t begin) {
            const WordKey key = keyAt(m_text, {begin, word.end});
            return m_finder.m_firstWords.contains(key) && m_finder.m_typos.contains(keyOfPattern(0, key, 0));
        };
        if (word.size() >= maxWordLength || isTypo(word.begin))
            return npos;
        for (std::size_t begin = word.begin + 1; begin + shortestGluedTypo <= word.end; ++begin) {
            if (isTypo(begin))
                return begin;
        }
        return npos;
    }

    const OccurrenceFinder &m_finder;
    const std::string_view m_text;
    const bool m_isOutput;
    const bool m_isTest;
    /// The keys of the five words, with zero where there is none.
    WordKey m_secondBefore = 0, m_before = 0, m_key = 0, m_after = 0, m_secondAfter = 0;
    /// Where the middle word and the two after it stand.
    Range m_current, m_next, m_nextButOne;
};

std::vector<std::pair<Range, std::string_view>>
OccurrenceFinder::matchesIn(std::string_view path, std::string_view text, std::span<const Range> stretches) const
{
    constexpr int neighbours = 2;
    Matcher matcher(*this, path, text);
    for (const Range stretch : withNeighbours(text, stretches, neighbours))
        matcher.read(stretch);
    return std::move(matcher.matches);
}

OccurrencesByTypo OccurrenceFinder::occurrencesIn(SourceOnDemand &source, std::span<const Range> stretches,
                                                  Occurrence::Access access) const
{
    const auto matches = matchesIn(source.path, source.text, stretches);
    if (matches.empty())
        return {};
    OccurrencesByTypo occurrences;
    OccurrenceReader reader(source.parsed(), access);
    for (const auto &[range, typo] : matches) {
        std::optional<Occurrence> occurrence = reader.read(range);
        if (!occurrence)
            continue;
        // A single edit cannot fix a typo that runs from one literal into the next.
        const std::string_view matched = range.in(source.text);
        const bool spansLiterals = matched.find_first_of("\"`") != npos
            || std::ranges::count(matched, '\'') > std::ranges::count(typo, '\'');
        if (spansLiterals)
            occurrence->access = Occurrence::Access::ReadOnly;
        occurrences[std::string(typo)].push_back(*std::move(occurrence));
    }
    for (std::vector<Occurrence> &some : std::views::values(occurrences))
        some.shrink_to_fit();
    return occurrences;
}

void OccurrenceFinder::addOccurrencesInData(std::string_view path, std::string_view data, Occurrence::Kind kind,
                                            OccurrencesByTypo &occurrences) const
{
    constexpr std::size_t reach = 200;
    // Random bytes spell a short word now and then.
    const std::size_t shortest = kind == Occurrence::Kind::Binary ? 5 : 0;
    for (const auto &[range, typo] : matchesIn({}, data, std::array{Range{0, data.size()}})) {
        if (typo.size() < shortest)
            continue;
        // The run of printable characters around the match takes the place of a line.
        const auto isInText = [](char c) { return c >= ' ' || !isAscii(c); };
        const std::size_t floor = range.begin - std::min(range.begin, reach);
        const std::string_view near = slice(data, floor, range.end + reach);
        const std::size_t begin = skipBack(near, range.begin - floor, isInText);
        const std::string_view text = slice(near, begin, skipForward(near, range.end - floor, isInText));
        const Range word{range.begin - floor - begin, range.end - floor - begin};
        SourceText source({}, text, SourceText::Depth::OwnLexersOnly);
        source.regions = {};
        Occurrence occurrence{.kind = kind,
                              .access = Occurrence::Access::ReadOnly,
                              .phrase = Phrase::around(source, word, {0, text.size()}),
                              .key = keyOfLetters(slugAround(text, word).in(text)),
                              .line = keyOfLetters(text)};
        occurrence.use.place = Place::ofFile(std::string(path));
        occurrence.use.language = &source.language;
        std::vector<Occurrence> &ofTypo = occurrences[std::string(typo)];
        if (ofTypo.empty() || ofTypo.back().line != occurrence.line)
            ofTypo.push_back(std::move(occurrence));
    }
}

} // namespace stet
