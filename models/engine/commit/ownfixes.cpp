#include "engine/commit/ownfixes.h"

#include "engine/relocation/relocator.h"
#include "engine/text/document.h"

namespace stet {

namespace {

/// Splits a line into words, runs of blanks and runs of other characters.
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
    // The edit includes the word before the change, by which an insertion can be found again.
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

/// A part of a longer name does not count, since that is another name.
bool standsWholeAt(std::string_view line, std::size_t start, std::string_view words)
{
    return !isWordByte(at(line, start - 1)) && !isWordByte(at(line, start + words.size()));
}

/// Collects the edits that make the changed lines' replacements in the third version. Each `add` returns false if that
/// cannot be done with certainty.
class FixMover {
public:
    FixMover(std::string_view from, std::string_view onto, Reach reach) : m_relocator(from, onto), m_reach(reach) {}

    /// Takes lines that follow each other. A formatter may have moved words from one to the next, and then they must
    /// still stand together.
    bool addRun(std::span<const ChangedLine> run)
    {
        const bool mayBeReflowed = run.size() > 1 && !std::ranges::all_of(run, &ChangedLine::isWordForWord);
        const int first = m_relocator.oldToNew().map(run.front().number);
        const auto keepsItsPlace = [&](const ChangedLine &line) {
            return first != 0 && m_relocator.oldToNew().map(line.number) == first + line.number - run.front().number;
        };
        return (!mayBeReflowed || std::ranges::all_of(run, keepsItsPlace))
            && std::ranges::all_of(run, [this](const ChangedLine &line) { return addLine(line); });
    }

    /// Returns nothing if two of the edits have come to one place.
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
        // The line is said to have a twin, so that a mere likeness elsewhere in the file does not count.
        const auto source = std::make_shared<SourceLine>(SourceLine{
            .number = line.number, .text = std::string(m_relocator.oldLines().line(line.number)), .hasTwin = true});
        return std::ranges::all_of(line.edits, [&](const Edit &edit) {
            const Place place{source, std::uint32_t(edit.offset)};
            return addEdit({place, edit.expected, edit.replacement, line.number}, line.isWordForWord);
        });
    }

    bool addEdit(const Relocator::Query &fix, bool isWordForWord)
    {
        using enum Relocator::Fate;
        const auto [fate, line, start] = m_relocator.find(fix);
        const LineIndex &lines = m_relocator.newLines();
        const bool holdsWord = std::ranges::any_of(fix.expected, isWordByte);
        const bool isInChangedLine = fate == Reworded && m_reach != Reach::SameLines && holdsWord
            && standsWholeAt(lines.line(line), start, fix.expected);
        if (fate == SameLine || isInChangedLine) {
            m_edits.push_back(
                {lines.range(line).begin + start, std::string(fix.expected), std::string(fix.replacement)});
            return true;
        }
        // Where words were only added, the shorter form is a part of the longer, and finding it proves nothing.
        if (!isWordForWord || !holdsWord)
            return false;
        if (fate == AlreadyMade && standsWholeAt(lines.line(line), start, fix.replacement))
            return true;
        return m_reach == Reach::WhatIsLeft && !isStillNear(fix);
    }

    /// Returns whether the lines that have replaced the fix's line hold its word.
    bool isStillNear(const Relocator::Query &fix) const
    {
        const LineMapping::Hunk &hunk = m_relocator.oldToNew().hunkChanging(fix.oldLine);
        return std::ranges::any_of(std::views::iota(0, hunk.newLineCount), [&](int i) {
            return std::ranges::contains(runsOf(m_relocator.newLines().line(hunk.firstNewLine() + i)), fix.expected);
        });
    }

    Relocator m_relocator;
    Reach m_reach;
    std::vector<Edit> m_edits;
};

/// Returns nothing if the versions differ by more than what stands within their lines.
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
        lines.push_back(changeOf(number, oldLines.line(number), newLines.line(number)));
        for (const Edit &edit : lines.back().edits)
            all.push_back({oldLines.range(number).begin + edit.offset, edit.expected, edit.replacement});
    }
    // The comparison of bytes catches a change of line ends or of the encoding.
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
