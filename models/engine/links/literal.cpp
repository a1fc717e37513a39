#include "engine/links/literal.h"

#include "engine/languages/tokens.h"
#include "engine/links/literalpurpose.h"
#include "engine/spelling/wordinline.h"
#include "engine/text/lines.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

/// Whether the string has no spaces, so that a program is likelier to read it than a person.
bool looksLikeKey(const SourceText &source, std::size_t offset)
{
    const Range literal = source.regions.rangeAt(offset);
    const std::size_t begin = std::max(literal.begin, offset - std::min(offset, WordInLine::reach));
    const std::string_view content = slice(source.text, begin, std::min(literal.end, offset + WordInLine::reach));
    return content.find_first_of(" \t") == npos && std::ranges::all_of(content, isAscii)
        && isOneOf(at(source.text, literal.begin), "\"'`");
}

bool mayHoldApostrophe(const SourceText &source, Range literal, std::size_t offset)
{
    constexpr std::size_t reach = 1500;
    const std::size_t begin = std::max(literal.begin, offset - std::min(offset, reach));
    const std::string_view text = slice(source.text, begin, std::min(literal.end, offset + reach));
    // The opening quote may follow a prefix, as in `r"text"`.
    const std::size_t quote = skipForward(source.text, source.regions.rangeAt(offset).begin,
                                          [](char c) { return isOneOf(c, "rfbuRFL$@"); });
    const bool isDoubleQuoted = isOneOf(at(source.text, quote), "\"`") || isOneOf(at(text, text.size() - 1), "\"`");
    // An apostrophe between two letters is part of a word. Any other is a quotation mark.
    bool hasQuotation = false;
    for (std::size_t i = text.find('\''); i != npos; i = text.find('\'', i + 1))
        hasQuotation = hasQuotation || !isLetter(at(text, i - 1)) || !isLetter(at(text, i + 1));
    // In Java's and ICU's formats, an apostrophe quotes the placeholders after it.
    const bool mayBeMessageFormat = text.contains("{0") && isAmong(source.language.names.family, "java kotlin scala");
    return isDoubleQuoted && !hasQuotation && !mayBeMessageFormat;
}

/// Whether the offset is in a sentence inside an XML element such as `<xsd:documentation>` or `<description>`.
bool isInDescribingElement(std::string_view text, std::size_t offset)
{
    constexpr std::size_t reach = 1500;
    std::string_view before = slice(text, offset - std::min(offset, reach), offset);
    if (const std::size_t data = before.rfind("<![CDATA["); data != npos && data == before.rfind('<'))
        before = before.substr(0, data);
    const std::size_t tag = before.rfind('<');
    if (tag == npos || !before.substr(tag).contains('>') || before.substr(tag).contains("/>")
        || at(before, tag + 1) == '/')
        return false;
    const std::string_view name = slice(before, tag + 1, before.find_first_of(" >\r\n", tag));
    const Range word = tokenAround(text, {offset, offset});
    const bool isAmongWords = at(text, word.begin - 1) == ' ' && isOneOf(at(text, word.end), " .,");
    return isAmongWords && isAmong(lastWordOfName(name), "documentation description summary");
}

} // namespace

bool isDescription(const SourceText &source, std::size_t offset)
{
    constexpr std::ptrdiff_t fewestSpaces = 3;
    constexpr std::size_t lineReach = 1500;
    const Range range = lineAround(source.text, offset, lineReach);
    const std::string_view line = range.in(source.text);
    const std::size_t key = skipForward(line, 0, [](char c) { return isOneOf(c, " \t-\"'"); });
    const std::size_t value
        = skipForward(line, key + tokenAt(line, key).size(), [](char c) { return isOneOf(c, " \"'"); });
    // A catalogue's messages are for people, whatever their keys are.
    if (isAmong(extensionOf(source.path), "arb po ts xlf xliff")) {
        const Range word = tokenAround(source.text, {offset, offset});
        return at(source.text, word.begin - 1) == ' ' || at(source.text, word.end) == ' ';
    }
    if (isInDescribingElement(source.text, offset))
        return true;
    // A line of a longer text has no key of its own.
    const auto isOfSentence = [](char c) { return isLetter(c) || isOneOf(c, " ,.!?'\r"); };
    if (std::ranges::all_of(line, isOfSentence) && isUpper(line[key])
        && std::ranges::count(trimmed(line), ' ') >= 2 * fewestSpaces)
        return true;
    return isAmong(lowered(tokenAt(line, key)), "description summary about help placeholder")
        && isOneOf(at(line, value), ":=") && offset > range.begin + value
        && std::ranges::count(trimmed(line.substr(value + 1)), ' ') >= fewestSpaces;
}

Literal Literal::at(const ParsedText &source, std::size_t offset)
{
    const ValueFlow value = valueFlowAt(source, offset);
    // Python's `b"text"` is data.
    const bool isBytes = stet::at(source.text, source.regions.rangeAt(offset).begin - 1) == 'b';
    auto [purpose, isSearchedFor] = value.isInError || isBytes ? PurposeOfValue() : findPurpose(source, value);
    if ((purpose == Purpose::Shown || purpose == Purpose::Unknown) && looksLikeKey(source, offset))
        purpose = Purpose::Key;
    return {.range = value.range,
            .purpose = purpose,
            .isSearchedFor = isSearchedFor,
            .mayBeExpected = mayBeExpectedByTest(value),
            .isReturned = std::ranges::contains(value.consumers, Consumer::Kind::Return, &Consumer::kind),
            .takesApostrophe = mayHoldApostrophe(source, value.range, offset)};
}

} // namespace stet
