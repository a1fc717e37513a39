#include "engine/spelling/addresses.h"

namespace stet {

namespace {

constexpr std::string_view urlBeginnings = ":// www. mailto: urn: data:";
constexpr std::string_view chineseStops = "， 。";
constexpr std::string_view fontEscapes = R"(\fB \fI \fP \fR)";
constexpr std::string_view topLevelDomains
    = "com org net edu gov io dev app co uk de fr cn jp ru nl ch eu us ca au in br info biz ai me example invalid "
      "local localhost internal test lan cloud xyz";
constexpr std::string_view fileExtensions
    = "c h cc cpp hpp cu py go rs java js ts jsx tsx rb php sh md rst txt json yaml yml toml ini cfg conf xml html "
      "css png jpg svg gif pdf csv log so dll exe zip gz tar proto cmake tex sql dat bin pl lua in mk";

std::string_view withoutFinalStops(std::string_view text)
{
    return text.substr(0, skipBack(text, text.size(), [](char c) { return c == '.'; }));
}

/// The dotted name that the token is part of.
std::string_view dottedName(const WordInLine &place)
{
    const auto isPart = [](char c) { return isNameChar(c) || c == '.' || c == '-'; };
    return withoutFinalStops(slice(place.line, skipBack(place.line, place.token.begin, isPart),
                                   skipForward(place.line, place.token.end, isPart)));
}

std::string_view afterLastDot(std::string_view name)
{
    return name.contains('.') ? name.substr(name.rfind('.') + 1) : "";
}

/// A URL may hold letters of any script, but it ends at a Chinese comma or full stop.
bool isInUrl(const WordInLine &place)
{
    std::string_view upToWord
        = slice(place.line, skipBack(place.line, place.word.begin, [](char c) { return !isSpace(c) && c != '"'; }),
                place.word.begin);
    if (containsAny(upToWord, chineseStops))
        upToWord = slice(place.line, place.chunk.begin, place.word.begin);
    return containsAny(upToWord, urlBeginnings) || slice(place.line, place.token.end, npos).starts_with("://");
}

/// `someone@host`
bool isMailAddress(std::string_view chunk)
{
    const std::size_t atSign = chunk.find('@');
    return atSign != npos && isNameChar(at(chunk, atSign - 1)) && isNameChar(at(chunk, atSign + 1));
}

/// `example.org`, `eu-west.store.corp`
bool isHostName(std::string_view name)
{
    return isAmong(afterLastDot(name), topLevelDomains)
        || (name.contains('-') && std::ranges::count(name, '.') >= 2 && !name.contains(".."));
}

/// `.profile`
bool isHiddenFile(const WordInLine &place)
{
    return place.beforeToken() == '.' && isOneOf(place.beforeToken(2), " \t\n\"'(*");
}

/// Matches `a/b/c`, `/a` and `a/b.x`, but not "and/or".
bool isAmongSlashes(const WordInLine &place)
{
    // A backslash separates folders too, unless it begins an escape in a manual page or in a string.
    const std::string_view chunk = place.chunk.in(place.line);
    const bool mayUseBackslashes
        = !containsAny(chunk, fontEscapes) && (place.region != Region::String || chunk.contains("\\\\"));
    const char separator = mayUseBackslashes ? '\\' : '/';
    const auto isSlash = [&](char c) { return c == '/' || c == separator; };
    const auto isPart = [&](char c) { return isNameChar(c) || isSlash(c) || isOneOf(c, ".-~"); };
    std::string_view path = slice(place.line, skipBack(place.line, place.token.begin, isPart),
                                  skipForward(place.line, place.token.end, isPart));
    // Neither the marks of a comment nor the stop of a sentence belong to it.
    if (path.starts_with("//"))
        path.remove_prefix(path.find_first_not_of('/'));
    path = withoutFinalStops(path);
    // "send/接收" is a choice of two words.
    if (path.ends_with('/') && !isAscii(place.afterToken(2)) && place.afterToken() == '/')
        path.remove_suffix(1);
    if (path.starts_with('/') && !isAscii(place.beforeToken(2)) && place.beforeToken() == '/')
        path.remove_prefix(1);
    // "GET/PUT/DELETE" is a choice too.
    if (isUpper(at(path, 0)) && std::ranges::all_of(path, [](char c) { return isUpper(c) || c == '/'; }))
        return false;
    const auto slashes = std::ranges::count_if(path, isSlash);
    return slashes >= 2
        || (slashes == 1 && (isSlash(path.front()) || isSlash(path.back()) || path.find_first_of(".~") != npos));
}

} // namespace

bool isInAddress(const WordInLine &place)
{
    return isInUrl(place) || isMailAddress(place.chunk.in(place.line)) || isHostName(dottedName(place));
}

bool isInPath(const WordInLine &place)
{
    return isAmong(lowered(afterLastDot(dottedName(place))), fileExtensions) || isHiddenFile(place)
        || isAmongSlashes(place);
}

} // namespace stet
