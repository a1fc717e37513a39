#include "engine/base/limits.h"
#include "engine/base/parallel.h"
#include "engine/git/diff.h"
#include "engine/text/document.h"
#include "engine/text/lines.h"
#include "engine/verify/difference.h"

namespace stet {

namespace {

/// Whether each new line has the same kind of line end, LF or CRLF, as the old line that it keeps or replaces.
bool haveSameLineEnds(std::string_view before, std::string_view after)
{
    if (!before.contains('\r') && !after.contains('\r'))
        return true;
    const LineIndex oldLines(before);
    const LineIndex newLines(after);
    const LineMapping mapping(after, before);
    int counterpart = 0;
    for (int line = 1; line <= newLines.count() && oldLines.count() > 0; ++line) {
        // A changed line is compared with the old line after the last counterpart.
        const int unchanged = mapping.map(line);
        counterpart = unchanged != 0 ? unchanged : std::min(counterpart + 1, oldLines.count());
        // A last line without a line end has nothing to compare.
        const std::size_t oldEnd = oldLines.range(counterpart).end;
        const std::size_t newEnd = newLines.range(line).end;
        if (oldEnd < before.size() && newEnd < after.size() && before[oldEnd] != after[newEnd])
            return false;
    }
    return true;
}

/// Whether saving the new text in the old file's encoding gives the new file's bytes. That catches what the decoded
/// texts do not show: a byte order mark, bytes that a decoder skips, and the line ends of classic Mac OS.
bool areSavedAlike(const Document &old, const Document &now)
{
    std::string text(now.text());
    if (old.text().contains('\n') && !old.bytes().contains('\n'))
        std::ranges::replace(text, '\n', '\r');
    return old.spliced({{0, std::string(old.text()), text}}) == now.bytes();
}

bool isText(const Document &document) { return document.bytes().size() <= maxFileSize && !document.isBinary(); }

void compareFile(FileComparison &file, const Repository &repository, const Lexicon &lexicon)
{
    using enum Difference::Cause;
    const auto add = [&file](Difference::Cause cause) { file.differences.push_back({.cause = cause}); };
    const auto documentOf
        = [&](const Entry &entry) { return Document(entry.isRegular() ? repository.blob(entry.id, true) : ""); };
    const Document old = documentOf(file.before);
    const Document now = documentOf(file.after);
    file.oldText = isText(old) ? withPlainLineEnds(old.text()) : "";
    file.newText = isText(now) ? withPlainLineEnds(now.text()) : "";
    const auto isPointer = [](const Entry &entry) { return entry.mode != 0 && !entry.isRegular(); };
    if (isPointer(file.before) || isPointer(file.after))
        return add(Pointer);
    if (file.before.mode == 0 || file.after.mode == 0)
        return add(file.before.mode == 0 ? NewFile : DeletedFile);
    if (file.before.mode != file.after.mode)
        add(Mode);
    if (file.before.id == file.after.id)
        return;
    if (!isText(old) || !isText(now))
        return add(Unreadable);
    // Filling an empty file is as good as adding one.
    if (trimmed(file.oldText).empty())
        return add(NewFile);
    if (!areSavedAlike(old, now) || !haveSameLineEnds(old.text(), now.text()) || file.oldText == file.newText)
        add(Encoding);
    std::ranges::move(compareTexts(file.path, file.oldText, file.newText, lexicon),
                      std::back_inserter(file.differences));
}

} // namespace

const char *nameOf(Difference::Class kind)
{
    return std::array{"spelling", "wording", "rename", "layout", "code"}.at(std::size_t(kind));
}

std::vector<FileComparison> compareTrees(const Repository &repository, const ObjectId &from, const ObjectId &to,
                                         const Lexicon &lexicon, const std::stop_token &stop)
{
    std::vector<FileComparison> files;
    TreeChanges earlier, later;
    for (TreeDifference &each : differences(repository, from, to)) {
        earlier[each.path] = each.before;
        later[each.path] = each.after;
        files.push_back({std::move(each)});
    }
    fetchBlobs(repository, earlier);
    fetchBlobs(repository, later);
    // A Repository belongs to one thread at a time, so each worker has a copy.
    const std::vector<Repository> repositories(workerCount(), repository);
    parallelFor(files.size(), stop,
                [&](std::size_t i, unsigned worker) { compareFile(files[i], repositories[worker], lexicon); });
    return files;
}

} // namespace stet
