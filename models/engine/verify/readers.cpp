#include "engine/verify/readers.h"

#include "engine/base/limits.h"
#include "engine/languages/toolcomments.h"
#include "engine/links/literal.h"
#include "engine/spelling/notwords.h"
#include "engine/text/lines.h"
#include "engine/verify/directiveshapes.h"

#include <QRegularExpression>

namespace stet {

namespace {

using Cause = Difference::Cause;

/// Of a very long line, only so many bytes on either side bear on a change.
constexpr std::size_t reachInLine = 1000;

Range linesAround(const ChangedStretch &stretch)
{
    const std::string_view text = stretch.source.text;
    return {lineAround(text, stretch.range.begin, reachInLine).begin,
            std::max(stretch.range.end, lineAround(text, stretch.range.end, reachInLine).end)};
}

bool touches(Range one, Range other) { return one.begin <= other.end && other.begin <= one.end; }

/// The matches that the stretch overlaps or adjoins.
std::vector<Range> matchesTouching(const ChangedStretch &stretch, const QRegularExpression &pattern)
{
    const Range lines = linesAround(stretch);
    // Latin-1 keeps the offsets those of bytes.
    const QString subject = QString::fromLatin1(QByteArrayView(lines.in(stretch.source.text)));
    std::vector<Range> matches;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(subject)) {
        const Range range{lines.begin + std::size_t(match.capturedStart()),
                          lines.begin + std::size_t(match.capturedEnd())};
        if (touches(range, stretch.range))
            matches.push_back(range);
    }
    return matches;
}

std::vector<std::string_view> textsOf(const std::vector<Range> &ranges, std::string_view text)
{
    std::vector<std::string_view> texts(ranges.size());
    std::ranges::transform(ranges, texts.begin(), [text](Range range) { return range.in(text); });
    return texts;
}

std::vector<std::string_view> addressesAt(const ChangedStretch &stretch)
{
    // An address ends before the punctuation of its sentence.
    static const QRegularExpression run(R"re([^\s"`<>()\[\]]*[^\s"'`<>()\[\].,;:!?*_])re");
    static const QRegularExpression numeric(R"(\d+\.\d+\.\d+\.\d+)");
    const std::string_view text = stretch.source.text;
    std::vector<Range> runs = matchesTouching(stretch, run);
    std::erase_if(runs, [&](Range range) {
        bool isAddress = numeric.match(toQString(range.in(text))).hasMatch();
        forEachToken(range.in(text).substr(0, reachInLine), [&](Range token) {
            const Range word{range.begin + token.begin, range.begin + token.end};
            isAddress = isAddress || isInAddress(WordInLine(text, word, Region::Prose));
        });
        return !isAddress;
    });
    return textsOf(runs, text);
}

/// What a compiler, a formatting call, a template engine or a browser acts on within a text for people.
const QRegularExpression &markupIn(Region region)
{
    const auto compiled = [](const QStringList &patterns) {
        return QRegularExpression(patterns.join('|'), QRegularExpression::MultilineOption);
    };
    static const QString templates = R"(\{\{.*?(\}\}|$)|\{%.*?(%\}|$)|\$\{.*?(\}|$)|<[?%]|[?%]>)";
    static const QString activeTags = R"(<\w[^<>\n]*=[^<>\n]*|</?(?i:script|style|iframe|object|embed)\b)";
    // Java reads \u000a as a line end, and C joins the next line to one that ends in a backslash or its trigraph.
    static const QRegularExpression ofComment
        = compiled({templates, activeTags, R"(\\u\S*|\\[ \t]*$|\?\?/|@\w+@|```.*|>>>)"});
    static const QRegularExpression ofProse
        = compiled({templates, activeTags, R"(<!--.*?(-->|$)|-->|&#\w*;?|\{[\w:.!#-][^{}\s]*\}|\\\w+)",
                    R"(^[ \t]*\.\. [\w:-]+::|^\w+::\S.*|^[ \t]*(--8<--|:::).*)"});
    static const QRegularExpression ofString
        = compiled({templates, R"(%(\(\w*\))?[-+ #\d.*$']*[hlLzjtq]*[A-Za-z%@]?|\$\w+|\{[^{}\n]*\}|<[^<>\n]*>)",
                    R"(\\([xuU0-7][0-9A-Fa-f]*|.)|&#?\w+;|(?<![\w:]):\w+)"});
    return region == Region::Comment ? ofComment : region == Region::Prose ? ofProse : ofString;
}

bool isPlainPunctuation(char c) { return isOneOf(c, " .,;:!?'-()"); }

/// Three words in a row. With fewer, a text may be a value or a command that only looks as if it were shown.
bool holdsSentence(std::string_view text)
{
    static const QRegularExpression words(R"((?<![\w/.=-])\pL[\pL'-]*[,:]? \pL[\pL'-]*[,:]? \pL[\pL'-]*(?![\w/=]))");
    return words.match(toQString(text.substr(0, reachInLine))).hasMatch();
}

/// A word of a sentence or its punctuation: no number, option, path or name.
bool isPlainText(std::string_view text, Range word)
{
    if (word.size() == 1 && !isWordByte(text[word.begin]))
        return isPlainPunctuation(text[word.begin]);
    const char before = at(text, word.begin - 1);
    const bool isJoined = isOneOf(before, "/=") || isOneOf(at(text, word.end), "/=")
        || (before == '-' && !isLetter(at(text, word.begin - 2)));
    return !isJoined && std::ranges::none_of(word.in(text), isDigit);
}

Cause whyStringIsRead(const ParsedText &source, Range word)
{
    const Literal literal = Literal::at(source, word.end - 1);
    const bool isShown = literal.purpose == Literal::Purpose::Shown || literal.purpose == Literal::Purpose::Translated;
    const bool isWords = isPlainText(source.text, word) && holdsSentence(literal.range.in(source.text))
        && (literal.takesApostrophe || !word.in(source.text).contains('\''));
    return isShown && isWords ? Cause::None : Cause::UnknownReader;
}

/// One name in backticks, which is only shown. With spaces it may be a command that a reader will copy, and with a
/// role or an underscore it is a link.
bool isInQuotedName(const ParsedText &source, Range word)
{
    static const QRegularExpression name(R"(\A``?[^`\s]+``?\z)");
    const Range span = source.regions.rangeAt(word.begin);
    return source.language.form == Language::Form::Manual && span.size() < reachInLine
        && name.match(toQString(span.in(source.text))).hasMatch() && !isOneOf(at(source.text, span.begin - 1), ":}")
        && at(source.text, span.end) != '_';
}

/// In words after the code of a line, in an example that names no language. A sign at the start of a line may be a
/// prompt, and what a session prints may be compared.
bool isInCommentOfExample(const ParsedText &source, const WordInLine &place)
{
    static const QRegularExpression comment(
        R"(^(?!\s*(>>>|\.\.\.))[^"'`#]*(("[^"]*"|'[^']*')[^"'`#]*)*\S +(#|//) [\w ,.()'-]*$)");
    return source.language.form == Language::Form::Manual
        && comment.match(toQString(place.line.substr(0, place.word.end))).hasMatch();
}

Cause whyWordIsRead(const ParsedText &source, const Piece &word)
{
    const std::string_view text = source.text;
    const std::size_t last = word.range.end - 1;
    if (source.isInDoubt(last))
        return Cause::Unparsed;
    const std::string_view line = lineAround(text, last, reachInLine).in(text);
    switch (word.region) {
    case Region::Comment:
        if (isReadByTool(source, last))
            return Cause::ToolComment;
        return isInCodeExample(text, source.regions, last) ? Cause::QuotedCode : Cause::None;
    case Region::Prose:
        // Any project can give its documents a directive whose indented body is run.
        if (source.language.isDrawnToWidth && isBlank(at(line, 0)) && line.find_first_of("(=") != npos
            && !holdsSentence(line))
            return Cause::QuotedCode;
        // A file of plain text may be a list that a program reads.
        return source.language.form != Language::Form::Text || holdsSentence(line) ? Cause::None : Cause::UnknownReader;
    case Region::String:
        return whyStringIsRead(source, word.range);
    case Region::Setting: {
        const bool isWords = isPlainText(text, word.range) && word.range.in(text).find_first_of("':") == npos;
        return isWords && isDescription(source, last) ? Cause::None : Cause::UnknownReader;
    }
    case Region::Verbatim: {
        const WordInLine place(text, word.range, word.region);
        const bool isWordsOfLink = isInLinkText(place) && (isWordByte(text[last]) || isPlainPunctuation(text[last]));
        return isInQuotedName(source, word.range) || isWordsOfLink || isInCommentOfExample(source, place)
            ? Cause::None
            : Cause::QuotedCode;
    }
    case Region::Data:
        return Cause::UnknownReader;
    case Region::Code:
        break;
    }
    return Cause::Structure;
}

/// A word that is put in, or white space, changes the text that surrounds it.
Cause whySurroundingsAreRead(const ChangedStretch &stretch)
{
    const ParsedText &source = stretch.source;
    const std::size_t previous = skipBack(source.text, stretch.range.begin, isSpace) - 1;
    const std::size_t next = skipForward(source.text, stretch.range.end, isSpace);
    for (const std::size_t offset : {previous, next}) {
        const bool isInComment = offset < source.text.size() && source.regions.at(offset) == Region::Comment;
        const Cause cause = isInComment ? whyWordIsRead(source, {{offset, offset + 1}, Region::Comment}) : Cause::None;
        if (cause != Cause::None)
            return cause;
    }
    return Cause::None;
}

Region regionOf(const ChangedStretch &before, const ChangedStretch &after)
{
    if (before.words.empty() && after.words.empty())
        return after.source.regions.at(after.range.begin);
    return (after.words.empty() ? before : after).words.front().region;
}

/// The old word is an unknown one only because it is misspelled.
bool mendsWord(const ChangedStretch &before, const ChangedStretch &after, const Lexicon &lexicon)
{
    const std::string oldWord = lowered(before.range.in(before.source.text));
    const std::string_view newWord = after.range.in(after.source.text);
    const LexiconEntry &entry = lexicon.find(newWord);
    return before.words.size() == 1 && oldWord.size() <= maxWordLength && entry.isKnown()
        && std::ranges::contains(lexicon.near(oldWord, 2), &entry);
}

} // namespace

Difference::Cause whyNotForPeople(const ChangedStretch &before, const ChangedStretch &after, const Lexicon &lexicon)
{
    if (addressesAt(before) != addressesAt(after))
        return Cause::Address;
    const Region region = regionOf(before, after);
    const auto markupAt = [region](const ChangedStretch &stretch) {
        return textsOf(matchesTouching(stretch, markupIn(region)), stretch.source.text);
    };
    const bool mayHoldMarkup
        = region == Region::Comment || region == Region::Prose || region == Region::String || region == Region::Setting;
    if (mayHoldMarkup && markupAt(before) != markupAt(after))
        return Cause::Markup;
    const Range typo = mendsWord(before, after, lexicon) ? before.range : Range();
    if (touchesDirective(before.source, before.range, typo, lexicon)
        || touchesDirective(after.source, after.range, {}, lexicon))
        return Cause::ToolComment;
    // A scan may still answer for an unknown reader, so any other cause counts for more.
    Cause found = Cause::None;
    for (const ChangedStretch *stretch : {&before, &after}) {
        for (const Piece &word : stretch->words) {
            found = std::max(found, whyWordIsRead(stretch->source, word));
            if (found > Cause::UnknownReader)
                return found;
        }
        if (stretch->words.empty())
            found = std::max(found, whySurroundingsAreRead(*stretch));
    }
    return found;
}

} // namespace stet
