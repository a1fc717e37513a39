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
    // With Latin-1, each byte is one QChar, so offsets need no conversion.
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
    // These match an IP address, a key or a hash, a host with a path, and an issue such as `owner/name#1`.
    static const QRegularExpression ofAnyText = anyOf(
        {R"(\d+\.\d+\.\d+\.\d+)", R"(\b(?=([A-Za-z]*\d){4})[A-Za-z\d]{16})", R"(\w\.[a-z]{2,}/)", R"(\w/[\w.-]+#\d)"});
    // In prose, `name.de` is taken for a host, since the name of a file would be in backticks.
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

/// The pattern of the markup that a region can hold, or null if it has none.
const QRegularExpression *markupIn(Region region)
{
    // The expressions of template engines and shells: `{{a}}`, `{% a %}`, `${a}` and `$(a)`.
    static const QString templates = R"(\{\{.*?(\}\}|$)|\{%.*?(%\}|$)|\$\{.*?(\}|$)|\$\(.*?(\)|$))";
    // HTML tags that have attributes or load something, and comments that a server or a browser evaluates.
    static const QString activeTags = R"(<\w[^<>\n]*=[^<>\n]*|</?(?i:script|style|iframe|object|embed)\b|<!--[#\[].*)";
    // The delimiters of PHP and ERB, with the white space outside them, since that is printed.
    static const QString scriptTags = R"(\s*<[?%]|[?%]>\s*)";
    // Backslashes count even in comments: Java reads a Unicode escape as a line end, a docstring has escapes, and C
    // joins the next line to one that ends in a backslash or its trigraph. So do `@NAME@` substitutions, the marks of
    // examples that are run, and the `=begin` blocks of Ruby and Perl.
    static const QRegularExpression ofComment = anyOf(
        {templates, activeTags, scriptTags, R"(\\\S*[ \t]*|\?\?/|@\w+@|```.*|>>>|^[ \t]*=(begin|end|cut|pod)\b)"});
    // Prose adds HTML comments, entities, attributes in braces, escapes, and the directives of documentation tools.
    static const QRegularExpression ofProse = anyOf(
        {templates, activeTags, scriptTags, R"(<!--.*?(-->|$)|-->|&#\w*;?|\{[\w:.!#-][^{}\s]*\}|\\(\w+|[<\[`{]))",
         R"(^[ \t]*\.\. [\w:-]+::|^\w+::\S.*|::$|^[ \t]*(--8<--|:::).*)"});
    // Strings add placeholders (`%s`, `$a`, `{a}`, `:a`), tags, escapes, entities, and the commands that a CI service
    // takes from what a job prints (`::error`, `##[group]`).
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
    // A candidate is a run of text without spaces or brackets, less the punctuation of its sentence.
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
    // The neighbouring lines count too, so that adding a line with the same marker as theirs changes nothing.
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
