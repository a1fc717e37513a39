#include "engine/commit/preview.h"

#include "engine/config/linelimits.h"
#include "engine/git/diff.h"
#include "engine/git/trees.h"
#include "engine/languages/sourcetext.h"
#include "engine/text/files.h"

namespace stet {

namespace {

/// Appends each word and each other character to `asLines` as a line of its own, so that a line diff becomes a word
/// diff. Returns their offsets in the text, followed by the text's size.
std::vector<std::size_t> wordStartsIn(std::string_view text, std::string &asLines)
{
    std::vector<std::size_t> starts;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
        end = std::max(start + 1, skipForward(text, start, isWordByte));
        starts.push_back(start);
        asLines.append(slice(text, start, end)).push_back('\n');
    }
    starts.push_back(text.size());
    return starts;
}

void addWordEdits(std::size_t offset, std::string_view before, std::string_view after, std::vector<Edit> &edits)
{
    std::string oldWords, newWords;
    const std::vector<std::size_t> oldStarts = wordStartsIn(before, oldWords);
    const std::vector<std::size_t> newStarts = wordStartsIn(after, newWords);
    const LineMapping mapping(oldWords, newWords);
    for (const auto &hunk : mapping.hunks()) {
        const auto first = std::size_t(hunk.firstLine - 1);
        const auto firstNew = std::size_t(hunk.firstNewLine() - 1);
        edits.push_back(
            {offset + oldStarts[first],
             std::string(slice(before, oldStarts[first], oldStarts[first + std::size_t(hunk.lineCount)])),
             std::string(slice(after, newStarts[firstNew], newStarts[firstNew + std::size_t(hunk.newLineCount)]))});
    }
}

std::vector<Edit> editsBetween(std::string_view before, std::string_view after)
{
    const LineIndex oldLines(before), newLines(after);
    std::vector<Edit> edits;
    const LineMapping mapping(before, after);
    for (const auto &hunk : mapping.hunks()) {
        const int firstNew = hunk.firstNewLine();
        if (hunk.lineCount == hunk.newLineCount) {
            for (int i = 0; i < hunk.lineCount; ++i)
                addWordEdits(oldLines.range(hunk.firstLine + i).begin, oldLines.line(hunk.firstLine + i),
                             newLines.line(firstNew + i), edits);
            continue;
        }
        const Range old{oldLines.startOf(hunk.firstLine), oldLines.startOf(hunk.firstLine + hunk.lineCount)};
        const Range now{newLines.startOf(firstNew), newLines.startOf(firstNew + hunk.newLineCount)};
        edits.push_back({old.begin, std::string(old.in(before)), std::string(now.in(after))});
    }
    return edits;
}

/// The bytes of a line that an accepted item changes.
struct AcceptedRange {
    std::string_view line;
    int number = 0;
    Range range;
    std::int64_t recordId = 0;
};

/// Returns the record id of the accepted item that an edit comes from, or zero. Line numbers may have shifted, so it
/// takes the nearest item whose line has the same text.
std::int64_t recordAt(const std::vector<AcceptedRange> &acceptedRanges, const LineIndex &lines, const Edit &edit)
{
    const int number = std::max(1, lines.lineAt(edit.offset));
    const AcceptedRange *nearest = nullptr;
    for (const AcceptedRange &each : acceptedRanges) {
        const std::size_t start = each.line == lines.line(number) ? edit.offset - lines.range(number).begin : npos;
        const bool overlaps = start <= each.range.end && start + edit.expected.size() >= each.range.begin;
        if (overlaps && (!nearest || std::abs(each.number - number) < std::abs(nearest->number - number)))
            nearest = &each;
    }
    return nearest ? nearest->recordId : 0;
}

/// Returns edits for the comments that still have a name which the commit renames. If the file's code keeps the old
/// name somewhere, a comment may mean that one, and so counts only if the commit changes its line.
std::vector<Edit> oldNamesIn(const PreviewFile &file, const std::map<std::string, std::string, std::less<>> &renames)
{
    const SourceText source(file.path, file.text);
    const auto isEdited = [&](Range range) {
        const auto next = std::ranges::lower_bound(file.edits, range.begin, {},
                                                   [](const Edit &edit) { return edit.offset + edit.expected.size(); });
        return next != file.edits.end() && next->offset <= range.end;
    };
    std::vector<Edit> left;
    std::set<std::string_view> stillInCode;
    forEachToken(file.text, [&](Range token) {
        const auto rename = renames.find(token.in(file.text));
        if (rename == renames.end() || isEdited(token))
            return;
        if (source.regions.at(token.begin) == Region::Code)
            stillInCode.insert(rename->first);
        else if (source.regions.at(token.begin) == Region::Comment)
            left.push_back({token.begin, rename->first, rename->second});
    });
    std::erase_if(left, [&](const Edit &edit) {
        return stillInCode.contains(edit.expected) && !isEdited(lineAround(file.text, edit.offset));
    });
    return left;
}

} // namespace

std::vector<PreviewFile> previewOf(const Repository &repository, const PlannedCommit &commit,
                                   const std::stop_token &stop)
{
    const Batch batch = merged(commit.entry.rounds);
    std::map<std::string, std::vector<AcceptedRange>> acceptedRanges;
    const auto addRange = [&](const Place &place, std::size_t length, int number, std::int64_t recordId) {
        acceptedRanges[place.path()].push_back(
            {place.line->text, number, {place.start, place.start + length}, recordId});
    };
    for (const Fix &fix : batch.fixes)
        addRange(fix.place, fix.expected.size(), fix.lineInBlob, fix.recordId);
    std::vector<const Link *> moves;
    for (const AcceptedLink &accepted : batch.links) {
        for (const Use &use : accepted.link.uses)
            addRange(use.place, accepted.link.oldTextAt(use).size(), use.place.line->number, accepted.storedId());
        if (!accepted.link.movedPaths.empty())
            moves.push_back(&accepted.link);
    }

    const auto textOf = [&](const Entry &entry) {
        const Document document(entry.isRegular() ? repository.blob(entry.id, true) : "");
        return document.isBinary() ? std::string() : std::string(document.text());
    };
    std::vector<PreviewFile> files;
    const std::vector<TreeDifference> changes = differences(repository, commit.startTree, commit.tree);
    std::set<std::string> destinations;
    for (const TreeDifference &change : changes) {
        if (change.after.id.empty())
            destinations.insert(pathAfterMoves(change.path, moves));
    }
    for (const auto &[path, before, after] : changes) {
        if (stop.stop_requested())
            throw Cancelled();
        if (before.id.empty() && destinations.contains(path))
            continue;
        PreviewFile &file
            = files.emplace_back(path, after.id.empty() ? pathAfterMoves(path, moves) : path, textOf(before));
        file.edits = editsBetween(file.text, textOf(repository.entryIn(commit.tree, file.newPath)));
        const LineIndex lines(file.text);
        for (const Edit &edit : file.edits)
            file.recordIds.push_back(recordAt(acceptedRanges[path], lines, edit));
    }
    return files;
}

void addLeftovers(const Repository &repository, const PlannedCommit &commit, std::vector<PreviewFile> &files)
{
    std::map<std::string, std::map<std::string, std::string, std::less<>>> renamesByPath;
    for (const AcceptedLink &accepted : merged(commit.entry.rounds).links) {
        if (!accepted.link.isName())
            continue;
        for (const Use &use : accepted.link.uses)
            renamesByPath[use.place.path()][accepted.link.oldName] = accepted.link.newName;
    }
    LineLimits limits(textsBelow(repository.root()));
    for (PreviewFile &file : files) {
        file.lineLimit = limits.of(file.path).columns;
        const auto renames = renamesByPath.find(file.path);
        if (renames == renamesByPath.end())
            continue;
        const Document work(readFile(repository.pathOf(file.path)).bytes);
        const LineMapping toWork(file.text, work.text());
        const LineIndex lines(file.text), workLines(work.text());
        for (Edit &edit : oldNamesIn(file, renames->second)) {
            const int number = lines.lineAt(edit.offset);
            // The reviewer's decisions are about the work file, so only a line that it has can be mended.
            if (const int inWork = toWork.map(number); inWork != 0) {
                const std::size_t offset = workLines.startOf(inWork) + edit.offset - lines.startOf(number);
                file.oldNames.push_back({std::move(edit), PlaceMaker(file.path, work.text()).placeAt(offset)});
            }
        }
    }
}

PreviewFile reversed(const PreviewFile &file)
{
    PreviewFile back{.path = file.newPath, .newPath = file.path, .recordIds = file.recordIds};
    std::size_t done = 0;
    for (const Edit &edit : file.edits) {
        back.text += slice(file.text, done, edit.offset);
        back.edits.push_back({back.text.size(), edit.replacement, edit.expected});
        back.text += edit.replacement;
        done = edit.offset + edit.expected.size();
    }
    back.text += slice(file.text, done, file.text.size());
    return back;
}

} // namespace stet
