#include "engine/verify/markup.h"

#include "engine/spelling/addresses.h"
#include "engine/text/lines.h"

#include <QRegularExpression>

namespace stet {

namespace {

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

QRegularExpression anyOf(const QStringList &patterns)
{
    return QRegularExpression(patterns.join('|'), QRegularExpression::MultilineOption);
}

bool isAddress(const SourceText &source, Range run)
{
    // An address in numbers, a key or a hash, a host with a path, and another repository's issue.
    static const QRegularExpression ofAnyText = anyOf(
        {R"(\d+\.\d+\.\d+\.\d+)", R"(\b(?=([A-Za-z]*\d){4})[A-Za-z\d]{16})", R"(\w\.[a-z]{2,}/)", R"(\w/[\w.-]+#\d)"});
    // In a document, a country's ending is seldom a file's, which would stand in backticks.
    static const QRegularExpression ofDocument(R"(\w\w\.[a-z]{2}$)");
    const std::string_view text = run.in(source.text).substr(0, reachInLine);
    bool isFound = ofAnyText.match(toQString(text)).hasMatch()
        || (source.regions.at(run.begin) == Region::Prose && ofDocument.match(toQString(text)).hasMatch());
    forEachToken(text, [&](Range token) {
        isFound = isFound
            || isInAddress(WordInLine(source.text, {run.begin + token.begin, run.begin + token.end}, Region::Prose));
    });
    return isFound;
}

const QRegularExpression *markupIn(Region region)
{
    static const QString templates = R"(\{\{.*?(\}\}|$)|\{%.*?(%\}|$)|\$\{.*?(\}|$)|\$\(.*?(\)|$))";
    static const QString activeTags = R"(<\w[^<>\n]*=[^<>\n]*|</?(?i:script|style|iframe|object|embed)\b|<!--[#\[].*)";
    // What stands outside these is printed, white space too.
    static const QString scriptTags = R"(\s*<[?%]|[?%]>\s*)";
    // Java reads \u000a as a line end, a docstring has escapes, and C joins the next line to one that ends in a
    // backslash or its trigraph. Ruby's and Perl's blocks count only at the start of a line.
    static const QRegularExpression ofComment = anyOf(
        {templates, activeTags, scriptTags, R"(\\\S*[ \t]*|\?\?/|@\w+@|```.*|>>>|^[ \t]*=(begin|end|cut|pod)\b)"});
    static const QRegularExpression ofProse = anyOf(
        {templates, activeTags, scriptTags, R"(<!--.*?(-->|$)|-->|&#\w*;?|\{[\w:.!#-][^{}\s]*\}|\\(\w+|[<\[`{]))",
         R"(^[ \t]*\.\. [\w:-]+::|^\w+::\S.*|::$|^[ \t]*(--8<--|:::).*)"});
    // A CI service takes commands from what a job prints.
    static const QRegularExpression ofString
        = anyOf({templates, R"(%(\(\w*\))?[-+ #\d.*$']*[hlLzjtq]*[A-Za-z%@]?|\$\w+|\{[^{}\n]*\}|<[^<>\n]*>)",
                 R"(\\([xuU0-7][0-9A-Fa-f]*|.)|&#?\w+;|(?<![\w:]):\w+|::[\w-]+|##\w*\[.*?\])"});
    switch (region) {
    case Region::Code:
    case Region::Comment:
        return &ofComment;
    case Region::Prose:
        return &ofProse;
    case Region::String:
    case Region::Setting:
        return &ofString;
    default:
        return nullptr;
    }
}

} // namespace

std::vector<std::string_view> addressesAt(const ChangedStretch &stretch)
{
    // An address ends before the punctuation of its sentence.
    static const QRegularExpression run(R"re([^\s"`<>()\[\]]*[^\s"'`<>()\[\].,;:!?*_])re");
    std::vector<Range> runs = matchesTouching(stretch, run);
    std::erase_if(runs, [&](Range range) { return !isAddress(stretch.source, range); });
    return textsOf(runs, stretch.source.text);
}

std::vector<std::string_view> markupAt(const ChangedStretch &stretch, Region region)
{
    const QRegularExpression *pattern = markupIn(region);
    return pattern ? textsOf(matchesTouching(stretch, *pattern), stretch.source.text) : std::vector<std::string_view>();
}

std::set<std::string_view> specialMarksAt(const ChangedStretch &stretch)
{
    static const QRegularExpression mark(R"((?<![^\s;,(){}])(//[/!](?!/)|/\*[*!+](?![*/])))");
    const ParsedText &source = stretch.source;
    // A line that is added to a comment has the marks of its neighbours.
    const Range withNeighbours{skipBack(source.text, stretch.range.begin, isSpace),
                               skipForward(source.text, stretch.range.end, isSpace)};
    const Range lines = linesAround({source, withNeighbours, {}});
    std::set<std::string_view> marks;
    for (const Range range : matchesTouching({source, lines, {}}, mark)) {
        if (source.regions.at(range.begin) == Region::Comment)
            marks.insert(range.in(source.text));
    }
    return marks;
}

} // namespace stet
