#include "engine/commit/ownfixes.h"

#include "engine/commit/relocation.h"
#include "engine/text/document.h"

namespace stet {

namespace {

/// Its words, and the runs of blanks and of marks between them.
std::vector<std::string_view> runsOf(std::string_view line)
{
    const auto areAlike = [](char a, char b) { return isWordByte(a) == isWordByte(b) && isBlank(a) == isBlank(b); };
    std::vector<std::string_view> runs;
    for (const auto run : line | std::views::chunk_by(areAlike))
        runs.emplace_back(run);
    return runs;
}

struct ChangedLine {
    int number = 0;
    /// Their offsets count from the line's start.
    std::vector<Edit> edits;
    /// Otherwise it has gained or lost words, and has a single edit.
    bool isWordForWord = true;
};

ChangedLine changeOf(int number, std::string_view before, std::string_view after)
{
    const std::vector<std::string_view> oldRuns = runsOf(before), newRuns = runsOf(after);
    ChangedLine line{.number = number, .isWordForWord = oldRuns.size() == newRuns.size()};
    if (line.isWordForWord) {
        for (const auto &[was, is] : std::views::zip(oldRuns, newRuns)) {
            if (was != is)
                line.edits.push_back({std::size_t(was.data() - before.data()), std::string(was), std::string(is)});
        }
        return line;
    }
    // With the word before the change, by which an insertion can be found again.
    const auto sameStart = std::size_t(std::ranges::mismatch(before, after).in1 - before.begin());
    const std::size_t begin = skipBack(before, skipBack(before, sameStart, isBlank), isWordByte);
    const auto tail = before.substr(sameStart) | std::views::reverse;
    const auto sameEnd
        = std::size_t(std::ranges::mismatch(tail, after.substr(sameStart) | std::views::reverse).in1 - tail.begin());
    const std::size_t end = skipForward(before, before.size() - sameEnd, isWordByte);
    line.edits.push_back({begin, std::string(slice(before, begin, end)),
                          std::string(slice(after, begin, after.size() - (before.size() - end)))});
    return line;
}

/// Not as a part of a longer name, which would be another name.
bool standsWholeAt(std::string_view line, std::size_t start, std::string_view words)
{
    return !isWordByte(at(line, start - 1)) && !isWordByte(at(line, start + words.size()));
}

class FixMover {
public:
    FixMover(std::string_view from, std::string_view onto, Reach reach)
        : m_from(from)
        , m_mapping(from, onto)
        , m_relocator(from, onto)
        , m_reach(reach)
    {
    }

    /// Lines that follow each other. A formatter may have moved words from one to the next, and then they must still
    /// stand together.
    bool addRun(std::span<const ChangedLine> run)
    {
        const bool mayBeReflowed = run.size() > 1 && !std::ranges::all_of(run, &ChangedLine::isWordForWord);
        const int first = m_mapping.map(run.front().number);
        const auto keepsItsPlace = [&](const ChangedLine &line) {
            return first != 0 && m_mapping.map(line.number) == first + line.number - run.front().number;
        };
        return (!mayBeReflowed || std::ranges::all_of(run, keepsItsPlace))
            && std::ranges::all_of(run, [this](const ChangedLine &line) { return addLine(line); });
    }

    /// Nothing if two of them have come to one place.
    std::optional<std::vector<Edit>> edits() &&
    {
        std::ranges::sort(m_edits);
        const auto overlap = [](const Edit &a, const Edit &b) { return a.offset + a.expected.size() > b.offset; };
        if (std::ranges::adjacent_find(m_edits, overlap) != m_edits.end())
            return std::nullopt;
        return std::move(m_edits);
    }

private:
    bool addLine(const ChangedLine &line)
    {
        // As for a line with a twin, a mere likeness elsewhere in the file does not count.
        const auto source = std::make_shared<SourceLine>(
            SourceLine{.number = line.number, .text = std::string(m_from.line(line.number)), .hasTwin = true});
        return std::ranges::all_of(line.edits, [&](const Edit &edit) {
            Fix fix;
            fix.place = {source, std::uint32_t(edit.offset)};
            fix.expected = edit.expected;
            fix.replacement = edit.replacement;
            fix.lineInBlob = line.number;
            return add(fix, line.isWordForWord);
        });
    }

    bool add(const Fix &fix, bool isOneRun)
    {
        using enum Relocator::Result::Fate;
        const auto [fate, line, start] = m_relocator.find(fix);
        const LineIndex &lines = m_relocator.linesNow();
        const bool holdsWord = std::ranges::any_of(fix.expected, isWordByte);
        const bool isInChangedLine = fate == Reworded && m_reach != Reach::SameLines && holdsWord
            && standsWholeAt(lines.line(line), start, fix.expected);
        if (fate == SameLine || isInChangedLine) {
            m_edits.push_back({lines.range(line).begin + start, fix.expected, fix.replacement});
            return true;
        }
        // Where words were only added, the shorter form is a part of the longer, and finding it proves nothing.
        if (fate == AlreadyMade && isOneRun && holdsWord && standsWholeAt(lines.line(line), start, fix.replacement))
            return true;
        return m_reach == Reach::WhatIsLeft && isOneRun && holdsWord && !isStillNear(fix);
    }

    /// Whether the lines that have replaced the fix's line hold its word.
    bool isStillNear(const Fix &fix) const
    {
        const auto &hunk
            = std::ranges::upper_bound(m_mapping.hunks(), fix.lineInBlob, {}, &LineMapping::Hunk::firstLine)[-1];
        return std::ranges::any_of(std::views::iota(0, hunk.newLineCount), [&](int i) {
            return std::ranges::contains(runsOf(m_relocator.linesNow().line(hunk.firstNewLine() + i)), fix.expected);
        });
    }

    LineIndex m_from;
    LineMapping m_mapping;
    Relocator m_relocator;
    Reach m_reach;
    std::vector<Edit> m_edits;
};

/// Nothing if the versions differ by more than what stands within their lines.
std::optional<std::vector<ChangedLine>> changedLinesOf(const Document &from, const Document &to)
{
    const LineIndex oldLines(from.text()), newLines(to.text());
    if (oldLines.count() != newLines.count())
        return std::nullopt;
    std::vector<ChangedLine> lines;
    std::vector<Edit> all;
    for (int number = 1; number <= oldLines.count(); ++number) {
        if (oldLines.line(number) == newLines.line(number))
            continue;
        for (const Edit &edit :
             lines.emplace_back(changeOf(number, oldLines.line(number), newLines.line(number))).edits)
            all.push_back({oldLines.range(number).begin + edit.offset, edit.expected, edit.replacement});
    }
    return from.spliced(all) == to.bytes() ? std::optional(std::move(lines)) : std::nullopt;
}

} // namespace

std::optional<std::string> withFixesMoved(OwnChange change, const std::string &onto, Reach reach)
{
    if (change.from == change.to)
        return onto;
    if (onto == change.from || onto == change.to)
        return change.to;
    const Document from(change.from), third(onto);
    const auto lines = from.isBinary() || third.isBinary() ? std::nullopt : changedLinesOf(from, Document(change.to));
    if (!lines)
        return std::nullopt;
    FixMover mover(from.text(), third.text(), reach);
    const auto follows = [](const ChangedLine &a, const ChangedLine &b) { return a.number + 1 == b.number; };
    for (const auto run : *lines | std::views::chunk_by(follows)) {
        if (!mover.addRun(run))
            return std::nullopt;
    }
    return std::move(mover).edits().transform([&](const std::vector<Edit> &edits) { return third.spliced(edits); });
}

} // namespace stet
