#include "models/diff/previewdiff.h"

#include "models/diff/worddiff.h"

namespace stet {

namespace {

std::vector<std::string_view> linesIn(std::string_view text)
{
    std::vector<std::string_view> lines;
    forEachLine(text, [&](Range line) { lines.push_back(line.in(text)); });
    return lines;
}

bool crossesLines(const Edit &edit) { return edit.expected.contains('\n') || edit.replacement.contains('\n'); }

} // namespace

/// Builds the `File` for one previewed file. It handles the edits in runs that share a line.
class PreviewDiff::Builder {
public:
    Builder(const PreviewFile &source, File &file, std::vector<Origin> &origins)
        : m_source(source)
        , m_text(source.text)
        , m_file(file)
        , m_origins(origins)
    {
    }

    void build()
    {
        const std::vector<Edit> &edits = m_source.edits;
        std::size_t done = 0;
        for (std::size_t first = 0, last = 0; first < edits.size(); first = last) {
            Range run{lineAround(m_text, edits[first].offset).begin, 0};
            for (; last < edits.size() && (last == first || edits[last].offset <= run.end); ++last)
                run.end = findOrEnd(m_text, '\n', edits[last].offset + edits[last].expected.size());
            run.end = std::min(run.end + 1, m_text.size());
            keep(slice(m_text, done, run.begin));
            if (run.size() == 0 || std::any_of(&edits[first], &edits[last - 1] + 1, crossesLines))
                addReflowed(run, first, last);
            else
                addEdited(run, first, last);
            done = run.end;
        }
        m_file.text += m_text.substr(done);
    }

private:
    /// Appends unchanged lines.
    void keep(std::string_view lines)
    {
        const auto count = int(std::ranges::count(lines, '\n'));
        m_file.text += lines;
        m_line += count;
        m_next = {m_next[Before] + count, m_next[After] + count};
    }

    /// Appends a changed line.
    void add(std::array<bool, 2> isOnSide, DiffLine line)
    {
        for (const DiffSide side : {Before, After})
            line.numbers[side] = isOnSide[side] ? m_next[side]++ : 0;
        m_file.text += line.text + '\n';
        m_file.changed[m_line++] = {std::move(line), m_next};
    }

    /// Adds an applied mark for each group of words that the edit changes.
    void mark(DiffLine &line, const Edit &edit, std::int64_t recordId)
    {
        for (Edit &words : wordEdits(edit.expected, edit.replacement)) {
            words.offset += edit.offset;
            line.marks.push_back({.id = int(m_origins.size()),
                                  .edit = std::move(words),
                                  .status = Status::Accepted,
                                  .isApplied = true,
                                  .isSelected = true});
        }
        m_origins.push_back({m_source.path, m_line, recordId});
    }

    /// Appends a single line whose edits stay within it. Each edit remains attributed to its own item.
    void addEdited(Range run, std::size_t first, std::size_t last)
    {
        DiffLine line{.text = std::string(linesIn(run.in(m_text)).front())};
        for (std::size_t i = first; i < last; ++i) {
            const Edit &edit = m_source.edits[i];
            mark(line, {edit.offset - run.begin, edit.expected, edit.replacement}, m_source.recordIds[i]);
        }
        add({true, true}, std::move(line));
    }

    /// Appends lines whose edits add or remove line breaks, as when a formatter wraps them or a word list grows. Old
    /// and new lines are paired from the top, and all are attributed to the first item among the edits.
    void addReflowed(Range run, std::size_t first, std::size_t last)
    {
        std::string changed(run.in(m_text));
        std::int64_t recordId = 0;
        for (std::size_t i = last; i-- > first;) {
            const Edit &edit = m_source.edits[i];
            changed.replace(edit.offset - run.begin, edit.expected.size(), edit.replacement);
            if (m_source.recordIds[i] != 0)
                recordId = m_source.recordIds[i];
        }
        const std::vector<std::string_view> before = linesIn(run.in(m_text));
        const std::vector<std::string_view> after = linesIn(changed);
        const auto sameAtEnd = std::size_t(
            std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin());
        for (std::size_t i = 0; i + sameAtEnd < std::max(before.size(), after.size()); ++i) {
            const std::array isOnSide{i + sameAtEnd < before.size(), i + sameAtEnd < after.size()};
            DiffLine line{.text = std::string(isOnSide[Before] ? before[i] : after[i])};
            if (isOnSide[Before] && isOnSide[After])
                mark(line, {0, line.text, std::string(after[i])}, recordId);
            add(isOnSide, std::move(line));
        }
        for (const std::string_view line : std::span(before).last(sameAtEnd))
            keep(std::string(line) + '\n');
    }

    const PreviewFile &m_source;
    std::string_view m_text;
    File &m_file;
    std::vector<Origin> &m_origins;
    int m_line = 1;
    std::array<int, 2> m_next{1, 1};
};

DiffContent PreviewDiff::setFiles(const std::vector<PreviewFile> &files, const LeftoverSource &leftoversOf)
{
    auto shown = std::make_shared<std::map<std::string, File>>();
    DiffContent content;
    m_origins.clear();
    m_leftovers.clear();
    for (const PreviewFile &source : files) {
        if (m_origins.size() >= DiffContent::mostPlaces) {
            content.placesLeftOut += std::max(1, int(source.edits.size()));
            continue;
        }
        File &file = (*shown)[source.path] = {source.newPath};
        Builder(source, file, m_origins).build();
        if (leftoversOf) {
            for (Leftover &leftover : leftoversOf(source))
                addLeftover(file, std::move(leftover));
        }
        DiffSection &section = content.sections.emplace_back(source.path);
        section.context = 1;
        std::ranges::copy(std::views::keys(file.changed), std::back_inserter(section.lines));
    }
    addTwinNotes(*shown);
    m_files = std::move(shown);
    Q_EMIT filesChanged();
    return content;
}

/// Tells the user where fixing a leftover typo will also fix it in identical lines.
void PreviewDiff::addTwinNotes(std::map<std::string, File> &files) const
{
    std::map<std::uint64_t, int> copies;
    for (const Leftover &each : m_leftovers)
        ++copies[each.twinKey];
    for (const ShownLeftover &each : m_leftovers) {
        std::vector<DiffLine::Note> &notes = files.at(each.path).changed.at(each.shownLine).line.notes;
        if (each.kind == Leftover::Typo && copies[each.twinKey] > 1 && notes.empty())
            notes.push_back(
                {QCoreApplication::translate("PreviewDiff", "×%1: the identical lines are settled together.")
                     .arg(copies[each.twinKey])});
    }
}

void PreviewDiff::addLeftover(File &file, Leftover leftover)
{
    // Find the shown number of the leftover's line. If the line has no entry, count on from the last entry above it.
    int shownLine = leftover.line;
    int numberAfter = leftover.line;
    for (const auto &[number, entry] : file.changed) {
        const bool isItsOwn = entry.line.numbers[Before] == leftover.line;
        if (!isItsOwn && entry.next[Before] > leftover.line)
            break;
        const int distance = leftover.line - entry.next[Before];
        shownLine = isItsOwn ? number : number + 1 + distance;
        numberAfter = entry.next[After] + distance;
    }
    const File::Changed unchanged{{{leftover.line, numberAfter}, leftover.lineText},
                                  {leftover.line + 1, numberAfter + 1}};
    DiffLine &line = file.changed.try_emplace(shownLine, unchanged).first->second.line;
    if (!leftover.note.isEmpty())
        line.notes.push_back({leftover.note, true});
    if (leftover.kind != Leftover::LongLine) {
        line.marks.push_back({-1 - int(m_leftovers.size()), leftover.edit, Status::Undecided});
        std::ranges::stable_sort(line.marks, {}, [](const DiffMark &mark) { return mark.edit.offset; });
    }
    m_leftovers.push_back({std::move(leftover), shownLine});
}

std::vector<Leftover> PreviewDiff::twinsOf(const Leftover &leftover) const
{
    std::vector<Leftover> twins{leftover};
    for (const Leftover &other : m_leftovers) {
        const bool isSameTypo
            = leftover.kind == Leftover::Typo && other.twinKey == leftover.twinKey && other.note == leftover.note;
        if (isSameTypo && other.key() != leftover.key())
            twins.push_back(other);
    }
    return twins;
}

ShownFileReader PreviewDiff::reader() const
{
    return [files = m_files](const std::string &path) {
        const auto found = files->find(path);
        return std::make_shared<ShownFile>(found == files->end() ? std::string() : found->second.text);
    };
}

std::optional<DiffLine> PreviewDiff::lineAt(const std::string &path, int line, const ShownFile *file) const
{
    const auto found = m_files->find(path);
    if (found == m_files->end())
        return std::nullopt;
    const std::map<int, File::Changed> &changed = found->second.changed;
    // An unchanged line is numbered by counting on from the last changed line above it.
    std::array numbers{line, line};
    if (const auto next = changed.upper_bound(line); next != changed.begin()) {
        const auto &[last, entry] = *std::prev(next);
        if (last == line)
            return entry.line;
        numbers = {entry.next[Before] + line - last - 1, entry.next[After] + line - last - 1};
    }
    if (!file || line > file->lines.count())
        return std::nullopt;
    return DiffLine{numbers, std::string(file->lines.line(line))};
}

std::string PreviewDiff::pathAfter(const std::string &path) const
{
    const auto found = m_files->find(path);
    return found == m_files->end() ? path : found->second.newPath;
}

} // namespace stet
