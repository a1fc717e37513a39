#include "engine/spelling/markedup.h"

namespace stet {

namespace {

constexpr std::string_view sigils = "\\%$@&";
constexpr std::string_view texAccents = "'\"`^~";
constexpr std::string_view longContractionEndings = "ll re ve";

/// Matches `"&Open a file"`, where the ampersand marks a menu item's key and the word after it is a real one.
bool followsMnemonic(const WordInLine &place)
{
    const std::string_view before = place.upToToken();
    const std::size_t mark = before.ends_with("&amp;") ? before.size() - 5 : before.size() - 1;
    const bool isLabel = place.region == Region::String || place.region == Region::Setting;
    const bool standsInWords = isUpper(place.text()[0]) ? isOneOf(at(before, mark - 1), " \"'>")
                                                        : at(before, mark - 1) == ' ' && isLetter(at(before, mark - 2));
    const bool endsAsWord
        = isOneOf(place.afterToken(), " \"'<:\n") || (place.afterToken() == '.' && !isNameChar(place.afterToken(2)));
    return isLabel && at(before, mark) == '&' && place.word == place.token && standsInWords && endsAsWord;
}

/// `$name`, `\command`
bool followsSigil(const WordInLine &place) { return isOneOf(place.beforeToken(), sigils); }

/// `page#anchor` or `#tag`, unless the mark opens the comment.
bool isAnchorOrTag(const WordInLine &place)
{
    if (place.beforeToken() != '#')
        return false;
    const std::string_view line = trimmed(place.line);
    const bool isInComment = line.starts_with('*') || line.starts_with("# ") || place.upToToken().contains("//");
    return isNameChar(place.beforeToken(2)) || place.region == Region::Prose || isInComment;
}

/// `{name}`, `${name`, `%(name`, `<name>`, `:name:`
bool isPlaceholder(const WordInLine &place)
{
    const char after = place.afterToken();
    switch (place.beforeToken()) {
    case '{':
        return isOneOf(after, "}:!.[") || isOneOf(place.beforeToken(2), "$#%");
    case '(':
        return isOneOf(place.beforeToken(2), "%$");
    case '<':
        return after == '>';
    case ':':
        return after == ':' && place.beforeToken(2) != ':';
    default:
        return false;
    }
}

/// `%-10lld`
bool isFormatSpecifier(const WordInLine &place)
{
    const auto isFlag = [](char c) { return isDigit(c) || isOneOf(c, ".-+*"); };
    return at(place.line, skipBack(place.line, place.word.begin, isFlag) - 1) == '%';
}

/// `TODO(someone)`
bool isOwnerOfNote(const WordInLine &place)
{
    return place.beforeToken() == '(' && place.afterToken() == ')' && isUpper(place.beforeToken(2));
}

/// Whether this mark can stand inside a word, as part of a pattern or of markup.
bool isInnerMark(char c) { return isOneOf(c, "*&[]{}^~|?"); }

/// `caf&eacute;s`
bool followsEntity(const WordInLine &place)
{
    return place.beforeToken() == ';'
        && at(place.line, skipBack(place.line, place.token.begin - 1, isLetter) - 1) == '&'
        && !place.line.contains("&nbsp;");
}

/// `[Ww]ord`, `Pre&view`
bool isCutOnLeft(const WordInLine &place)
{
    const std::size_t marks = skipBack(place.line, place.token.begin, isInnerMark);
    const bool followsLetters = marks < place.token.begin && isLetter(at(place.line, marks - 1));
    return (followsLetters && (place.region != Region::Prose || place.beforeToken() == '*'))
        || isOneOf(place.beforeToken(), "]}") || followsEntity(place);
}

/// `colo[u]r`, `na{\"i}ve`
bool isCutOnRight(const WordInLine &place)
{
    const std::size_t end = skipForward(place.line, place.token.end, isInnerMark);
    const char next = at(place.line, end);
    const bool endsLinkText = place.region == Region::Prose && slice(place.line, place.token.end, end).ends_with("][");
    return end > place.token.end && !endsLinkText && (isLetter(next) || (place.afterToken() == '{' && next == '\\'));
}

/// `caf\'e`, or `caf\xe9` in a string
bool precedesAccent(const WordInLine &place)
{
    const char mark = place.afterToken(2);
    const bool isAccent
        = place.region == Region::String ? isOneOf(mark, "ux") : isOneOf(mark, texAccents) || isOneOf(mark, "=.");
    return place.afterToken() == '\\' && isAccent && (isNameChar(place.afterToken(3)) || place.afterToken(3) == '{');
}

/// `r\'esum`
bool followsAccent(const WordInLine &place)
{
    return place.beforeToken(2) == '\\' && isOneOf(place.beforeToken(), texAccents)
        && (isLetter(place.beforeToken(3)) || place.region != Region::String);
}

/// Either half of `aujourd'hui`.
bool isElided(const WordInLine &place)
{
    const bool isSecondHalf
        = place.beforeToken() == '\'' && isLetter(place.beforeToken(2)) && isLetter(place.beforeToken(3));
    const bool isFirstHalf = place.afterToken() == '\'' && isLetter(place.afterToken(2))
        && isLetter(place.afterToken(3))
        && !isAmong(slice(place.line, place.token.end + 1, place.token.end + 3), longContractionEndings);
    return (isSecondHalf && place.region != Region::String) || isFirstHalf;
}

/// `'s'tatic`
bool followsQuotedInitial(const WordInLine &place)
{
    return place.beforeToken() == '\'' && isLetter(place.beforeToken(2)) && place.beforeToken(3) == '\'';
}

/// `<b>U</b>seful`
bool followsTaggedInitial(const WordInLine &place)
{
    const std::size_t closingTag = place.beforeToken() == '>' ? place.line.rfind("</", place.token.begin) : npos;
    return closingTag != npos && isLetter(at(place.line, closingTag - 1)) && at(place.line, closingTag - 2) == '>';
}

constexpr std::array markupRules{followsSigil,  isAnchorOrTag, isPlaceholder,        isFormatSpecifier,
                                 isOwnerOfNote, isCutOnLeft,   isCutOnRight,         precedesAccent,
                                 followsAccent, isElided,      followsQuotedInitial, followsTaggedInitial};

} // namespace

bool isMarkedUp(const WordInLine &place)
{
    return !followsMnemonic(place) && std::ranges::any_of(markupRules, [&](auto rule) { return rule(place); });
}

} // namespace stet
