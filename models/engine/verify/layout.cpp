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

/// What precedes a line's text: the indentation and, in a comment, its marker with the space after it, as in `  // `.
std::string_view marginOf(std::string_view line)
{
    const std::size_t indent = skipForward(line, 0, isBlank);
    const std::size_t marksEnd = skipForward(line, indent, [](char c) { return isOneOf(c, "#/*-;!%:"); });
    const bool isMark
        = isAmong(slice(line, indent, marksEnd), "# #: ## // /// //! * -- --- ; ;; % !") && isBlank(at(line, marksEnd));
    return line.substr(0, isMark ? skipForward(line, marksEnd, isBlank) : indent);
}

/// Whether the line is one punctuation mark repeated, as the underline or overline of a title is.
bool isAdornment(std::string_view line)
{
    constexpr std::size_t shortest = 3;
    return line.size() >= shortest && isOneOf(line[0], R"(=-~^"'`*+#:._)") && line.find_first_not_of(line[0]) == npos;
}

/// Whether the line is plain running text, so that words may move into it or out of it. A line without a comment marker
/// must have no sign of code, since it may be code with a comment after it.
bool isRunningText(std::string_view line, Region region)
{
    const std::string_view margin = marginOf(line);
    const std::string_view content = line.substr(margin.size());
    const bool hasMarks = !trimmed(margin).empty();
    return isLetter(at(content, 0)) && !containsAny(content, R"(*/ | \ """ ''' ` --> ]( : -*-)")
        && !content.contains("  ") && !isBlank(line.back())
        && (hasMarks ? region == Region::Comment : content.find_first_of("#/=;<{") == npos);
}

/// Adds the edits that repair the layout of one file after its fixes. Lines are numbered from one.
class LayoutFixer {
public:
    LayoutFixer(std::string_view path, std::string_view text, std::vector<Edit> &edits)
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

    /// Adds the edits, and returns the numbers of the lines that pass the limit and cannot be rewrapped.
    std::set<int> fix(int lineLimit)
    {
        std::set<int> tooLong;
        for (const auto &[number, change] : m_changes) {
            if (change.isLaidOut)
                continue;
            const Region region = m_source.regions.at(change.edits.front().offset);
            const bool isCommentOrProse = region == Region::Comment || region == Region::Prose;
            const bool isTitle
                = (isCommentOrProse || m_source.language.isDrawnToWidth) && keepUnderline(number, change.growth);
            const int width = widthOf(m_lines.line(number));
            const bool passesLimit = lineLimit > 0 && width <= lineLimit && width + change.growth > lineLimit;
            if (!passesLimit)
                continue;
            const bool isWrapped = isCommentOrProse && !isTitle && wrap(number, change, region, lineLimit);
            if (!isWrapped)
                tooLong.insert(number);
        }
        std::ranges::sort(m_edits);
        return tooLong;
    }

private:
    /// What the fixes do to one line.
    struct Change {
        /// How many columns wider it becomes. It may be negative.
        int growth = 0;
        std::vector<Edit> edits;
        /// The line is part of an edit of several lines, whose layout is left as its author made it.
        bool isLaidOut = false;
    };

    /// Redraws the underline and overline of a title that becomes `growth` columns wider. One that fitted exactly does
    /// so again. In reStructuredText, a longer one also grows if the title outgrows it. Returns whether the line is a
    /// title.
    bool keepUnderline(int title, int growth)
    {
        const bool isInComment = m_source.regions.at(m_lines.range(title).end - 1) == Region::Comment;
        const std::string_view margin = isInComment ? marginOf(m_lines.line(title)) : "";
        const auto contentOf = [&](int number) {
            const std::string_view line = withoutTrailingSpace(m_lines.line(number));
            if (line.starts_with(margin))
                return line.substr(margin.size());
            return line == withoutTrailingSpace(margin) ? std::string_view() : line;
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
        if (wanted == drawn || wanted <= 0)
            return true;
        const auto redraw = [&](int line) {
            m_edits.push_back({m_lines.range(line).begin + margin.size(), std::string(below),
                               std::string(std::size_t(wanted), below[0])});
        };
        // In a document, a rule with text right above it is the underline of that text.
        if (hasOverline && (isInComment || trimmed(contentOf(title - 2)).empty()))
            redraw(title - 1);
        redraw(title + 1);
        return true;
    }

    /// Moves the last word to the next line of its paragraph, and returns false if that has no room. It never adds a
    /// line, since links, excerpts and recorded tracebacks cite the lines below by their numbers.
    bool wrap(int number, const Change &change, Region region, int lineLimit)
    {
        // A line that begins with one of these may be a directive, though it has no colon.
        constexpr std::string_view directiveWords
            = "shellcheck noqa nolint eslint istanbul prettier global globals export";
        const std::string_view line = m_lines.line(number);
        const std::string_view next = m_lines.line(number + 1);
        const std::string_view margin = marginOf(line);
        const std::size_t space = line.rfind(' ');
        const bool continuesParagraph = isRunningText(line, region) && isRunningText(next, region)
            && marginOf(next) == margin && isLower(next[margin.size()]);
        const bool hasSeveralWords = space != npos && space >= margin.size();
        if (!continuesParagraph || !hasSeveralWords || m_changes.contains(number + 1)
            || isAdornment(trimmed(m_lines.line(number + 2))))
            return false;
        const std::size_t begin = m_lines.range(number).begin;
        const Range lineBreak{m_lines.range(number).end, m_lines.range(number + 1).begin + margin.size()};
        const std::string_view word = line.substr(space + 1);
        int widthOfWord = widthOf(word);
        for (const Edit &edit : change.edits) {
            const bool replacesSpace
                = edit.offset <= begin + space && begin + space < edit.offset + edit.expected.size();
            if (replacesSpace)
                return false;
            if (edit.offset > begin + space)
                widthOfWord += widthOf(edit.replacement) - widthOf(edit.expected);
        }
        const bool bothFit = widthOf(line) + change.growth - widthOfWord - 1 <= lineLimit
            && widthOf(next) + widthOfWord + 1 <= lineLimit;
        const bool isOneText
            = m_source.regions.at(begin + margin.size()) == region && m_source.regions.at(lineBreak.end) == region;
        if (!bothFit || !isOneText || !isLetter(word[0]) || isAmong(lowered(word), directiveWords)
            || isAmong(tokenAt(next, margin.size()), directiveWords))
            return false;
        // The space before the word and the line break after it change places.
        m_edits.push_back({begin + space, " ", std::string(lineBreak.in(m_source.text))});
        m_edits.push_back({lineBreak.begin, std::string(lineBreak.in(m_source.text)), " "});
        return true;
    }

    SourceText m_source;
    LineIndex m_lines;
    std::vector<Edit> &m_edits;
    std::map<int, Change> m_changes;
};

/// Finds the fixes that make a line too long. It tries all unwarned fixes of a file together, so that any selection of
/// them fits too.
class LongLineFinder {
public:
    explicit LongLineFinder(const TextOfFile &textOf) : m_textOf(textOf) {}

    void add(const Place &place, const std::string &oldText, std::string newText)
    {
        m_files[place.path()].changes.emplace_back(&place, Edit{place.start, oldText, std::move(newText)});
    }

    /// Call this once after all fixes are added, and before warningAt().
    void tryChanges(const LineLimits &limits, const std::stop_token &stop)
    {
        std::vector<File *> files;
        files.reserve(m_files.size());
        for (File &file : std::views::values(m_files))
            files.push_back(&file);
        // Each worker takes a run of neighbouring files, since those of a folder share the settings that LineLimits
        // caches.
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
            // A fix that shortens its line is left out. The user may reject it, so the room that it makes cannot be
            // counted on.
            if (lines.line(place->line->number) == place->line->text && edit.replacement.size() >= edit.expected.size())
                edits.push_back({lines.startOf(place->line->number) + edit.offset, edit.expected, edit.replacement});
        }
        file.tooLong = LayoutFixer(path, text, edits).fix(file.limit.columns);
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
        const bool isCjkPunctuation = character >= 0x3000 && character <= 0x303f;
        const bool isFullwidthForm = character >= 0xff01 && character <= 0xff60;
        const bool isWide = script == QChar::Script_Han || script == QChar::Script_Hiragana
            || script == QChar::Script_Katakana || script == QChar::Script_Hangul || isCjkPunctuation
            || isFullwidthForm;
        if (isWide)
            width += 2;
        else if (!QChar::isMark(character))
            ++width;
    }
    return width;
}

void addLayoutEdits(std::string_view path, std::string_view text, int lineLimit, std::vector<Edit> &edits)
{
    if (!edits.empty())
        LayoutFixer(path, text, edits).fix(lineLimit);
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
