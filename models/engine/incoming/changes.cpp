// Groups the differences that the verifier finds word by word into changes as a person would name them.

#include "engine/incoming/steps.h"

namespace stet {

namespace {

using Class = Difference::Class;
using Cause = Difference::Cause;

/// Extends `first` to the end of `last`, in both the old and the new text.
void extendTo(Change &first, const Change &last)
{
    first.before.end = last.before.end;
    first.after.end = last.after.end;
    first.changesOutline = first.changesOutline || last.changesOutline;
}

/// A change in a string, a setting or quoted code may still be a spelling fix, since the scan has its own warnings for
/// those.
bool mayBeSpelling(const Change &change)
{
    return !change.isOfFile() && change.kind != Class::Rename && change.cause <= Cause::QuotedCode;
}

/// Returns a stretch of the old text with these changes made. They must lie within it.
std::string withChangesMade(const IncomingFile &file, Range stretch, std::span<const Change> changes)
{
    std::string text;
    for (const Change &change : changes) {
        text.append(slice(file.oldText, stretch.begin, change.before.begin)).append(change.after.in(file.newText));
        stretch.begin = change.before.end;
    }
    return text.append(stretch.in(file.oldText));
}

/// Returns one spelling fix in place of these changes, if together they do exactly what one of the finding's
/// suggestions does.
std::optional<Change> asSpellingFix(const IncomingFile &file, std::span<const Change> changes,
                                    const FindingInText &found)
{
    if (changes.empty() || !std::ranges::all_of(changes, mayBeSpelling))
        return std::nullopt;
    const Range typo = found.range;
    const Range stretch{std::min(typo.begin, changes.front().before.begin),
                        std::max(typo.end, changes.back().before.end)};
    const std::string made = withChangesMade(file, stretch, changes);
    for (const std::string &suggestion : found.finding->suggestions) {
        const std::string suggested
            = std::string(stretch.in(file.oldText)).replace(typo.begin - stretch.begin, typo.size(), suggestion);
        if (made != suggested)
            continue;
        const std::size_t begin = changes.front().after.begin + typo.begin - changes.front().before.begin;
        Change fix{{typo, {begin, begin + suggestion.size()}, Class::Spelling}};
        fix.finding = *found.finding;
        return fix;
    }
    return std::nullopt;
}

/// Replaces each run of changes that corrects one of the findings by a spelling fix.
std::vector<Change> withSpellingFixes(const IncomingFile &file, std::span<const Change> changes,
                                      std::span<const FindingInText> findings)
{
    std::vector<Change> result;
    for (const FindingInText &found : findings) {
        if (found.finding->isName())
            continue;
        const auto first
            = std::ranges::lower_bound(changes, found.range.begin, {}, [](auto &each) { return each.before.end; });
        const auto last
            = std::ranges::upper_bound(changes, found.range.end, {}, [](auto &each) { return each.before.begin; });
        // A change that only adjoins the typo may or may not be a part of its fix. The overlapping changes are tried
        // alone first, and then with the adjoining ones.
        const auto overlaps = [&](const Change &each) {
            return each.before.begin < found.range.end && found.range.begin < each.before.end;
        };
        const auto firstWithin = std::find_if(first, last, overlaps);
        for (const std::span<const Change> run :
             {std::span(firstWithin, std::find_if_not(firstWithin, last, overlaps)), std::span(first, last)}) {
            if (std::optional<Change> fix = asSpellingFix(file, run, found)) {
                const auto skipped = std::size_t(run.data() - changes.data());
                std::ranges::copy(changes.first(skipped), std::back_inserter(result));
                result.push_back(*std::move(fix));
                changes = changes.subspan(skipped + run.size());
                break;
            }
        }
    }
    std::ranges::copy(changes, std::back_inserter(result));
    return result;
}

bool isRewrittenCode(const Change &change)
{
    return change.cause == Cause::Structure || change.cause == Cause::Unparsed;
}

/// Changed code on one line or on lines that follow each other is read as one, and so are words side by side.
bool belongTogether(const IncomingFile &file, const Change &first, const Change &next)
{
    const std::string_view between = slice(file.oldText, first.before.end, next.before.begin);
    if (isRewrittenCode(first) && isRewrittenCode(next))
        return std::ranges::count(between, '\n') <= 1;
    if ((isRewrittenCode(first) && next.kind == Class::Layout)
        || (first.kind == Class::Layout && isRewrittenCode(next)))
        return !between.contains('\n');
    const bool areAlike = first.kind == next.kind && first.cause == next.cause && first.cause != Cause::Binding
        && (first.kind == Class::Wording || first.kind == Class::Code);
    return areAlike && (between.empty() || between == " ");
}

std::vector<Change> merged(const IncomingFile &file, std::vector<Change> changes)
{
    std::vector<Change> result;
    for (Change &change : changes) {
        if (result.empty() || !belongTogether(file, result.back(), change)) {
            result.push_back(std::move(change));
            continue;
        }
        extendTo(result.back(), change);
        if (result.back().kind == Class::Layout) {
            result.back().kind = change.kind;
            result.back().cause = change.cause;
        }
    }
    return result;
}

/// Widens a pure insertion to include the word or sign before it, or else the one after it, so that it shows where it
/// goes. `room` is the range of the old text between the neighbouring changes.
void anchorInsertion(std::string_view text, Change &change, Range room)
{
    const std::size_t previousEnd = skipBack(text, change.before.begin, isBlank);
    const std::size_t previous = std::min(previousEnd - 1, skipBack(text, previousEnd, isWordByte));
    const std::size_t nextBegin = skipForward(text, change.before.end, isBlank);
    const std::size_t next = std::max(nextBegin + 1, skipForward(text, nextBegin, isWordByte));
    if (at(text, previousEnd - 1) != '\n' && previous >= room.begin) {
        change.after.begin -= change.before.begin - previous;
        change.before.begin = previous;
    } else if (at(text, nextBegin) != '\n' && next <= room.end) {
        change.after.end += next - change.before.end;
        change.before.end = next;
    }
}

/// Widens a change to whole lines if `room` allows, and then drops the lines at either end that stay the same. A diff
/// of tokens may begin a removed statement in the middle of the one before it, and whole lines read better.
void fitToLines(const IncomingFile &file, Change &change, Range room)
{
    const std::size_t bytesBeforeInLine = change.before.begin - lineAround(file.oldText, change.before.begin).begin;
    const std::size_t bytesAfterInLine
        = std::min(findOrEnd(file.oldText, '\n', change.before.end) + 1, file.oldText.size()) - change.before.end;
    if (change.before.begin - bytesBeforeInLine < room.begin || change.before.end + bytesAfterInLine > room.end)
        return;
    Range before{change.before.begin - bytesBeforeInLine, change.before.end + bytesAfterInLine};
    Range after{change.after.begin - bytesBeforeInLine, change.after.end + bytesAfterInLine};
    const std::vector<std::string_view> oldLines = linesOf(before.in(file.oldText));
    const std::vector<std::string_view> newLines = linesOf(after.in(file.newText));
    const std::size_t mostDroppedLines = std::min(oldLines.size(), newLines.size()) - 1;
    std::size_t droppedLines = 0;
    for (; droppedLines < mostDroppedLines && oldLines[droppedLines] == newLines[droppedLines]; ++droppedLines) {
        before.begin += oldLines[droppedLines].size() + 1;
        after.begin += newLines[droppedLines].size() + 1;
    }
    const bool endInLineFeeds = oldLines.back().empty() && newLines.back().empty();
    // After a final line feed, the last element is empty and is skipped.
    auto oldLine = oldLines.rbegin() + 1;
    auto newLine = newLines.rbegin() + 1;
    while (endInLineFeeds && droppedLines < mostDroppedLines && *oldLine == *newLine) {
        before.end -= oldLine->size() + 1;
        after.end -= newLine->size() + 1;
        ++oldLine;
        ++newLine;
        ++droppedLines;
    }
    change.before = before;
    change.after = after;
}

} // namespace

std::vector<Change> changesOf(const IncomingFile &file, std::span<const FindingInText> inOldText)
{
    std::vector<Change> ofFile, inText;
    for (const Difference &difference : file.differences) {
        if (difference.isOfFile())
            ofFile.push_back({difference});
        else
            inText.push_back({difference});
    }
    inText = merged(file, withSpellingFixes(file, inText, inOldText));
    const LineIndex lines(file.newText);
    for (std::size_t i = 0; i < inText.size(); ++i) {
        Change &change = inText[i];
        const Range room{i > 0 ? inText[i - 1].before.end : 0,
                         i + 1 < inText.size() ? inText[i + 1].before.begin : npos};
        const bool spansLines
            = change.before.in(file.oldText).contains('\n') || change.after.in(file.newText).contains('\n');
        if (spansLines && isRewrittenCode(change))
            fitToLines(file, change, room);
        else if (!spansLines && change.before.size() == 0)
            anchorInsertion(file.oldText, change, room);
        change.oldText = change.before.in(file.oldText);
        change.newText = change.after.in(file.newText);
        const bool beginsOnNextLine = change.newText.starts_with('\n') && !trimmed(change.newText).empty();
        const std::size_t firstShown = beginsOnNextLine ? change.after.begin + 1 : change.after.begin;
        change.line = std::max(1, lines.lineAt(firstShown));
    }
    std::ranges::move(inText, std::back_inserter(ofFile));
    for (Change &change : ofFile)
        change.warning = warningOfCause(change, file.newText);
    return ofFile;
}

} // namespace stet
