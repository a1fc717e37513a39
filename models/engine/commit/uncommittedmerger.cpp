#include "engine/commit/uncommittedmerger.h"

#include "engine/commit/ownfixes.h"
#include "engine/commit/reversal.h"
#include "engine/commit/unseenwork.h"
#include "engine/commit/workversions.h"
#include "engine/git/merge.h"
#include "engine/git/temporarycheckout.h"
#include "engine/text/workencoding.h"

namespace stet {

UncommittedMerger::UncommittedMerger(const Repository &repository, const CheckoutChange &change, Journal::File file,
                                     std::string pathInHead, const Journal::File *undone)
    : m_repository(repository)
    , m_change(change)
    , m_file(std::move(file))
    , m_pathInHead(std::move(pathInHead))
    , m_undone(undone)
{
}

ObjectId UncommittedMerger::workAfter(const ObjectId &now, const WorkAttributes &attributes)
{
    if (m_undone) {
        if (const auto earlier = restored(m_undone->before.work, m_undone->after.work, now))
            return *earlier;
    }
    const auto keep
        = [&](const std::string &bytes) { return keepWorkVersion(m_repository, bytes, attributes.isFiltered); };
    const DecodedFile decoded(workVersion(m_repository, now), attributes.encoding);
    const FixedVersion fixed = withOwnFixes(decoded.text, &PlacedFile::work);
    const std::string bytes = decoded.encoded(fixed.text);
    if (fixed.base == m_file.after.head.id)
        return keep(bytes);

    const std::string &path = m_file.before.path;
    // Git merges files in the form in which it stores them, so the work file is converted to that form and back.
    const ObjectId ours = storedFormOf(m_repository, path, bytes, m_file.before.index.id);
    std::optional<ObjectId> result = attributes.isFiltered ? restoredThroughFilter(ours) : std::nullopt;
    if (!result)
        result = merged(fixed.base, ours);
    if (!result || *result == ours)
        return keep(bytes);
    if (attributes.isFiltered)
        checkFilterKeepsAll(path, bytes, workFormOf(m_repository, path, ours));
    TreeChanges changes;
    for (const TreeDifference &each : m_change.changes)
        changes[each.path] = each.after;
    return keep(workFormOf(m_repository, m_file.after.path, *result, std::move(changes)));
}

ObjectId UncommittedMerger::indexAfter(const ObjectId &now)
{
    if (m_undone) {
        if (const auto earlier = restored(m_undone->before.index.id, m_undone->after.index.id, now))
            return *earlier;
    }
    const FixedVersion fixed = withOwnFixes(m_repository.blob(now, true), &PlacedFile::index);
    const ObjectId ours = m_repository.writeBlob(fixed.text);
    return fixed.base == m_file.after.head.id ? ours : merged(fixed.base, ours).value_or(ours);
}

/// For an undo: reverts in the version `now` what the batch did to this uncommitted version. Following HEAD would not
/// be enough, because the batch also fixed lines that HEAD did not have. Returns nothing if the caller has to fall back
/// on following HEAD.
std::optional<ObjectId> UncommittedMerger::restored(const ObjectId &was, const ObjectId &became,
                                                    const ObjectId &now) const
{
    if (became.empty())
        return std::nullopt;
    const bool isSameInHead = m_file.before.head == m_file.after.head;
    const bool isOwn = isSameInHead || m_repository.entryIn(m_change.ownTree, m_file.after.path) == m_file.after.head;
    std::optional<ObjectId> earlier = withChangeReverted(m_repository, m_file.before.path, {was, became, isOwn}, now);
    if (!earlier && isSameInHead)
        throw UncommittedConflict();
    return earlier;
}

/// Does the same for a file with a git filter, whose versions can be merged only in the form in which git stores them.
std::optional<ObjectId> UncommittedMerger::restoredThroughFilter(const ObjectId &stored) const
{
    if (!m_undone || !hasWorkVersion(m_repository, m_undone->before.work)
        || !hasWorkVersion(m_repository, m_undone->after.work))
        return std::nullopt;
    const std::string &path = m_file.before.path;
    const auto storedForm = [&](const ObjectId &version) {
        return storedFormOf(m_repository, path, workVersion(m_repository, version), m_file.before.index.id);
    };
    return mergeFile(m_repository, path, {storedForm(m_undone->after.work), storedForm(m_undone->before.work), stored});
}

UncommittedMerger::FixedVersion UncommittedMerger::withOwnFixes(std::string text, Version PlacedFile::*which) const
{
    const auto &[before, after] = m_file;
    const std::string &path = before.path;
    const bool hasFixes = m_change.placement && m_change.placement->files().contains(path);
    const PlacedFile *placed = hasFixes ? &m_change.placement->files().at(path) : nullptr;
    const Version *version = placed ? &(placed->*which) : nullptr;
    if (version && version->document) {
        // Hooks may have run for minutes since the fixes were placed, so the text may have been edited meanwhile.
        auto moved = withFixesMoved({version->document->bytes(), version->bytesAfter(path)}, text, Reach::SameLines);
        if (!moved)
            throw Error(tr("%1 changed meanwhile, so nothing was done. Try again.").arg(printable(path)));
        text = *std::move(moved);
    }
    // A word list is committed from the work file, so the work file's merge base is that committed version.
    if (isWordList() && after.head.isRegular())
        return {std::move(text), which == &PlacedFile::work ? m_change.wholeFiles.at(path).id : before.head.id};
    const bool makesNoCommit = m_change.changes.empty() && !m_change.switches;
    if (!before.head.isRegular() || !after.head.isRegular() || makesNoCommit)
        return {std::move(text), after.head.id};

    const std::string head
        = placed && placed->head.document ? placed->head.bytesAfter(path) : m_repository.blob(before.head.id, true);
    Entry own = m_repository.entryIn(m_change.ownTree, after.path);
    if (!own.isRegular())
        own = m_repository.entryIn(m_change.ownTree, m_pathInHead);
    if (own.isRegular()) {
        if (auto moved = withFixesMoved({head, m_repository.blob(own.id, true)}, text, Reach::WhatIsLeft))
            return {*std::move(moved), own.id};
    }
    return {std::move(text), m_repository.writeBlob(head)};
}

/// Merges HEAD's new version into an uncommitted one. A conflict throws UncommittedConflict in a switch and in a word
/// list. Otherwise only formatting was left to merge, and the result is nothing.
std::optional<ObjectId> UncommittedMerger::merged(const ObjectId &base, const ObjectId &uncommitted)
{
    // The sides are those of `git stash apply`, which a merge driver may tell apart.
    const MergeSides sides{.base = base, .ours = m_file.after.head.id, .theirs = uncommitted};
    const std::string &path = m_file.after.path;
    std::optional<ObjectId> result
        = isWordList() ? mergeWordList(m_repository, path, sides) : mergeFile(m_repository, path, sides);
    if (!result && (m_change.switches || isWordList()))
        throw UncommittedConflict();
    if (!result)
        m_missesFormatting = true;
    return result;
}

} // namespace stet
