#include "engine/links/occurrence.h"

#include "engine/base/limits.h"
#include "engine/config/directives.h"
#include "engine/languages/datalexing.h"
#include "engine/languages/toolcomments.h"
#include "engine/links/literal.h"
#include "engine/links/testfiles.h"
#include "engine/spelling/notwords.h"
#include "engine/spelling/wordinline.h"
#include "engine/text/keyat.h"

namespace stet {

namespace {

using OccurrenceKind = Occurrence::Kind;

/// Stands for any neighbour, in the keys by which a part of a text is found.
constexpr WordKey anyWord = 1;

WordKey keyInCompany(WordKey before, WordKey word, WordKey after) { return keyOfPair(keyOfPair(before, word), after); }

/// One past what joins two string literals, if that begins here: `" + "`, or a line break between quotes.
std::size_t endOfJoint(std::string_view text, std::size_t begin)
{
    constexpr std::size_t longestJoint = 120;
    const std::string_view rest = slice(text, begin, begin + longestJoint);
    const std::size_t size = skipForward(rest, 0, [](char c) { return isSpace(c) || isOneOf(c, "\"'`+.\\"); });
    return std::ranges::count_if(rest.substr(0, size), [](char c) { return isOneOf(c, "\"'`"); }) == 2 ? begin + size
                                                                                                       : npos;
}

/// Where the typo ends if it begins here. Any short gap will do for one of its spaces, and so will a joint of literals.
std::size_t endOfTypo(std::string_view text, std::size_t begin, std::string_view typo)
{
    constexpr std::size_t longestGap = 4;
    std::size_t end = begin;
    for (const char c : typo) {
        if (c != ' ') {
            if (toLower(at(text, end++)) != c)
                return npos;
            continue;
        }
        if (const std::size_t joined = endOfJoint(text, end); joined != npos) {
            end = joined;
            continue;
        }
        const std::size_t gap = std::exchange(end, skipForward(text, end, [](char b) { return isOneOf(b, " -_"); }));
        if (end == gap || end - gap > longestGap)
            return npos;
    }
    return isLower(at(text, end)) ? npos : end;
}

/// Zero if none follows soon.
WordKey keyOfNextWord(std::string_view text, std::size_t from)
{
    constexpr std::size_t reach = 3 * maxWordLength;
    const std::string_view rest = slice(text, from, from + reach);
    WordKey key = 0;
    forEachWord(rest, [&](Range word) { key = key != 0 ? key : keyOf(withoutPatternEscape(rest, word).in(rest)); });
    return key;
}

/// `grep -q word`, `case $a in *word*)`, `go test -run TestWord`
bool isCommandsPattern(std::string_view before, std::string_view after)
{
    constexpr std::string_view filters = "-run -k -R --filter --tests --skip --deselect --grep";
    const auto isFilter = [&](std::string_view word) {
        return isAmong(word.substr(0, word.find('=')), filters) || containsAny(word, "_filter= -Dtest=");
    };
    return hasTokenAmong(before, "grep egrep") || anyPart(before, ' ', isFilter)
        || (before.ends_with(" *") && after.starts_with('*'));
}

/// `:start-after: text`, in reStructuredText and MyST.
bool isExcerptsMarker(std::string_view before)
{
    return startsWithAny(trimmed(before), ":start-after: :start-at: :end-before: :end-at:");
}

/// The key or option that a word is part of.
Range slugAround(std::string_view text, Range word)
{
    constexpr std::size_t reach = 200;
    const auto isInKey = [](char c) { return isNameChar(c) || c == '-'; };
    const std::size_t floor = word.begin - std::min(word.begin, reach);
    const std::string_view near = slice(text, floor, word.end + reach);
    return {floor + skipBack(near, word.begin - floor, isInKey), floor + skipForward(near, word.end - floor, isInKey)};
}

/// `@label` in a document, or `KEY: label` as all of a comment's line.
bool hasSigil(std::string_view text, Range slug, Region region)
{
    if (region != Region::Comment)
        return isOneOf(at(text, slug.begin - 1), "@#$%&") && isOneOf(at(text, slug.begin - 2), " ([{");
    const bool endsLine
        = !isWordByte(at(text, skipForward(text, slug.end, isBlank))) && !isOneOf(at(text, slug.end), ".,:");
    const std::size_t colon = skipBack(text, slug.begin, isBlank) - 1;
    const std::size_t key
        = skipBack(text, std::min(colon, slug.begin), [](char c) { return isNameChar(c) || c == '-'; });
    return endsLine && at(text, colon) == ':' && !isWordByte(at(text, skipBack(text, key, isBlank) - 1));
}

bool hasNoWordBeside(std::string_view text, Range slug)
{
    const char before = at(text, skipBack(text, slug.begin, isSpace) - 1);
    const char after = at(text, skipForward(text, slug.end, isBlank));
    return !isWordByte(before) && before != ',' && !isWordByte(after) && !isOneOf(after, ".,!?");
}

/// What the places of one file have in common.
class OccurrenceReader {
public:
    OccurrenceReader(const ParsedText &source, Occurrence::Access access)
        : m_source(source)
        , m_access(access)
        , m_startOfTests(startOfTests(source))
        , m_directives(source.text)
        , m_places(source.path, source.text)
    {
    }

    std::optional<Occurrence> read(Range range)
    {
        const Region region = m_source.regions.at(range.begin);
        Occurrence occurrence{.access = m_access, .isInTest = range.begin >= m_startOfTests};
        const std::string_view text = m_source.text;
        const Range near = lineAround(text, range.begin, WordInLine::reach);
        const std::string_view before = slice(text, near.begin, range.begin);
        const bool isRemark
            = region == Region::Comment || region == Region::Prose || m_source.language.form == Language::Form::Manual;
        occurrence.isSought = !isRemark && isCommandsPattern(before, slice(text, range.end, near.end));
        // The highlighter takes the output that a test expects for code as often as not.
        const bool isCode = region == Region::Code && !(occurrence.isInTest && m_source.language.needsHighlighter);
        const Range slug = slugAround(text, range);
        occurrence.key = keyOfLetters(slug.in(text));
        const bool isName = isCode && !occurrence.isSought && !holdsRecords(m_source.path);
        if (isName && !m_source.language.needsHighlighter)
            return inCode(std::move(occurrence), range);
        const Range line = lineAround(text, range.begin, maxLineLength);
        if (line.size() >= maxLineLength)
            occurrence.access = Occurrence::Access::Fixed;
        Range bounds = occurrence.isSought && region != Region::String ? range : line;
        if (std::optional<Reference> reference = isCode ? std::nullopt : referenceAround(m_source, range))
            occurrence.reference = std::make_shared<Reference>(*std::move(reference));
        if (isCode)
            occurrence.kind = isName ? OccurrenceKind::Foreign : OccurrenceKind::Key;
        else if (occurrence.reference)
            occurrence.kind = OccurrenceKind::Reference;
        else if (region == Region::String)
            occurrence.kind = kindOfString(range, bounds, occurrence);
        else
            occurrence.kind
                = isExcerptsMarker(before) ? OccurrenceKind::Marker : kindOfText(range, region, occurrence.isInTest);
        // A link may point at a text by its words.
        if (before.contains(":~:text=")) {
            occurrence.kind = OccurrenceKind::Expected;
            occurrence.access = Occurrence::Access::Fixed;
            bounds.begin = near.begin + before.rfind('=');
        }
        if (occurrence.kind == OccurrenceKind::Expected && region == Region::Comment)
            bounds.begin = pastLabel({line.begin, range.begin});
        if (occurrence.kind == OccurrenceKind::Marker)
            bounds.begin = findOrEnd(text, ": ", near.begin);
        occurrence.isHeading = region == Region::Prose && isHeading(text, near);
        occurrence.phrase = Phrase::around(m_source, range, bounds);
        if (region == Region::Comment || region == Region::Prose)
            occurrence.title = titleKeyOf(m_source, range);
        occurrence.line = keyOfLetters(lineAround(text, range.begin, lineReach).in(text));
        occurrence.hasSigil = region != Region::String && hasSigil(text, slug, region);
        occurrence.isLabel
            = !occurrence.isHeading && region != Region::String && (occurrence.hasSigil || hasNoWordBeside(text, slug));
        const bool isFreeText = occurrence.kind == OccurrenceKind::Remark || region == Region::Prose;
        occurrence.apostropheWouldEndText = region == Region::String ? occurrence.apostropheWouldEndText : !isFreeText;
        occurrence.isInColumn
            = occurrence.kind == OccurrenceKind::Expected && isInColumn(slice(text, range.end, line.end));
        occurrence.use.offset = range.begin;
        occurrence.use.role = Role::Mention;
        // The line of a minified file is too huge to keep.
        occurrence.use.place = occurrence.access == Occurrence::Access::Fixed ? m_places.citationAt(range.begin)
                                                                              : m_places.placeAt(range.begin);
        occurrence.use.language = &m_source.language;
        occurrence.use.context = occurrence.kind == OccurrenceKind::Expected ? Context::String : contextOf(region);
        occurrence.use.text = range.in(text);
        occurrence.use.separator = occurrence.reference ? occurrence.reference->separator : '\0';
        if (m_directives.ignores(range.begin, occurrence.use.text, tokenAround(text, range).in(text)))
            occurrence.access = Occurrence::Access::Fixed;
        return occurrence;
    }

private:
    static constexpr std::size_t lineReach = 1000;

    std::optional<Occurrence> inCode(Occurrence occurrence, Range range)
    {
        if (!m_namesInCode.insert(keyOfPair(occurrence.key, keyOf(range.in(m_source.text)))).second)
            return std::nullopt;
        occurrence.kind = OccurrenceKind::Code;
        occurrence.access = Occurrence::Access::Fixed;
        occurrence.use.place = m_places.citationAt(range.begin);
        occurrence.use.language = &m_source.language;
        return occurrence;
    }

    static bool isInColumn(std::string_view rest)
    {
        return trimmed(rest).contains("  ") || trimmed(rest).ends_with('|') || rest.starts_with("  ");
    }

    /// What `CHECK:` or `Output:` introduces is the text that is expected.
    std::size_t pastLabel(Range before) const
    {
        const std::size_t colon = before.in(m_source.text).find(':');
        return colon == npos || m_source.regions.at(before.begin + colon) != Region::Comment ? before.begin
                                                                                             : before.begin + colon + 1;
    }

    OccurrenceKind kindOfString(Range range, Range &bounds, Occurrence &occurrence) const
    {
        using enum Literal::Purpose;
        const Literal literal = Literal::at(m_source, range.begin);
        occurrence.apostropheWouldEndText = !literal.takesApostrophe;
        if (isFixture(m_source.path))
            return OccurrenceKind::Expected;
        bounds = literal.range;
        occurrence.isResult = literal.isReturned;
        occurrence.isSought
            = occurrence.isSought || literal.isSearchedFor || (occurrence.isInTest && literal.mayBeExpected);
        switch (literal.purpose) {
        case Shown:
            return OccurrenceKind::Shown;
        case Matched:
            return OccurrenceKind::Matched;
        case Key:
            return OccurrenceKind::Key;
        case Program:
            return OccurrenceKind::Program;
        case Translated:
            return OccurrenceKind::Translated;
        case Unknown:
            break;
        }
        return OccurrenceKind::Text;
    }

    OccurrenceKind kindOfText(Range range, Region region, bool isInTest) const
    {
        if (m_isCatalogue && region != Region::Comment)
            return OccurrenceKind::Catalogue;
        if (region == Region::Comment) {
            if (isFixture(m_source.path) || isReadByTool(m_source, range.begin))
                return OccurrenceKind::Expected;
            return isInCodeExample(m_source.text, m_source.regions, range.begin) ? OccurrenceKind::Quoted
                                                                                 : OccurrenceKind::Remark;
        }
        if (m_source.language.holdsExpectations)
            return region == Region::Prose ? OccurrenceKind::Remark : OccurrenceKind::Expected;
        const bool isManual = m_source.language.form == Language::Form::Manual;
        if (isFixture(m_source.path) || (isInTest && !isManual))
            return OccurrenceKind::Expected;
        if (region == Region::Prose)
            return isManual ? OccurrenceKind::Remark : OccurrenceKind::Shown;
        if (region == Region::Setting)
            return isDescription(m_source, range.begin) ? OccurrenceKind::Shown : OccurrenceKind::Setting;
        return region == Region::Verbatim ? OccurrenceKind::Quoted : OccurrenceKind::Setting;
    }

    const ParsedText &m_source;
    Occurrence::Access m_access;
    std::size_t m_startOfTests;
    Directives m_directives;
    PlaceMaker m_places;
    std::set<WordKey> m_namesInCode;
    bool m_isCatalogue = m_source.language.kinds.starts_with("po ") || isQtCatalogue(m_source.path, m_source.text);
};

} // namespace

Neighbours neighboursOf(const Finding &finding)
{
    const std::string_view line = finding.place.line->text;
    Neighbours neighbours;
    std::size_t countAfter = 0;
    forEachWord(line, [&](Range found) {
        const Range word = withoutPatternEscape(line, found);
        // The first pass does not note which files hold a longer one.
        const WordKey key = word.size() < maxWordLength ? keyAt(line, word) : 0;
        if (word.end <= finding.place.start)
            neighbours.before = {key, neighbours.before[0]};
        else if (word.begin > finding.place.start && countAfter < neighbours.after.size())
            neighbours.after[countAfter++] = key;
    });
    return neighbours;
}

std::optional<OccurrenceFinder::Probe> OccurrenceFinder::Probe::of(const Finding &finding)
{
    Probe probe{lowered(finding.typo)};
    if (finding.kind != Mistake::Sentence && finding.kind != Mistake::StaleName)
        return probe;
    const std::string_view line = finding.place.line->text;
    const auto [before, after] = neighboursOf(finding);
    probe.before = before[0];
    probe.after = after[0];
    const int neighbours = int(probe.before != 0) + int(probe.after != 0);
    // A test may repeat any part of a message, but of a comment only a whole phrase counts.
    if (finding.context == Context::String)
        probe.reach = Reach::AlsoInPart;
    else if (probe.firstWord() != probe.typo)
        probe.beyond = keyOfNextWord(line, finding.place.start + finding.typo.size());
    if (neighbours == 1 || finding.context == Context::Comment)
        probe.further = probe.after != 0 ? after[1] : before[1];
    const bool isTooCommon
        = neighbours == 0 || (neighbours == 1 && probe.further == 0 && finding.context == Context::Comment);
    return isTooCommon ? std::nullopt : std::optional(probe);
}

OccurrenceFinder::OccurrenceFinder(const Probes &probes)
    : m_firstWords(256 * probes.size())
    , m_companies(256 * probes.size())
{
    std::set<std::pair<WordKey, std::pair<std::string_view, WordKey>>> entries;
    for (const Probe &probe : probes) {
        const auto &[typo, before, after, further, beyond, reach] = probe;
        const WordKey first = keyOf(probe.firstWord());
        m_firstWords.add(first);
        const auto add
            = [&](WordKey left, WordKey right) { entries.insert({keyInCompany(left, first, right), {typo, beyond}}); };
        if (reach == Probe::Reach::AloneInTests)
            add(anyWord, anyWord);
        else if (further == 0)
            add(before, after);
        else if (after == 0)
            add(keyOfPair(further, before), 0);
        else
            add(before, keyOfPair(after, further));
        if (reach == Probe::Reach::AlsoInPart && before != 0)
            add(before, anyWord);
        if (reach == Probe::Reach::AlsoInPart && after != 0)
            add(anyWord, after);
    }
    for (const WordKey company : std::views::keys(entries))
        m_companies.add(company);
    m_typos.insert(entries.begin(), entries.end());
}

std::size_t OccurrenceFinder::startOfGluedTypo(std::string_view text, Range word) const
{
    const auto isTypo = [&](std::size_t begin) {
        const WordKey key = keyAt(text, {begin, word.end});
        return m_firstWords.contains(key) && m_typos.contains(keyInCompany(0, key, 0));
    };
    if (word.size() >= maxWordLength || isTypo(word.begin))
        return npos;
    for (std::size_t begin = word.begin + 1; begin + shortestGluedTypo <= word.end; ++begin) {
        if (isTypo(begin))
            return begin;
    }
    return npos;
}

std::vector<std::pair<Range, std::string_view>>
OccurrenceFinder::matchesIn(std::string_view path, std::string_view text, std::span<const Range> stretches) const
{
    const bool isTest = isTestFile(path) || isFixture(path);
    std::vector<std::pair<Range, std::string_view>> matches;
    // The word that is looked up stands in the middle.
    WordKey first = 0, before = 0, key = 0, after = 0, last = 0;
    Range current, next, nextButOne;
    const auto lookUp = [&](WordKey left, WordKey right) {
        const WordKey company = keyInCompany(left, key, right);
        if (!m_companies.contains(company))
            return;
        for (auto [entry, end] = m_typos.equal_range(company); entry != end; ++entry) {
            const auto &[typo, beyond] = entry->second;
            const std::size_t typoEnd = endOfTypo(text, current.begin, typo);
            if (typoEnd == npos || (beyond != 0 && beyond != keyOfNextWord(text, typoEnd)))
                continue;
            const std::pair<Range, std::string_view> match{{current.begin, typoEnd}, typo};
            const auto isHere = [&](const auto &other) { return other.first.begin == current.begin; };
            if (!std::ranges::contains(matches | std::views::reverse | std::views::take_while(isHere), match))
                matches.push_back(match);
        }
    };
    const auto lookUpInEachCompany = [&] {
        for (const auto &[left, right] : {std::pair<WordKey, WordKey>{0, 0},
                                          {before, after},
                                          {before, 0},
                                          {0, after},
                                          {keyOfPair(first, before), 0},
                                          {0, keyOfPair(after, last)},
                                          {before, keyOfPair(after, last)}})
            lookUp(left, right);
        // Outside tests, a part counts only where a string or a pattern ends with it, or begins with it.
        if (isTest || isOneOf(at(text, current.end), "\"'`/$"))
            lookUp(before, anyWord);
        if (isTest || isOneOf(at(text, current.begin - 1), "\"'`/^"))
            lookUp(anyWord, after);
        if (!isTest)
            return;
        // A stem may be a common word.
        const bool isAlone
            = isOneOf(at(text, current.begin - 1), "\"'/*] ") && isOneOf(at(text, current.end), "\"'/*.[\\");
        if (isAlone || at(text, current.end - 1) == 's')
            lookUp(anyWord, anyWord);
    };
    const auto advance = [&](Range word, WordKey keyOfWord) {
        first = before;
        before = key;
        key = after;
        after = last;
        last = keyOfWord;
        current = next;
        next = nextButOne;
        nextButOne = word;
        if (m_firstWords.contains(key)) [[unlikely]]
            lookUpInEachCompany();
    };
    const bool isOutput = isFixture(path);
    constexpr int neighbours = 2;
    for (const Range stretch : withNeighbours(text, stretches, neighbours)) {
        forEachWord(stretch.in(text), [&](Range found) {
            Range word = withoutPatternEscape(text, {stretch.begin + found.begin, stretch.begin + found.end});
            // The `\s` of `one\s+two` is a space.
            if (word.size() == 1 && isTest && slice(text, word.begin - 1, word.end) == "\\s")
                return;
            if (const std::size_t start = isOutput ? startOfGluedTypo(text, word) : npos; start != npos) {
                advance({}, 0);
                word.begin = start;
            }
            advance(word, keyAt(text, word));
        });
        advance({}, 0);
        advance({}, 0);
    }
    return matches;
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
        // No one edit can fix what two literals share.
        if (range.in(source.text).find_first_of("\"`") != npos
            || std::ranges::count(range.in(source.text), '\'') > std::ranges::count(typo, '\''))
            occurrence->access = Occurrence::Access::Fixed;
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
    // Any bytes spell a short word now and then.
    const std::size_t shortest = kind == Occurrence::Kind::Binary ? 5 : 0;
    for (const auto &[range, typo] : matchesIn({}, data, std::array{Range{0, data.size()}})) {
        if (typo.size() < shortest)
            continue;
        const auto isInText = [](char c) { return c >= ' ' || !isAscii(c); };
        const std::size_t floor = range.begin - std::min(range.begin, reach);
        const std::string_view near = slice(data, floor, range.end + reach);
        const std::size_t begin = skipBack(near, range.begin - floor, isInText);
        const std::string_view text = slice(near, begin, skipForward(near, range.end - floor, isInText));
        const Range word{range.begin - floor - begin, range.end - floor - begin};
        SourceText source({}, text, SourceText::Depth::OwnLexersOnly);
        source.regions = {};
        Occurrence occurrence{.kind = kind,
                              .access = Occurrence::Access::Fixed,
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
