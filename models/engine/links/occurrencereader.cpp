#include "engine/links/occurrencereader.h"

#include "engine/base/limits.h"
#include "engine/languages/datalexing.h"
#include "engine/languages/tokens.h"
#include "engine/languages/toolcomments.h"
#include "engine/links/literal.h"
#include "engine/links/testfiles.h"
#include "engine/spelling/notwords.h"
#include "engine/spelling/wordinline.h"

namespace stet {

namespace {

using OccurrenceKind = Occurrence::Kind;

/// Whether a word between these two parts of its line is a pattern in a command, as in `grep -q word`,
/// `case $a in *word*)` or `go test -run TestWord`.
bool isPatternOfCommand(std::string_view before, std::string_view after)
{
    // The options by which test runners select tests.
    constexpr std::string_view filters = "-run -k -R --filter --tests --skip --deselect --grep";
    const auto isFilter = [&](std::string_view word) {
        return isAmong(word.substr(0, word.find('=')), filters) || containsAny(word, "_filter= -Dtest=");
    };
    return hasTokenAmong(before, "grep egrep") || anyPart(before, ' ', isFilter)
        || (before.ends_with(" *") && after.starts_with('*'));
}

/// Whether the line is an option such as `:start-after: text`, by which reStructuredText and MyST include an excerpt.
bool isExcerptMarker(std::string_view before)
{
    return startsWithAny(trimmed(before), ":start-after: :start-at: :end-before: :end-at:");
}

/// Whether the slug is marked as a label: `@label` in a document, or `KEY: label` as all of a comment's line.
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

/// Takes the rest of a line, and says whether that is lined up in columns by spaces or bars.
bool isFollowedByColumn(std::string_view rest)
{
    return trimmed(rest).contains("  ") || trimmed(rest).ends_with('|') || rest.starts_with("  ");
}

} // namespace

Range slugAround(std::string_view text, Range word)
{
    constexpr std::size_t reach = 200;
    const auto isInKey = [](char c) { return isNameChar(c) || c == '-'; };
    const std::size_t floor = word.begin - std::min(word.begin, reach);
    const std::string_view near = slice(text, floor, word.end + reach);
    return {floor + skipBack(near, word.begin - floor, isInKey), floor + skipForward(near, word.end - floor, isInKey)};
}

OccurrenceReader::OccurrenceReader(const ParsedText &source, Occurrence::Access access)
    : m_source(source)
    , m_access(access)
    , m_startOfTests(startOfTests(source))
    , m_directives(source.text)
    , m_places(source.path, source.text)
    , m_isCatalogue(source.language.kinds.starts_with("po ") || isQtCatalogue(source.path, source.text))
{
}

std::optional<Occurrence> OccurrenceReader::read(Range range)
{
    const Region region = m_source.regions.at(range.begin);
    Occurrence occurrence{.access = m_access, .isInTest = range.begin >= m_startOfTests};
    const std::string_view text = m_source.text;
    const Range near = lineAround(text, range.begin, WordInLine::reach);
    const std::string_view before = slice(text, near.begin, range.begin);
    const bool isRemark
        = region == Region::Comment || region == Region::Prose || m_source.language.form == Language::Form::Manual;
    occurrence.isSought = !isRemark && isPatternOfCommand(before, slice(text, range.end, near.end));
    // The highlighter takes the output that a test expects for code as often as not.
    const bool isCode = region == Region::Code && !(occurrence.isInTest && m_source.language.needsHighlighter);
    const Range slug = slugAround(text, range);
    occurrence.key = keyOfLetters(slug.in(text));
    const bool isName = isCode && !occurrence.isSought && !holdsRecords(m_source.path);
    if (isName && !m_source.language.needsHighlighter)
        return inCode(std::move(occurrence), range);

    const Range line = lineAround(text, range.begin, maxLineLength);
    if (line.size() >= maxLineLength)
        occurrence.access = Occurrence::Access::ReadOnly;
    // The stretch of text that the occurrence's phrase is read from.
    Range bounds = occurrence.isSought && region != Region::String ? range : line;
    if (!isCode) {
        if (std::optional<Reference> reference = referenceAround(m_source, range))
            occurrence.reference = std::make_shared<Reference>(*std::move(reference));
    }
    if (isCode)
        occurrence.kind = isName ? OccurrenceKind::Foreign : OccurrenceKind::Key;
    else if (occurrence.reference)
        occurrence.kind = OccurrenceKind::Reference;
    else if (region == Region::String)
        occurrence.kind = kindOfString(range, bounds, occurrence);
    else if (isExcerptMarker(before))
        occurrence.kind = OccurrenceKind::Marker;
    else
        occurrence.kind = kindOfText(range, region, occurrence.isInTest);
    // A URL with a text fragment points at a text by its words.
    if (before.contains(":~:text=")) {
        occurrence.kind = OccurrenceKind::Expected;
        occurrence.access = Occurrence::Access::ReadOnly;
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
    constexpr std::size_t lineReach = 1000;
    occurrence.line = keyOfLetters(lineAround(text, range.begin, lineReach).in(text));
    if (region != Region::String) {
        occurrence.hasSigil = hasSigil(text, slug, region);
        occurrence.isLabel = !occurrence.isHeading && (occurrence.hasSigil || hasNoWordBeside(text, slug));
        const bool isFreeText = occurrence.kind == OccurrenceKind::Remark || region == Region::Prose;
        occurrence.apostropheWouldEndText = !isFreeText;
    }
    occurrence.isInColumn
        = occurrence.kind == OccurrenceKind::Expected && isFollowedByColumn(slice(text, range.end, line.end));
    occurrence.use = useOf(occurrence, range, region);
    if (m_directives.ignores(range.begin, occurrence.use.text, tokenAround(text, range).in(text)))
        occurrence.access = Occurrence::Access::ReadOnly;
    return occurrence;
}

Use OccurrenceReader::useOf(const Occurrence &occurrence, Range range, Region region)
{
    Use use;
    use.offset = range.begin;
    use.role = Role::Mention;
    // A read-only place needs no copy of its line, which is huge in a minified file.
    const bool isReadOnly = occurrence.access == Occurrence::Access::ReadOnly;
    use.place = isReadOnly ? m_places.citationAt(range.begin) : m_places.placeAt(range.begin);
    use.language = &m_source.language;
    use.context = occurrence.kind == OccurrenceKind::Expected ? Context::String : contextOf(region);
    use.text = range.in(m_source.text);
    use.separator = occurrence.reference ? occurrence.reference->separator : '\0';
    return use;
}

std::optional<Occurrence> OccurrenceReader::inCode(Occurrence occurrence, Range range)
{
    if (!m_namesInCode.insert(keyOfPair(occurrence.key, keyOf(range.in(m_source.text)))).second)
        return std::nullopt;
    occurrence.kind = OccurrenceKind::Code;
    occurrence.access = Occurrence::Access::ReadOnly;
    occurrence.use.place = m_places.citationAt(range.begin);
    occurrence.use.language = &m_source.language;
    return occurrence;
}

std::size_t OccurrenceReader::pastLabel(Range before) const
{
    const std::size_t colon = before.in(m_source.text).find(':');
    const bool hasLabel = colon != npos && m_source.regions.at(before.begin + colon) == Region::Comment;
    return hasLabel ? before.begin + colon + 1 : before.begin;
}

OccurrenceKind OccurrenceReader::kindOfString(Range range, Range &bounds, Occurrence &occurrence) const
{
    using enum Literal::Purpose;
    const Literal literal = Literal::at(m_source, range.begin);
    occurrence.apostropheWouldEndText = !literal.takesApostrophe;
    if (isFixture(m_source.path))
        return OccurrenceKind::Expected;
    bounds = literal.range;
    occurrence.isReturned = literal.isReturned;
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

OccurrenceKind OccurrenceReader::kindOfText(Range range, Region region, bool isInTest) const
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

} // namespace stet
