#include "engine/scan/notwords.h"

#include "engine/text/lines.h"

namespace stet {

namespace {

/// An accented letter makes the word another one; a stray byte may be one. Scripts that do not
/// put spaces around English words are no part of them.
bool touchesForeignLetter(const WordInLine &place)
{
    const auto joins = [](std::optional<char32_t> c) {
        if (!c || *c < 0x80)
            return !c;
        const QChar::Script script = QChar::script(*c);
        return QChar::isMark(*c) || *c == 0xad || *c == 0xfffd
            || (QChar::isLetter(*c)
                && (script == QChar::Script_Latin || script == QChar::Script_Cyrillic
                    || script == QChar::Script_Greek));
    };
    return joins(characterBefore(place.line, place.word.begin)) || joins(characterAt(place.line, place.word.end));
}

/// Hashes, ids and base64 change between digits, capitals and small letters far more than names do.
bool isRandom(std::string_view run)
{
    int pieces = 0;
    int digitRuns = 0;
    std::size_t lettersInLongWords = 0;
    std::size_t letters = 0;
    for (std::size_t i = 0; i < run.size();) {
        const std::size_t begin = i;
        if (isDigit(run[i])) {
            i = skipForward(run, i, isDigit);
            digitRuns += int(isLetter(at(run, begin - 1)) || isLetter(at(run, i)));
        } else if (isLetter(run[i])) {
            i = skipForward(run, i + 1, isUpper(run[i]) && isUpper(at(run, i + 1)) ? isUpper : isLower);
            pieces += int(isLetter(at(run, begin - 1)) || isDigit(at(run, begin - 1)));
            letters += i - begin;
            lettersInLongWords += i - begin >= 4 && isLower(run[i - 1]) ? i - begin : i - begin >= 6 ? i - begin : 0;
        } else {
            ++i;
        }
    }
    const bool isMostlyWords = lettersInLongWords * 5 >= letters * 3;
    return (digitRuns >= 2 && !isMostlyWords && !run.contains('_')) || (pieces >= 6 && lettersInLongWords * 2 < letters)
        || (digitRuns >= 3 && pieces >= 3);
}

bool isInRandomRun(const WordInLine &place)
{
    const auto isHex = [](char c) { return isDigit(c) || (toLower(c) >= 'a' && toLower(c) <= 'f'); };
    const std::string_view token = place.token.in(place.line);
    if (isDigit(token[0])
        || (token.size() >= 4 && std::ranges::all_of(token, isHex) && (token.size() >= 8 || place.word != place.token)))
        return true;
    const auto isEncoded
        = [&](char c) { return isNameChar(c) || (place.region != Region::Code && isOneOf(c, "+/=-")); };
    const Range run{skipBack(place.line, place.word.begin, isEncoded),
                    skipForward(place.line, place.word.end, isEncoded)};
    return run != place.word && (isRandom(token) || (run.size() >= 16 && isRandom(run.in(place.line))));
}

/// The dotted name that the token is part of.
std::string_view dottedName(const WordInLine &place)
{
    const auto isPart = [](char c) { return isNameChar(c) || c == '.' || c == '-'; };
    std::string_view name = slice(place.line, skipBack(place.line, place.token.begin, isPart),
                                  skipForward(place.line, place.token.end, isPart));
    return name.substr(0, skipBack(name, name.size(), [](char c) { return c == '.'; }));
}

bool isInAddress(const WordInLine &place)
{
    constexpr std::string_view topLevelDomains
        = "com org net edu gov io dev app co uk de fr cn jp ru nl ch eu us ca au in br info biz ai me example invalid "
          "local localhost internal test lan cloud xyz";
    const std::string_view chunk = place.chunk.in(place.line);
    // An address may hold any script, but ends at a Chinese comma or stop.
    std::string_view upToWord
        = slice(place.line, skipBack(place.line, place.word.begin, [](char c) { return !isSpace(c) && c != '"'; }),
                place.word.begin);
    if (containsAny(upToWord, "， 。"))
        upToWord = slice(place.line, place.chunk.begin, place.word.begin);
    const std::string_view name = dottedName(place);
    const std::size_t atSign = chunk.find('@');
    return containsAny(upToWord, ":// www. mailto: urn: data:")
        || slice(place.line, place.token.end, npos).starts_with("://")
        || (atSign != npos && atSign > 0 && isNameChar(chunk[atSign - 1]) && isNameChar(at(chunk, atSign + 1)))
        || (name.contains('.') && isAmong(name.substr(name.rfind('.') + 1), topLevelDomains))
        || (name.contains('-') && std::ranges::count(name, '.') >= 2 && !name.contains(".."));
}

/// After a sigil, between the marks of a placeholder, or cut out of a longer word by markup.
bool isMarkedUp(const WordInLine &place)
{
    const std::string_view line = place.line;
    const char before = place.beforeToken();
    const char after = place.afterToken();
    if (isOneOf(before, "\\%$@&") || (before == '#' && isNameChar(place.beforeToken(2)))
        || (before == '#'
            && (place.region == Region::Prose || trimmed(line).starts_with('*')
                || containsAny(line.substr(0, place.token.begin - 1), "//") || trimmed(line).starts_with("# "))))
        return true;
    if ((before == '{' && (isOneOf(after, "}:!.[") || isOneOf(place.beforeToken(2), "$#%")))
        || (before == '(' && isOneOf(place.beforeToken(2), "%$")) || (before == '<' && after == '>')
        || (before == ':' && after == ':' && place.beforeToken(2) != ':'))
        return true;
    // A format specifier with flags, such as %-10lld.
    if (at(line, skipBack(line, place.word.begin, [](char c) { return isDigit(c) || isOneOf(c, ".-+*"); }) - 1) == '%')
        return true;
    if (before == '(' && after == ')' && isUpper(place.beforeToken(2)))
        return true; // TODO(someone)

    const auto isInnerMark = [](char c) { return isOneOf(c, "*&[]{}^~|?"); };
    const std::size_t left = skipBack(line, place.token.begin, isInnerMark);
    const std::size_t right = skipForward(line, place.token.end, isInnerMark);
    const bool isCutOnLeft = (left < place.token.begin && isLetter(at(line, left - 1)) && place.region != Region::Prose)
        || (before == '*' && isLetter(at(line, left - 1))) || before == ']' || before == '}'
        || (before == ';' && at(line, skipBack(line, place.token.begin - 1, isLetter) - 1) == '&'
            && !line.contains("&nbsp;"));
    const bool isCutOnRight
        = right > place.token.end && (isLetter(at(line, right)) || (after == '{' && at(line, right) == '\\'));
    // An accent, as TeX or an escape writes it.
    const std::string_view accents = place.region == Region::String ? "ux" : "'\"`^~=.";
    const bool hasAccent = (after == '\\' && isOneOf(place.afterToken(2), accents)
                            && (isNameChar(place.afterToken(3)) || place.afterToken(3) == '{'))
        || (place.beforeToken(2) == '\\' && isOneOf(before, "'\"`^~")
            && (isLetter(place.beforeToken(3)) || place.region != Region::String));
    const bool isElided = (before == '\'' && isLetter(place.beforeToken(2)) && isLetter(place.beforeToken(3))
                           && place.region != Region::String)
        || (after == '\'' && isLetter(place.afterToken(2)) && isLetter(place.afterToken(3))
            && !isAmong(slice(line, place.token.end + 1, place.token.end + 3), "ll re ve"));
    // Its first letter is set apart, as in 's'tatic or <b>U</b>seful.
    const std::size_t closingTag = before == '>' ? line.rfind("</", place.token.begin) : npos;
    const bool lacksInitial = (before == '\'' && isLetter(place.beforeToken(2)) && place.beforeToken(3) == '\'')
        || (closingTag != npos && isLetter(at(line, closingTag - 1)) && at(line, closingTag - 2) == '>');
    return isCutOnLeft || isCutOnRight || hasAccent || isElided || lacksInitial;
}

bool isInBackticks(const WordInLine &place)
{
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
    isOpen = isOpen || closes(place.line.find('`', place.word.end));
    const std::string_view before = place.line.substr(0, place.word.begin);
    const auto isInside = [&](std::string_view opener, std::string_view closer) {
        const std::size_t open = before.rfind(opener);
        return open != npos && before.find(closer, open) == npos;
    };
    // In a string, a backtick may be the string's own quote.
    return (isOpen && place.region != Region::String) || isInside("{@", "}") || isInside("<code>", "</code>")
        || isInside("{{", "}}") || isInside("{%", "%}") || isInside("<tt>", "</tt>") || isInside("](", ")");
}

} // namespace

bool isInPath(const WordInLine &place)
{
    constexpr std::string_view extensions
        = "c h cc cpp hpp cu py go rs java js ts jsx tsx rb php sh md rst txt json yaml yml toml ini cfg conf xml html "
          "css png jpg svg gif pdf csv log so dll exe zip gz tar proto cmake tex sql dat bin pl lua in mk";
    const std::string_view name = dottedName(place);
    if (name.contains('.') && isAmong(lowered(name.substr(name.rfind('.') + 1)), extensions))
        return true;
    if (place.beforeToken() == '.' && isOneOf(place.beforeToken(2), " \t\n\"'(*"))
        return true;
    const char separator = place.region != Region::String || place.chunk.in(place.line).contains("\\\\") ? '\\' : '/';
    const auto isSlash = [&](char c) { return c == '/' || c == separator; };
    const auto isPart = [&](char c) { return isNameChar(c) || isSlash(c) || isOneOf(c, ".-~"); };
    std::string_view path = slice(place.line, skipBack(place.line, place.token.begin, isPart),
                                  skipForward(place.line, place.token.end, isPart));
    // Neither the marks of a comment nor the stop of a sentence belong to it.
    if (path.starts_with("//"))
        path.remove_prefix(path.find_first_not_of('/'));
    path = path.substr(0, skipBack(path, path.size(), [](char c) { return c == '.'; }));
    const auto slashes = std::ranges::count_if(path, isSlash);
    return slashes >= 2
        || (slashes == 1 && (isSlash(path.front()) || isSlash(path.back()) || path.find_first_of(".~") != npos));
}

bool isNotAWord(const WordInLine &place)
{
    if (touchesForeignLetter(place) || isInRandomRun(place))
        return true;
    if (place.region == Region::Code)
        return false;
    return isInBackticks(place) || ((place.chunk != place.token || !isAscii(place.beforeToken())) && isInAddress(place))
        || (place.chunk != place.token && (isInPath(place) || isMarkedUp(place)))
        || (place.beforeToken() == '"' && place.beforeToken(2) == '\\' && isLetter(place.beforeToken(3)));
}

bool isBrokenAcrossLines(std::string_view text, Range word)
{
    if (at(text, word.end) == '-' && isOneOf(at(text, word.end + 1), "\r\n"))
        return true;
    const std::size_t margin = skipBack(text, word.begin, [](char c) { return isSpace(c) || isOneOf(c, "*/#"); });
    return at(text, margin - 1) == '-' && isLetter(at(text, margin - 2)) && isOneOf(at(text, margin), "\r\n");
}

bool isInCodeExample(std::string_view text, const Regions &regions, std::size_t offset)
{
    constexpr int mostLines = 80;
    int fences = 0;
    bool inParagraph = true;
    Range line = lineAround(text, offset, WordInLine::reach);
    line.end = offset;
    // A comment inside the example is a comment again.
    const auto contentOf = [&](Range range) {
        const std::string_view whole = range.in(text);
        return whole.substr(skipForward(whole, 0, [](char c) { return isOneOf(c, " \t*/#!"); }));
    };
    if (containsAny(contentOf(line), "# //"))
        return false;
    for (int count = 0; count < mostLines; ++count) {
        const std::string_view content = contentOf(line);
        inParagraph = inParagraph && (count == 0 || !content.empty());
        if ((inParagraph && content.starts_with(">>>")) || content.starts_with("@code") || content.starts_with("\\code")
            || content.starts_with("<pre>"))
            return true;
        if (containsAny(content, "endcode </pre>"))
            break;
        fences += int(content.starts_with("```"));
        if (line.begin == 0)
            break;
        line = lineAround(text, line.begin - 1, WordInLine::reach);
        if (regions.at(std::max(line.begin + 1, line.end) - 1) != Region::Comment)
            break;
    }
    return fences % 2 == 1;
}

bool isInQuotes(const WordInLine &place)
{
    const auto isQuote = [](std::optional<char32_t> c) { return c && std::u32string_view(U"\"'“”‘’«»").contains(*c); };
    const std::size_t end = place.token.end + std::size_t(isOneOf(place.afterToken(), ".,\\"));
    return isQuote(characterBefore(place.line, place.token.begin)) && isQuote(characterAt(place.line, end));
}

bool isQuotedOnPurpose(const WordInLine &place, std::string_view correction)
{
    if (place.region == Region::Code)
        return false;
    const std::string line = lowered(place.line);
    if (containsAny(line, "[sic] (sic)"))
        return true;
    const bool isAboutSpelling = containsAny(line, "typo misspel spelling spelled spelt");
    bool namesCorrection = false;
    bool isPairedWithIt = false;
    forEachWord(place.line, [&](Range word) {
        if (keyOf(word.in(line)) != keyOf(correction))
            return;
        namesCorrection = true;
        std::string link(slice(line, std::min(word.end, place.word.end), std::max(word.begin, place.word.begin)));
        std::erase_if(link, [](char c) { return isOneOf(c, " \t\"'`*_,()"); });
        isPairedWithIt = isPairedWithIt
            || isAmong(link, "-> --> => ==> → | : with to not vs vs. insteadof shouldbe ratherthan becomes");
    });
    const bool isSetApart
        = isInQuotes(place) || (isOneOf(place.beforeToken(), "*_") && isOneOf(place.afterToken(), "*_"));
    const std::string_view before = trimmed(slice(line, 0, place.token.begin));
    const std::string_view previous = before.substr(before.rfind(' ') + 1);
    const bool isIntroduced = isAmong(previous, "as like e.g. e.g., typo misspelling spelled spelt misspelled misspelt")
        || containsAny(before, "typos: misspellings: typo: misspelling:");
    return isPairedWithIt || (isAboutSpelling && (isSetApart || namesCorrection || isIntroduced))
        || (namesCorrection && isSetApart && place.region != Region::String);
}

} // namespace stet
