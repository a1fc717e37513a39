#include "layout.h"

#include "engine/languages/sourcetext.h"
#include "engine/text/lines.h"

namespace stet {

namespace {

constexpr WarningKind longLineKind{
    "line-too-long", QT_TRANSLATE_NOOP("Warning", "The line would pass the limit of %1 columns that %2 sets.")};

/// In columns, where a Chinese, Japanese or Korean character takes two.
int widthOf(std::string_view text)
{
    if (std::ranges::all_of(text, isAscii))
        return int(text.size());
    int width = 0;
    for (const char32_t character : toQString(text).toStdU32String()) {
        const QChar::Script script = QChar::script(character);
        const bool isWide = script == QChar::Script_Han || script == QChar::Script_Hiragana
            || script == QChar::Script_Katakana || script == QChar::Script_Hangul
            || (character >= 0x3000 && character <= 0x303f) || (character >= 0xff01 && character <= 0xff60);
        width += isWide ? 2 : int(!QChar::isMark(character));
    }
    return width;
}

std::string_view withoutTrailingSpace(std::string_view line)
{
    return line.substr(0, skipBack(line, line.size(), isBlank));
}

/// The indentation, and the marks of a line comment or the star of a block comment with the space after them.
std::string_view marginOf(std::string_view line)
{
    const std::size_t indent = skipForward(line, 0, isBlank);
    const std::size_t marksEnd = skipForward(line, indent, [](char c) { return isOneOf(c, "#/*-;!%:"); });
    const bool isMark
        = isAmong(slice(line, indent, marksEnd), "# #: ## // /// //! * -- --- ; ;; % !") && isBlank(at(line, marksEnd));
    return line.substr(0, isMark ? skipForward(line, marksEnd, isBlank) : indent);
}

bool isAdornment(std::string_view line)
{
    constexpr std::size_t shortest = 3;
    return line.size() >= shortest && isOneOf(line[0], R"(=-~^"'`*+#:._)") && line.find_first_not_of(line[0]) == npos;
}

/// Where the space before the last word stands, if the line is running text that can go on in the next; or npos.
std::size_t wrappingPoint(std::string_view line, Context context)
{
    const std::string_view margin = marginOf(line);
    const std::string_view content
        = withoutTrailingSpace(line).substr(std::min(margin.size(), withoutTrailingSpace(line).size()));
    const bool hasMarks = !trimmed(margin).empty();
    const std::size_t space = content.rfind(' ');
    // Without marks, a line of a comment may be code with a comment after it, or the entry of a list.
    const bool isRunningText = isLetter(at(content, 0)) && space != npos && isLetter(at(content, space + 1))
        && !containsAny(content, "*/ | \\ \"\"\" ''' ` --> ](") && !content.contains("  ") && !line.ends_with(' ')
        && (hasMarks ? context == Context::Comment : content.find_first_of(":#/=;<{") == npos);
    return isRunningText && (context == Context::Comment || context == Context::Prose) ? margin.size() + space : npos;
}

class LineKeeper {
public:
    LineKeeper(std::string_view path, std::string_view text, std::vector<Edit> &edits)
        : m_source(path, text, SourceText::Depth::OwnLexersOnly)
        , m_lines(text)
        , m_edits(edits)
    {
        for (const Edit &edit : edits) {
            Change &change = m_changes[m_lines.lineAt(edit.offset)];
            change.growth += widthOf(edit.replacement) - widthOf(edit.expected);
            change.edits.push_back(edit);
        }
    }

    void keep(int lineLimit)
    {
        for (const auto &[number, change] : m_changes) {
            const Region region = m_source.regions.at(change.edits.front().offset);
            const bool isRemark = region == Region::Comment || region == Region::Prose;
            if (!isRemark && !m_source.language.isDrawnToWidth)
                continue;
            const int width = widthOf(m_lines.line(number));
            if (!keepUnderline(number, change.growth) && isRemark && width <= lineLimit
                && width + change.growth > lineLimit)
                wrap(number, change, contextOf(region), lineLimit);
        }
        std::ranges::sort(m_edits);
    }

private:
    struct Change {
        int growth = 0;
        std::vector<Edit> edits;
    };

    /// One that fitted its title exactly does so again. Where titles have to be drawn so, a longer one changes if the
    /// title outgrows it. Returns whether the line is a title.
    bool keepUnderline(int title, int growth)
    {
        const bool isInComment = m_source.regions.at(m_lines.range(title).end - 1) == Region::Comment;
        const std::string_view margin = isInComment ? marginOf(m_lines.line(title)) : "";
        const auto contentOf = [&](int number) {
            const std::string_view line = withoutTrailingSpace(m_lines.line(number));
            return line.starts_with(margin)            ? line.substr(margin.size())
                : line == withoutTrailingSpace(margin) ? ""
                                                       : line;
        };
        const std::string_view below = contentOf(title + 1);
        const int width = widthOf(contentOf(title));
        const auto drawn = int(below.size());
        if (!isAdornment(below) || !m_lines.line(title + 1).starts_with(margin)
            || (isInComment && isOneOf(below[0], "\"'`")))
            return false;
        const bool hasOverline = contentOf(title - 1) == below;
        const bool standsApart
            = trimmed(contentOf(title - (hasOverline ? 2 : 1))).empty() || isAdornment(contentOf(title - 1));
        const bool isTitle = m_source.language.isDrawnToWidth && !isInComment ? drawn >= width && standsApart
                                                                              : isInComment && drawn == width;
        if (!isTitle || m_changes.contains(title + 1))
            return true;
        const int wanted = drawn == width ? width + growth : std::max(drawn, width + growth);
        for (const int line : {title - 1, title + 1}) {
            const bool isItsOwn
                = line > title || (hasOverline && (isInComment || trimmed(contentOf(title - 2)).empty()));
            if (wanted != drawn && wanted > 0 && isItsOwn)
                m_edits.push_back({m_lines.range(line).begin + margin.size(), std::string(below),
                                   std::string(std::size_t(wanted), below[0])});
        }
        return true;
    }

    /// The last word goes on a line of its own.
    void wrap(int number, const Change &change, Context context, int lineLimit)
    {
        const Range range = m_lines.range(number);
        const std::string_view line = range.in(m_source.text);
        const std::string_view margin = marginOf(line);
        std::size_t space = wrappingPoint(line, context);
        if (space == npos || m_source.regions.at(range.begin + margin.size()) != m_source.regions.at(range.end - 1))
            return;
        const auto isInsideEdit = [&](const Edit &edit) {
            return range.begin + space >= edit.offset && range.begin + space < edit.offset + edit.expected.size();
        };
        const auto widthUpToSpace = [&] {
            int width = widthOf(line.substr(0, space));
            for (const Edit &edit : change.edits)
                width += edit.offset < range.begin + space ? widthOf(edit.replacement) - widthOf(edit.expected) : 0;
            return width;
        };
        while (space != npos && space > margin.size()
               && (std::ranges::any_of(change.edits, isInsideEdit) || widthUpToSpace() > lineLimit
                   || !isLetter(line[space + 1])))
            space = line.rfind(' ', space - 1);
        if (space == npos || space <= margin.size())
            return;
        const std::string lineEnd = at(m_source.text, range.end) == '\r' ? "\r\n" : "\n";
        m_edits.push_back({range.begin + space, " ", lineEnd + std::string(margin)});
    }

    SourceText m_source;
    LineIndex m_lines;
    std::vector<Edit> &m_edits;
    std::map<int, Change> m_changes;
};

/// Adds up what the unwarned fixes of each line would add to it.
class LongLineFinder {
public:
    explicit LongLineFinder(LineLimits limits) : m_limits(std::move(limits)) {}

    void add(const Place &place, std::string_view oldText, std::string_view newText)
    {
        m_growth[{place.path(), place.line->number}] += std::max(0, widthOf(newText) - widthOf(oldText));
    }

    Warning warningAt(const Place &place, Context context)
    {
        const int growth = m_growth[{place.path(), place.line->number}];
        if (growth == 0)
            return {};
        const auto [known, isNew] = m_limitsByPath.try_emplace(place.path());
        const auto &[columns, source] = isNew ? known->second = m_limits.of(place.path()) : known->second;
        const int width = widthOf(place.line->text);
        if (width > columns || width + growth <= columns || wrappingPoint(place.line->text, context) != npos)
            return {};
        return {longLineKind, place, {std::to_string(columns), source}};
    }

private:
    LineLimits m_limits;
    std::map<std::string_view, LineLimits::Limit> m_limitsByPath;
    std::map<std::pair<std::string_view, int>, int> m_growth;
};

} // namespace

void keepLinesInOrder(std::string_view path, std::string_view text, int lineLimit, std::vector<Edit> &edits)
{
    if (!edits.empty())
        LineKeeper(path, text, edits).keep(lineLimit);
}

void warnOfLongLines(std::vector<Finding> &findings, std::vector<Link> &links, LineLimits limits)
{
    const auto standsAlone = [](const Finding &finding) {
        return finding.warning.isEmpty() && finding.link < 0 && !finding.suggestions.empty();
    };
    const auto isClear = [](const Link &link) { return link.warning.isEmpty() && link.block.isEmpty(); };
    LongLineFinder finder(std::move(limits));
    for (const Finding &finding : findings | std::views::filter(standsAlone))
        finder.add(finding.place, finding.typo, finding.suggestions[0]);
    for (const Link &link : links | std::views::filter(isClear)) {
        for (const Use &end : link.uses)
            finder.add(end.place, link.oldTextAt(end), link.newTextAt(end, link.newName));
    }
    for (Finding &finding : findings) {
        if (standsAlone(finding))
            finding.warning = finder.warningAt(finding.place, finding.context);
    }
    for (Link &link : links) {
        for (const Use &end : link.uses)
            link.warning = isClear(link) ? finder.warningAt(end.place, end.context) : link.warning;
    }
}

} // namespace stet
