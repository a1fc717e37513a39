#include "engine/spelling/quotedcode.h"

#include "engine/text/lines.h"

namespace stet {

namespace {

struct SpanMarks {
    std::string_view opener, closer;
};

constexpr std::array<SpanMarks, 3> nameSpans{{{"{@", "}"}, {"<code>", "</code>"}, {"<tt>", "</tt>"}}};
constexpr std::array<SpanMarks, 3> otherCodeSpans{{{"{{", "}}"}, {"{%", "%}"}, {"](", ")"}}};
constexpr std::string_view exampleOpeners = "@code \\code <pre>";
constexpr std::string_view exampleClosers = "endcode </pre> </code>";

bool isInBackticks(const WordInLine &place)
{
    // A fence opens a block, and no span.
    if (trimmed(place.line).starts_with("```"))
        return false;
    // Old GNU style opens with a backtick and closes with an apostrophe.
    bool isOpen = false;
    // A span that began on an earlier line shows by its closing backtick.
    const auto closes = [&](std::size_t i) {
        return i != npos && isNameChar(at(place.line, i - 1)) && isOneOf(at(place.line, i + 1), " \n.,;:)");
    };
    for (std::size_t i = 0; i < place.word.begin; ++i) {
        if (place.line[i] == '`' && at(place.line, i - 1) != '`')
            isOpen = !isOpen && !closes(i);
        else if (place.line[i] == '\'' && place.line.find('`', i) == npos)
            isOpen = false;
    }
    return isOpen || closes(place.line.find('`', place.word.end));
}

bool isBetween(const WordInLine &place, const SpanMarks &marks)
{
    const std::string_view before = place.line.substr(0, place.word.begin);
    // Searching forward for one byte is several times quicker, and rules out most lines.
    const std::size_t open = before.contains(marks.opener[0]) ? before.rfind(marks.opener) : npos;
    return open != npos && before.find(marks.closer, open) == npos;
}

std::string_view withoutMargin(std::string_view line)
{
    return line.substr(skipForward(line, 0, [](char c) { return isOneOf(c, " \t*/#!"); }));
}

/// Whether a comment inside the example has begun in `line`, which is cut off at the word. `opener` is the first byte
/// of the outer comment, which holds the example.
bool hasInnerComment(std::string_view line, char opener)
{
    line = trimmed(line);
    const bool isDocstring = opener != '/' && opener != '#';
    const std::string_view code
        = isDocstring ? line : line.substr(skipForward(line, 0, [&](char c) { return c == line[0] || c == '!'; }));
    // In Rust's examples, a hash sign hides a line of code and begins no comment.
    const bool hidesCode = line.starts_with("//") && trimmed(code).starts_with('#');
    const bool hasMargin = isDocstring || isOneOf(at(line, 0), opener == '#' ? "#" : "/*");
    // In a language whose comments begin with a hash sign, two slashes are a division.
    const auto beginsComment = [&](std::string_view chunk) {
        return (opener == '/' && startsWithAny(chunk, "// /*")) || (chunk == "#" && !hidesCode);
    };
    return anyPart(hasMargin ? code : line, ' ', beginsComment);
}

} // namespace

bool isInCodeSpan(const WordInLine &place)
{
    const auto isInside = [&](const SpanMarks &marks) { return isBetween(place, marks); };
    // In a string, a backtick may be the string's own quote.
    return (place.region != Region::String && isInBackticks(place) && !isInLinkText(place))
        || std::ranges::any_of(nameSpans, isInside) || std::ranges::any_of(otherCodeSpans, isInside);
}

bool isInQuotedName(const WordInLine &place)
{
    if (place.region != Region::Comment)
        return false;
    if (isInBackticks(place)) {
        const auto isJoint = [](char mark, char beyond) {
            return (mark == '.' && isNameChar(beyond)) || (mark == ':' && beyond == ':');
        };
        return isJoint(place.beforeToken(), place.beforeToken(2)) || isJoint(place.afterToken(), place.afterToken(2));
    }
    return std::ranges::any_of(nameSpans, [&](const SpanMarks &marks) { return isBetween(place, marks); });
}

bool isInLinkText(const WordInLine &place)
{
    const std::size_t opener = place.line.rfind('`', place.word.begin);
    const std::size_t closer = place.line.find('`', place.word.end);
    if (opener == npos || closer == npos || place.line[closer - 1] != '>' || at(place.line, opener - 1) == '`')
        return false;
    const bool isLink = at(place.line, closer + 1) == '_' || place.line.substr(0, opener).ends_with(":ref:")
        || place.line.substr(0, opener).ends_with(":doc:");
    return isLink && place.line.find(" <", opener) < closer && place.line.find(" <", opener) >= place.word.end;
}

bool isInCodeExample(std::string_view text, const Regions &regions, std::size_t offset)
{
    constexpr int mostLines = 400;
    int fences = 0;
    bool inParagraph = true;
    Range line = lineAround(text, offset, WordInLine::reach);
    line.end = offset;
    if (hasInnerComment(line.in(text), at(text, skipForward(text, regions.rangeAt(offset).begin, isBlank))))
        return false;
    // Walk up through the comment until something opens or closes an example. An odd number of fences leaves one open.
    for (int count = 0; count < mostLines; ++count) {
        const std::string_view content = withoutMargin(line.in(text));
        inParagraph = inParagraph && (count == 0 || !content.empty());
        const bool opensCode = content.contains("<code") && !content.contains("</code>") && content.ends_with('>');
        if ((inParagraph && content.starts_with(">>>")) || startsWithAny(content, exampleOpeners) || opensCode)
            return true;
        if (containsAny(content, exampleClosers))
            break;
        if (content.starts_with("```")) {
            ++fences;
            // Only an opening fence names a language.
            if (isLetter(at(content, 3)))
                break;
        }
        if (line.begin == 0)
            break;
        line = lineAround(text, line.begin - 1, WordInLine::reach);
        if (regions.at(std::max(line.begin + 1, line.end) - 1) != Region::Comment)
            break;
    }
    return fences % 2 == 1;
}

} // namespace stet
