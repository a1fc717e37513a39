#include "engine/links/codeintext.h"

#include "engine/text/ascii.h"

namespace stet {

namespace {

bool isCommentMarkOrBlank(char c) { return isOneOf(c, " \t*/#;!"); }

/// Whether the word is among several that open the line with only spaces between them, which no statement does.
bool isInOpeningSentence(const WordInLine &place)
{
    constexpr std::ptrdiff_t fewestSpaces = 5;
    const std::size_t begin = skipForward(place.line, 0, isCommentMarkOrBlank);
    const std::size_t end = skipForward(place.line, begin, [](char c) { return isLetter(c) || c == ' '; });
    return end >= place.token.end && std::ranges::count(trimmed(slice(place.line, begin, end)), ' ') >= fewestSpaces;
}

/// Whether the comment is a statement that is commented out, or an instruction to a linter.
bool isStatement(const WordInLine &place)
{
    // Code may go on after the comment.
    const std::string_view line = withoutCommentMarks(place.line.substr(0, place.line.find("*/", place.word.end)));
    const auto spaces = std::ranges::count(line, ' ');
    const bool imports = (line.starts_with("import ") && spaces <= 1)
        || (line.starts_with("from ") && line.contains(" import ") && spaces <= 4);
    const bool instructs = containsAny(line, "eslint- pylint: noqa NOLINT nolint: rubocop: shellcheck")
        && containsAny(place.chunk.in(place.line), "- = : (");
    const bool endsAsCode
        = line.ends_with(");") || line.ends_with('{') || (line.ends_with(';') && (line.contains('=') || spaces <= 2));
    return (endsAsCode && !isInOpeningSentence(place)) || imports || instructs;
}

/// Whether the word is the name of a parameter or a setting before its description or value, as in `name: the text` or
/// `@param name`.
bool isBeingDescribed(const WordInLine &place)
{
    const std::string_view before = withoutCommentMarks(place.line.substr(0, place.token.begin));
    const std::string_view after = trimmed(slice(place.line, place.token.end, npos));
    if (before.empty() || before == "-") {
        return place.region == Region::Comment && isLower(place.text()[0])
            && (after.starts_with(':') || after.starts_with("-- ") || (after.starts_with('(') && after.contains("):")));
    }
    const std::string_view tag = before.substr(before.find_last_of(" \t*") + 1);
    // The tags of Doxygen, Javadoc and Sphinx that a name follows. Doxygen may add a direction, as in `@param[in]`.
    constexpr std::string_view namingTags
        = "@param \\param :param @tparam \\tparam \\p \\a \\c @p @see @ref \\ref :type";
    const bool followsTag = isAmong(tag.substr(0, tag.find('[')), namingTags);
    // `@property {string} name`
    const bool followsType = before.starts_with('@') && before.ends_with('}') && !before.starts_with("@return")
        && !before.starts_with("@throws");
    // `:param int name:`
    const bool endsField = before.starts_with(':') && after.starts_with(':') && std::ranges::count(before, ':') == 1;
    return followsTag || followsType || endsField;
}

} // namespace

bool isWrittenAsCode(const WordInLine &place)
{
    const std::string_view after = trimmed(slice(place.line, place.token.end, npos));
    const std::string_view before = trimmed(place.line.substr(0, place.token.begin));
    const bool isMember = (place.beforeToken() == '.' && isNameChar(place.beforeToken(2)))
        || (place.beforeToken() == ':' && place.beforeToken(2) == ':')
        || (place.beforeToken() == '>' && place.beforeToken(2) == '-')
        || (place.afterToken() == '.' && isLower(place.afterToken(2)))
        || (after.starts_with("::") && isNameChar(at(after, 2)));
    const bool isCall = place.afterToken() == '(' && !after.starts_with("(s)");
    const std::size_t bracket = before.find_last_of("()[]");
    const bool isArgument = isOneOf(at(before, bracket), "([") && isNameChar(at(before, bracket - 1))
        && isOneOf(at(before, before.size() - 1), "([,") && isOneOf(place.afterToken(), ",)]");
    const std::string_view chunk = place.chunk.in(place.line);
    const bool isFlag = chunk.starts_with('-') && place.beforeToken() == '-';
    const bool isAssigned = place.beforeToken() == '=' || place.afterToken() == '=' || after.starts_with("= ");
    // In a message, a bracket at the string's end sets off the value that follows.
    const bool isIndexed = place.afterToken() == '[' && (place.region != Region::String || place.afterToken(2) != '"');
    return (place.region == Region::Comment && isStatement(place)) || isMember || isCall || isArgument || isFlag
        || isAssigned || isIndexed || isBeingDescribed(place);
}

std::string_view withoutCommentMarks(std::string_view line)
{
    return trimmed(line.substr(skipForward(line, 0, isCommentMarkOrBlank)));
}

} // namespace stet
