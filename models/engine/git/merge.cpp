#include "engine/git/merge.h"

#include "engine/text/files.h"
#include "engine/text/lines.h"

#include <QTemporaryDir>

namespace stet {

namespace {

/// Whether the text is a bare list of words, with no JSON, TOML or YAML syntax outside its comments.
bool isPlainList(std::string_view text)
{
    bool isPlain = true;
    forEachLine(text, [&](Range line) {
        const std::string_view entry = line.in(text).substr(0, line.in(text).find('#'));
        isPlain = isPlain && entry.find_first_of("[]{}=:\"") == npos;
    });
    return isPlain;
}

/// Merges line by line with `git merge-file`, which ignores the attributes. Returns nothing on a conflict.
std::optional<ObjectId> mergedAsText(const Repository &repository, const MergeSides &sides,
                                     const QStringList &options = {})
{
    const QTemporaryDir folder;
    QStringList arguments = QStringList{"merge-file", "--stdout"} + options;
    for (const ObjectId &blob : {sides.ours, sides.base, sides.theirs}) {
        arguments << folder.filePath(QString::number(arguments.size()));
        replaceFile(arguments.last().toStdString(), blob.empty() ? "" : repository.blob(blob, true));
    }
    const CommandResult merged = run(repository.git(arguments));
    return merged.succeeded ? std::optional(repository.writeBlob(merged.output)) : std::nullopt;
}

} // namespace

std::optional<ObjectId> mergeFile(const Repository &repository, const std::string &path, const MergeSides &sides)
{
    if (sides.ours == sides.base || sides.ours == sides.theirs)
        return sides.theirs;
    if (sides.theirs == sides.base)
        return sides.ours;
    // `git merge-file` knows no attributes, so each version becomes a commit that holds this one file.
    const auto commitOf = [&](const ObjectId &blob, const ObjectId &parent) {
        return repository.writeThrowawayCommit(repository.writeTree({}, {{path, {Entry::plainMode, blob}}}), parent);
    };
    const ObjectId base = commitOf(sides.base, {});
    const CommandResult merged
        = run(repository.git({"merge-tree", "--write-tree", "--no-messages", toQString(commitOf(sides.ours, base)),
                              toQString(commitOf(sides.theirs, base))}));
    // Git prints a tree's id even after a conflict. It prints nothing only if it could not merge at all.
    if (merged.output.empty())
        throw Error(Repository::tr("Git could not merge %1: %2").arg(printable(path), merged.errors));
    if (!merged.succeeded)
        return std::nullopt;
    ObjectId result = repository.entryIn(ObjectId(trimmed(merged.output)), path).id;
    // A merge driver such as "ours" reports success when it throws one side away. That side may be uncommitted work,
    // which no commit would keep, so such a result counts only if a plain merge agrees.
    const bool isOneSide = result == sides.ours || result == sides.theirs;
    if (isOneSide && mergedAsText(repository, sides) != result)
        return std::nullopt;
    return result;
}

std::optional<ObjectId> mergeWordList(const Repository &repository, const std::string &path, const MergeSides &sides)
{
    if (std::optional<ObjectId> merged = mergeFile(repository, path, sides))
        return merged;
    const auto isPlain = [&](const ObjectId &blob) { return blob.empty() || isPlainList(repository.blob(blob, true)); };
    if (!isPlain(sides.base) || !isPlain(sides.ours) || !isPlain(sides.theirs))
        return std::nullopt;
    return mergedAsText(repository, sides, {"--union"});
}

} // namespace stet
