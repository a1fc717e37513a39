#include "engine/verify/layout.h"

#include "engine/base/parallel.h"
#include "engine/languages/sourcetext.h"
#include "engine/languages/tokens.h"
#include "engine/text/lines.h"

#include <map>

namespace stet {

namespace {

std::string_view withoutTrailingSpace(std::string_view line)
{
    return line.substr(0, skipBack(line, line.size(), isBlank));
}

/// The indentation, and the marks of a line comment or the `*` of a block comment with the space after them.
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

/// Whether words may move between this line and the next. Without marks, a line may be code with a comment after it,
/// or the entry of a list.
bool isRunningText(std::string_view line, Region region)
{
    const std::string_view margin = marginOf(line);
    const std::string_view content = line.substr(margin.size());
    const bool hasMarks = !trimmed(margin).empty();
    return isLetter(at(content, 0)) && !containsAny(content, R"(*/ | \ """ ''' ` --> ]( : -*-)")
        && !content.contains("  ") && !isBlank(line.back())
        && (hasMarks ? region == Region::Comment : content.find_first_of("#/=;<{") == npos);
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
            if (!edit.expected.contains('\n') && !edit.replacement.contains('\n'))
                continue;
            const int last = m_lines.lineAt(edit.offset + edit.expected.size());
            for (int line = m_lines.lineAt(edit.offset); line <= last; ++line)
                m_changes[line].isLaidOut = true;
        }
    }

    /// Returns the numbers of the lines that pass the limit and cannot be wrapped.
    std::set<int> keep(int lineLimit)
    {
        std::set<int> tooLong;
        for (const auto &[number, change] : m_changes) {
            if (change.isLaidOut)
                continue;
            const Region region = m_source.regions.at(change.edits.front().offset);
            const bool isRemark = region == Region::Comment || region == Region::Prose;
            const bool isTitle = (isRemark || m_source.language.isDrawnToWidth) && keepUnderline(number, change.growth);
            const int width = widthOf(m_lines.line(number));
            const bool passesLimit = lineLimit > 0 && width <= lineLimit && width + change.growth > lineLimit;
            if (passesLimit && (isTitle || !isRemark || !wrap(number, change, region, lineLimit)))
                tooLong.insert(number);
        }
        std::ranges::sort(m_edits);
        return tooLong;
    }

private:
    struct Change {
        int growth = 0;
        std::vector<Edit> edits;
        /// It is part of an edit of several lines, which stands as its author has laid it out.
        bool isLaidOut = false;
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
        if (!isTitle || m_changes.contains(title + 1) || (hasOverline && m_changes.contains(title - 1)))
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

    /// Moves the last word to the next line of its paragraph, if that has room. A new line would move all below it,
    /// which links, excerpts and recorded tracebacks cite by their numbers.
    bool wrap(int number, const Change &change, Region region, int lineLimit)
    {
        // These begin the directives that have no colon.
        constexpr std::string_view directiveWords
            = "shellcheck noqa nolint eslint istanbul prettier global globals export";
        const std::string_view line = m_lines.line(number);
        const std::string_view next = m_lines.line(number + 1);
        const std::string_view margin = marginOf(line);
        const std::size_t space = line.rfind(' ');
        if (!isRunningText(line, region) || !isRunningText(next, region) || marginOf(next) != margin || space == npos
            || space < margin.size() || m_changes.contains(number + 1) || !isLower(next[margin.size()])
            || isAdornment(trimmed(m_lines.line(number + 2))))
            return false;
        const std::size_t begin = m_lines.range(number).begin;
        const Range lineBreak{m_lines.range(number).end, m_lines.range(number + 1).begin + margin.size()};
        const std::string_view word = line.substr(space + 1);
        int widthOfWord = widthOf(word);
        for (const Edit &edit : change.edits) {
            if (edit.offset <= begin + space && begin + space < edit.offset + edit.expected.size())
                return false;
            widthOfWord += edit.offset > begin + space ? widthOf(edit.replacement) - widthOf(edit.expected) : 0;
        }
        const bool bothFit = widthOf(line) + change.growth - widthOfWord - 1 <= lineLimit
            && widthOf(next) + widthOfWord + 1 <= lineLimit;
        const bool isOneText
            = m_source.regions.at(begin + margin.size()) == region && m_source.regions.at(lineBreak.end) == region;
        if (!bothFit || !isOneText || !isLetter(word[0]) || isAmong(lowered(word), directiveWords)
            || isAmong(tokenAt(next, margin.size()), directiveWords))
            return false;
        m_edits.push_back({begin + space, " ", std::string(lineBreak.in(m_source.text))});
        m_edits.push_back({lineBreak.begin, std::string(lineBreak.in(m_source.text)), " "});
        return true;
    }

    SourceText m_source;
    LineIndex m_lines;
    std::vector<Edit> &m_edits;
    std::map<int, Change> m_changes;
};

/// Tries all unwarned fixes of a file together. Any part of them then fits too.
class LongLineFinder {
public:
    explicit LongLineFinder(const TextOfFile &textOf) : m_textOf(textOf) {}

    void add(const Place &place, const std::string &oldText, std::string newText)
    {
        m_files[place.path()].changes.emplace_back(&place, Edit{place.start, oldText, std::move(newText)});
    }

    /// After all are added.
    void tryChanges(const LineLimits &limits, const std::stop_token &stop)
    {
        std::vector<File *> files;
        files.reserve(m_files.size());
        for (File &file : std::views::values(m_files))
            files.push_back(&file);
        // In runs, since the files of a folder share their settings.
        constexpr std::size_t runLength = 256;
        parallelFor(files.size() / runLength + 1, stop, [&](std::size_t run, unsigned) {
            LineLimits ofRun = limits;
            for (File *file : files | std::views::drop(run * runLength) | std::views::take(runLength))
                tryChanges(file->changes.front().first->path(), ofRun, *file);
        });
    }

    Warning warningAt(const Place &place) const
    {
        const File &file = m_files.at(place.path());
        if (!file.tooLong.contains(place.line->number))
            return {};
        return {longLineKind, place, {std::to_string(file.limit.columns), file.limit.source}};
    }

private:
    struct File {
        /// Each edit's offset is within its line.
        std::vector<std::pair<const Place *, Edit>> changes;
        LineLimits::Limit limit;
        std::set<int> tooLong;
    };

    void tryChanges(const std::string &path, LineLimits &limits, File &file) const
    {
        file.limit = limits.of(path);
        std::map<int, int> growth;
        bool passesLimit = false;
        for (const auto &[place, edit] : file.changes) {
            const int width = widthOf(place->line->text);
            growth[place->line->number] += std::max(0, widthOf(edit.replacement) - widthOf(edit.expected));
            passesLimit = passesLimit
                || (width <= file.limit.columns && width + growth[place->line->number] > file.limit.columns);
        }
        if (!passesLimit)
            return;
        const std::string text = m_textOf(path);
        const LineIndex lines(text);
        std::vector<Edit> edits;
        for (const auto &[place, edit] : file.changes) {
            // One that shortens its line may be rejected, so it makes no room.
            if (lines.line(place->line->number) == place->line->text && edit.replacement.size() >= edit.expected.size())
                edits.push_back({lines.startOf(place->line->number) + edit.offset, edit.expected, edit.replacement});
        }
        file.tooLong = LineKeeper(path, text, edits).keep(file.limit.columns);
    }

    const TextOfFile &m_textOf;
    std::map<std::string_view, File> m_files;
};

} // namespace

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

void keepLinesInOrder(std::string_view path, std::string_view text, int lineLimit, std::vector<Edit> &edits)
{
    if (!edits.empty())
        LineKeeper(path, text, edits).keep(lineLimit);
}

void warnOfLongLines(std::vector<Finding> &findings, std::vector<Link> &links, const LineLimits &limits,
                     const TextOfFile &textOf, const std::stop_token &stop)
{
    const auto isClear = [](const Link &link) { return link.warning.isEmpty() && link.block.isEmpty(); };
    LongLineFinder finder(textOf);
    for (const Finding &finding : findings | std::views::filter(&Finding::isUnwarnedAndUnlinked))
        finder.add(finding.place, finding.typo, finding.suggestions[0]);
    for (const Link &link : links | std::views::filter(isClear)) {
        for (const Use &end : link.uses)
            finder.add(end.place, link.oldTextAt(end), link.newTextAt(end, link.newName));
    }
    finder.tryChanges(limits, stop);
    for (Finding &finding : findings) {
        if (finding.isUnwarnedAndUnlinked())
            finding.warning = finder.warningAt(finding.place);
    }
    for (Link &link : links) {
        for (const Use &end : link.uses) {
            if (isClear(link))
                link.warning = finder.warningAt(end.place);
        }
    }
}

} // namespace stet
