#include "engine/links/risks.h"

#include "engine/languages/tokens.h"
#include "engine/languages/toolcomments.h"
#include "engine/links/anchors.h"
#include "engine/links/codeintext.h"
#include "engine/links/literal.h"
#include "engine/links/placewarnings.h"
#include "engine/links/testfiles.h"
#include "engine/spelling/notwords.h"
#include "engine/spelling/people.h"
#include "engine/syntax/valueflow.h"
#include "engine/text/paths.h"

#include <charconv>

namespace stet {

namespace {

constexpr WarningKind forbiddenWordKind{
    "forbidden-word", QT_TRANSLATE_NOOP("Warning", "The project forbids this word and names no replacement.")};
constexpr WarningKind notAWordKind{
    "not-a-word",
    QT_TRANSLATE_NOOP("Warning", "This looks like part of an address, a hash, code or another language.")};
constexpr WarningKind toolCommentKind{
    "tool-comment",
    QT_TRANSLATE_NOOP("Warning", "A tool reads this comment, as expected output, a directive or a grammar.")};
constexpr WarningKind programKind{"program",
                                  QT_TRANSLATE_NOOP("Warning", "This string holds a query, a command or other code.")};
constexpr WarningKind settingKind{
    "setting", QT_TRANSLATE_NOOP("Warning", "A configuration key or value: programs may expect this spelling.")};
constexpr WarningKind unknownFormatKind{
    "unknown-format",
    QT_TRANSLATE_NOOP("Warning", "Stet does not know this file's format, so a program may read this text.")};

constexpr WarningKind looksLikeNameKind{
    "looks-like-name",
    QT_TRANSLATE_NOOP("Warning", "This is written as code, and may be a name that is spelled so elsewhere.")};
constexpr WarningKind properNameKind{"proper-name",
                                     QT_TRANSLATE_NOOP("Warning", "This may be the name of a person or a product.")};
constexpr WarningKind keyKind{
    "key", QT_TRANSLATE_NOOP("Warning", "This string looks like a key, which other code or stored data may expect.")};
constexpr WarningKind quotedKind{"quoted",
                                 QT_TRANSLATE_NOOP("Warning", "The word is quoted, so it may be meant as it stands.")};
constexpr WarningKind pathKind{"path", QT_TRANSLATE_NOOP("Warning", "This may be part of a path.")};
constexpr WarningKind linkLabelKind{"link-label",
                                    QT_TRANSLATE_NOOP("Warning", "This text looks up the link that %1 defines.")};
constexpr WarningKind docLinkKind{
    "doc-link", QT_TRANSLATE_NOOP("Warning", "In a doc comment, a word in brackets links to the name that it spells.")};

constexpr WarningKind tableLayoutKind{"table-layout",
                                      QT_TRANSLATE_NOOP("Warning", "The table's columns would no longer line up.")};

constexpr WarningKind countedKind{
    "counted", QT_TRANSLATE_NOOP("Warning", "The number beside this string may be its length, which would change.")};

/// Whether a number beside the string is its length, with or without a final zero byte: `write(1, "text", 4)`,
/// `char a[5] = "text"`.
bool isBesideItsLength(std::string_view text, Range literal)
{
    constexpr std::size_t longestCounted = 1000;
    const std::string_view content = literal.in(text).substr(0, longestCounted);
    // The two quotes do not count, and an escape is one byte.
    const auto length = std::ssize(content) - 2 - std::ranges::count(content, '\\');
    const auto isLengthAt = [&](std::size_t begin) {
        std::ptrdiff_t number = 0;
        const std::string_view digits = slice(text, begin, skipForward(text, begin, isDigit));
        std::from_chars(digits.begin(), digits.end(), number);
        return number == length || number == length + 1;
    };
    const std::string_view before
        = text.substr(0, skipBack(text, literal.begin, [](char c) { return isOneOf(c, " ="); }));
    return (at(text, literal.end) == ',' && isLengthAt(skipForward(text, literal.end + 1, isSpace)))
        || (before.ends_with(']') && isLengthAt(skipBack(text, before.size() - 1, isDigit)));
}

/// Whether a change of the word's length would break a table of reStructuredText: it is in a grid of bars, or before
/// the last column of a table whose columns a line such as `=== ===` marks.
bool isInDrawnColumn(std::string_view text, Range word)
{
    constexpr int mostRows = 200;
    Range line = lineAround(text, word.begin, WordInLine::reach);
    const std::size_t column = word.begin - line.begin;
    if (trimmed(line.in(text)).starts_with('|') && trimmed(line.in(text)).ends_with('|'))
        return true;
    for (int row = 0; row < mostRows && line.begin > 0; ++row) {
        const bool isAboveBlankLine = trimmed(line.in(text)).empty();
        line = lineAround(text, line.begin - 1, WordInLine::reach);
        const std::string_view above = trimmed(line.in(text));
        if (above.starts_with('=') && above.find_first_not_of("= ") == npos)
            return above.contains(' ') && !isAboveBlankLine && column < line.in(text).rfind(" =");
    }
    return false;
}

/// Whether the word is inside a quotation of a few words, such as another program's message.
bool isInShortQuotation(const SourceText &source, Range word)
{
    constexpr std::ptrdiff_t mostSpaces = 4;
    const Range line = lineAround(source.text, word.begin, WordInLine::reach);
    const Range region = source.regions.rangeAt(word.begin);
    const std::string_view before = slice(source.text, std::max(line.begin, region.begin), word.begin);
    const std::string_view after = slice(source.text, word.end, std::min(line.end, region.end));
    return std::ranges::any_of(std::array{std::pair{"\"", "\""}, std::pair{"“", "”"}}, [&](const auto &marks) {
        const std::size_t open = before.rfind(marks.first);
        const std::size_t close = after.find(marks.second);
        if (open == npos || close == npos || !isOneOf(at(before, open - 1), " \n(") || isBlank(at(after, close - 1)))
            return false;
        const auto spaces
            = std::ranges::count(before.substr(open), ' ') + std::ranges::count(after.substr(0, close), ' ');
        return spaces <= mostSpaces;
    });
}

/// What a file has within this many bytes of a word is on the same topic.
constexpr std::size_t reachOfTopic = 20000;

std::string_view textNear(std::string_view text, Range word)
{
    return slice(text, word.begin - std::min(word.begin, reachOfTopic), word.end + reachOfTopic);
}

/// Whether a long word has its correction nearby, which shows that it is a typo and not a proper name. A short name is
/// often one letter away from a common word by chance, but a long one seldom is from a word of the same topic.
bool isNearItsCorrection(std::string_view text, Range word, const Finding &finding)
{
    constexpr std::size_t shortest = 8;
    const std::string &correction = finding.suggestions[0];
    return finding.typo.size() >= shortest && !finding.typo.contains(correction)
        && (textNear(text, word).contains(correction) || textNear(text, word).contains(lowered(correction)));
}

/// Whether the word stands beside a slash, as in `owner/name`, and so may name a folder or a repository. It is taken
/// for a plain typo if its line has the corrected word, or the text nearby has the corrected path.
bool mayBeInPath(std::string_view text, Range word, const Finding &finding, const WordInLine &place)
{
    const auto joinsWords = [&](char mark, char beyond) { return mark == '/' && isNameChar(beyond); };
    if (!joinsWords(place.beforeToken(), place.beforeToken(2)) && !joinsWords(place.afterToken(), place.afterToken(2)))
        return false;
    const auto isInPair = [](char c) { return isNameChar(c) || c == '/'; };
    const std::string token
        = std::string(finding.token).replace(finding.startInToken, finding.typo.size(), finding.suggestions[0]);
    const std::string_view before
        = slice(place.line, skipBack(place.line, place.token.begin, isInPair), place.token.begin);
    const std::string_view after
        = slice(place.line, place.token.end, skipForward(place.line, place.token.end, isInPair));
    return !hasTokenAmong(place.line, token)
        && !textNear(text, word).contains(std::string(before).append(token).append(after));
}

/// The text in brackets around the word, if no `(address)` follows it. Markdown looks such a link up by that text.
std::string_view labelAround(const WordInLine &place)
{
    const std::size_t open = place.line.find_last_of("[]", place.word.begin);
    const std::size_t close = place.line.find(']', place.word.end);
    const bool isLabel = at(place.line, open) == '[' && close != npos && at(place.line, close + 1) != '(';
    return isLabel ? slice(place.line, open + 1, close) : "";
}

/// The offsets of the definitions `[label]: address`, by the label in lower case.
std::unordered_map<std::string, std::size_t> linkLabelsIn(std::string_view text)
{
    std::unordered_map<std::string, std::size_t> labels;
    forEachLine(text, [&](Range range) {
        const std::string_view line = trimmed(range.in(text));
        if (line.starts_with('[') && line.contains("]:"))
            labels.emplace(lowered(slice(line, 1, line.find("]:"))), range.begin);
    });
    return labels;
}

/// Whether the document uses title case, with a capital on each long word of a heading. Such headings have to outnumber
/// the others by two, since a single one may only hold a name.
bool capitalisesTitles(const SourceText &source)
{
    int majority = 0;
    forEachLine(source.text, [&](Range range) {
        if (range.size() == 0 || source.regions.at(range.end - 1) != Region::Prose || !isHeading(source.text, range))
            return;
        const std::vector<std::string_view> words = split(range.in(source.text), ' ');
        const auto isWord = [](std::string_view word) { return isLetter(word[0]); };
        const auto isLong = [](std::string_view word) { return word.size() > 4; };
        const auto isCapitalised = [](std::string_view word) { return isUpper(word[0]); };
        // The first word has a capital in any style.
        auto later = words | std::views::filter(isWord) | std::views::drop(1) | std::views::filter(isLong);
        if (!later.empty())
            majority += std::ranges::all_of(later, isCapitalised) ? 1 : -1;
    });
    return majority >= 2;
}

bool addsApostrophe(const Finding &finding)
{
    return finding.suggestions[0].contains('\'') && !finding.typo.contains('\'');
}

} // namespace

Risks::Risks(const ParsedText &source, const Lexicon &lexicon)
    : m_source(source)
    , m_lexicon(lexicon)
    , m_startOfTests(startOfTests(source))
    , m_isFixture(isFixture(source.path))
{
}

void Risks::noteUse(Range word, Region region)
{
    if (region == Region::Code)
        m_namesInCode.emplace(tokenAround(m_source.text, word).in(m_source.text), word.begin);
}

Place Risks::lineOf(std::size_t offset) const
{
    if (!m_lines)
        m_lines.emplace(m_source.text);
    return Place::ofLine(std::string(m_source.path), m_lines->lineAt(offset));
}

std::size_t Risks::readerOfDocstring(Range word) const
{
    constexpr std::size_t mostPlaces = 20;
    if (!m_source.hasGrammar() || m_source.language.hasExactLexer)
        return npos;
    const SyntaxNode *docstring = m_source.nodeAt(word.begin).within(Capture::String);
    if (!docstring || docstring->within(Capture::Body))
        return npos;
    // Passing the whole text to a function does not count. That either shows it, or parses options from it, which
    // isReadByTool recognises.
    const std::span<const std::size_t> places = m_source.placesOf("__doc__");
    for (const std::size_t offset : places.first(std::min(places.size(), mostPlaces))) {
        const ValueFlow value = valueFlowAt(m_source, offset);
        const Literal::Purpose purpose = Literal::at(m_source, offset).purpose;
        const bool isTakenApart = !value.consumers.empty() && value.consumers[0].kind == Consumer::Kind::Receiver;
        if (purpose == Literal::Purpose::Matched || (isTakenApart && purpose != Literal::Purpose::Shown))
            return offset;
    }
    return npos;
}

bool Risks::isInTitleCase(Range word) const
{
    const Range line = lineAround(m_source.text, word.begin, WordInLine::reach);
    const bool isEntryOfContents = slice(m_source.text, word.end, line.end).contains("](#");
    if (m_source.language.form != Language::Form::Manual || (!isHeading(m_source.text, line) && !isEntryOfContents))
        return false;
    if (!m_capitalisesTitles)
        m_capitalisesTitles = capitalisesTitles(m_source);
    return *m_capitalisesTitles;
}

Warning Risks::whyLinkLabel(const WordInLine &place) const
{
    const std::string_view label = labelAround(place);
    // A comment that begins with `[TODO]` links to nothing, unless it is a doc comment.
    const bool isTag = std::ranges::all_of(label, isUpper) && withoutCommentMarks(place.upToToken()).starts_with('[')
        && !place.line.contains("///") && !place.line.contains("//!");
    if (!label.empty() && place.region == Region::Comment && !label.contains(' ') && !isTag)
        return docLinkKind;
    if (label.empty() || !m_source.language.hasReferenceLinks)
        return {};
    if (!m_linkLabels)
        m_linkLabels = linkLabelsIn(m_source.text);
    const auto definition = m_linkLabels->find(lowered(label));
    return definition == m_linkLabels->end() ? Warning() : Warning(linkLabelKind, lineOf(definition->second));
}

Warning Risks::warningFor(const Finding &finding, Range word, const Usage &usage) const
{
    const Region region = m_source.regions.at(word.end - 1);
    const WordInLine place(m_source.text, word, region);
    if (finding.suggestions.empty())
        return Warning(forbiddenWordKind);
    if (!usage.isEnglishWord())
        return Warning(notAWordKind);
    if (Warning warning = whyReadByProgram(finding, place, word); !warning.isEmpty())
        return warning;
    // A link to a catalogue or a test may clear these two later, so they must not hide the warnings below.
    Warning ofString = region == Region::String ? warningInString(finding, word) : Warning();
    const bool mayBeCleared = ofString.is(translatableKind) || ofString.is(unknownReaderKind);
    if (!ofString.isEmpty() && !mayBeCleared)
        return ofString;
    if (Warning warning = whyName(finding, place, word, usage); !warning.isEmpty())
        return warning;
    if (Warning warning = warningInText(finding, place, word); !warning.isEmpty())
        return warning;
    if (!ofString.isEmpty())
        return ofString;
    return finding.kind != Mistake::Sentence && !usage.isWholeToken ? Warning(partOfNameKind) : Warning();
}

/// Warns of the places that a program reads or may read, other than strings.
Warning Risks::whyReadByProgram(const Finding &finding, const WordInLine &place, Range word) const
{
    const Region region = place.region;
    const bool isTestText = word.begin >= m_startOfTests && region == Region::Prose
        && m_source.language.form != Language::Form::Manual
        && !lowered(fileNameOf(m_source.path)).starts_with("readme");
    if (m_isFixture || isTestText)
        return Warning(fixtureKind);
    if (m_source.isInDoubt(word.begin))
        return {unparsedKind, lineOf(word.begin)};
    if (region == Region::Comment) {
        if (isReadByTool(m_source, word.begin))
            return Warning(toolCommentKind);
        const std::size_t reader = readerOfDocstring(word);
        if (reader != npos)
            return {toolCommentKind, lineOf(reader)};
    }
    const bool isCommentedOutSetting = m_source.language.form == Language::Form::Settings
        && isOneOf(place.beforeToken(), "#;") && isLower(place.text()[0])
        && std::ranges::count(trimmed(place.line), ' ') <= 1;
    if ((region == Region::Setting && !isDescription(m_source, word.begin)) || isCommentedOutSetting)
        return Warning(settingKind);
    // Each format has its own rules for quotes in a value.
    if (region == Region::Setting && finding.suggestions[0].find_first_of("':") != npos)
        return Warning(endsStringKind);
    if (region == Region::Data)
        return Warning(unknownFormatKind);
    return {};
}

/// Warns of a word that may be a name in code, or the name of a person or a product.
Warning Risks::whyName(const Finding &finding, const WordInLine &place, Range word, const Usage &usage) const
{
    if (finding.kind != Mistake::Sentence) {
        const auto name = m_namesInCode.find(finding.token);
        if (name != m_namesInCode.end())
            return Warning(mentionsNameKind, lineOf(name->second));
        if (isWrittenAsCode(place))
            return Warning(looksLikeNameKind);
    }
    // An option or an anchor such as `--dont-ask` cannot take an apostrophe.
    if (addsApostrophe(finding) && (place.beforeToken() == '-' || place.afterToken() == '-'))
        return Warning(looksLikeNameKind);
    // Whoever has asked for a custom correction knows whether the word is a name.
    const bool isArticle = finding.kind == Mistake::Sentence && isAmong(finding.typo, "An The");
    if (!usage.mayBeName || finding.kind == Mistake::Custom || isArticle)
        return {};
    const bool mayBeProperName = isNameByNeighbours(place, usage, m_lexicon)
        || (!isInTitleCase(word) && !isNearItsCorrection(m_source.text, word, finding));
    return mayBeProperName ? Warning(properNameKind) : Warning();
}

Warning Risks::warningInString(const Finding &finding, Range word) const
{
    const Literal literal = Literal::at(m_source, word.end - 1);
    const Literal::Purpose purpose = literal.purpose;
    if (addsApostrophe(finding) && !literal.takesApostrophe)
        return endsStringKind;
    if (finding.suggestions[0].size() != finding.typo.size()
        && isBesideItsLength(m_source.text, m_source.regions.rangeAt(word.end - 1)))
        return countedKind;
    switch (purpose) {
    case Literal::Purpose::Translated:
        return translatableKind;
    case Literal::Purpose::Key:
        return keyKind;
    case Literal::Purpose::Matched:
        return comparedKind;
    case Literal::Purpose::Program:
        return programKind;
    case Literal::Purpose::Unknown:
        return word.begin >= m_startOfTests ? testInputKind : unknownReaderKind;
    case Literal::Purpose::Shown:
        break;
    }
    return {};
}

/// Warns of quotations, paths, the labels of links and drawn tables.
Warning Risks::warningInText(const Finding &finding, const WordInLine &place, Range word) const
{
    if (place.region != Region::String && finding.kind != Mistake::Sentence
        && (isInQuotes(place) || isInShortQuotation(m_source, word)))
        return Warning(quotedKind);
    if (mayBeInPath(m_source.text, word, finding, place))
        return Warning(pathKind);
    if (Warning warning = whyLinkLabel(place); !warning.isEmpty())
        return warning;

    if (m_source.language.isDrawnToWidth && finding.suggestions[0].size() != finding.typo.size()
        && isInDrawnColumn(m_source.text, word))
        return Warning(tableLayoutKind);
    return {};
}

} // namespace stet
