#include "engine/commit/ledger.h"

#include "engine/base/error.h"
#include "engine/commit/ledgerformat.h"
#include "engine/decisions/store.h"
#include "engine/git/diff.h"
#include "engine/git/trees.h"
#include "engine/text/document.h"

namespace stet {

namespace {

std::string keyOfPaths(const std::vector<TreeDifference> &changes)
{
    std::string paths;
    for (const TreeDifference &change : changes)
        paths.append(change.path).push_back('\0');
    return hashOf(paths);
}

/// Tells apart the same fixes on two bases.
std::string keyOfTrees(const Repository &repository, const ObjectId &parent, const ObjectId &commit)
{
    return repository.treeOf(parent) + repository.treeOf(commit);
}

/// Empty unless two versions end their lines or begin in different ways, which their lines do not show.
std::string keyOfLineEnds(const Document &was, const Document &is)
{
    const auto factsOf = [](const Document &document) {
        const QByteArrayView bytes(document.bytes());
        const qsizetype returns = bytes.count('\r');
        return std::tuple(returns, bytes.count('\n') - returns, document.text().ends_with('\n'),
                          QStringConverter::encodingForData(bytes));
    };
    const auto [oldReturns, oldFeeds, hadLastEnd, oldMark] = factsOf(was);
    const auto [newReturns, newFeeds, hasLastEnd, newMark] = factsOf(is);
    const bool isConverted = oldReturns != newReturns && oldFeeds != newFeeds;
    return isConverted || hadLastEnd != hasLastEnd || oldMark != newMark ? "\nline ends" : "";
}

/// The same wherever in their files the lines stand.
std::string keyOfLines(const Repository &repository, const std::vector<TreeDifference> &changes)
{
    std::string changed;
    for (const auto &[path, before, after] : changes) {
        changed += path + '\0' + std::to_string(before.mode ^ after.mode);
        if (!before.isRegular() || !after.isRegular()) {
            changed += before.id + '>' + after.id;
            continue;
        }
        const Document was(repository.blob(before.id, true)), is(repository.blob(after.id, true));
        changed += keyOfLineEnds(was, is);
        const LineIndex oldLines(was.text()), newLines(is.text());
        for (const LineMapping mapping(was.text(), is.text()); const auto &hunk : mapping.hunks()) {
            for (int i = 0; i < hunk.lineCount; ++i)
                changed.append("\n-").append(oldLines.line(hunk.firstLine + i));
            for (int i = 0; i < hunk.newLineCount; ++i)
                changed.append("\n+").append(newLines.line(hunk.firstNewLine() + i));
        }
    }
    return hashOf(changed);
}

} // namespace

void writeToLedger(const Repository &repository, const ObjectId &commit, const LedgerEntry &entry)
{
    const ObjectId parent = repository.factsOf(commit).parents.at(0);
    const std::vector<TreeDifference> changes = differences(repository, parent, commit);
    DecisionStore(repository)
        .saveCommit(keyOfPaths(changes), {keyOfTrees(repository, parent, commit), keyOfLines(repository, changes)},
                    packed(entry));
}

std::optional<LedgerEntry> findInLedger(const Repository &repository, const ObjectId &commit)
{
    const std::vector<ObjectId> parents = repository.factsOf(commit).parents;
    if (parents.size() != 1 || !repository.hasObject(parents[0]))
        return std::nullopt;
    std::vector<TreeDifference> changes;
    try {
        changes = differences(repository, parents[0], commit);
    } catch (const Error &) {
        return std::nullopt; // A partial clone lacks a tree, which it would have if the commit had been made here.
    }
    const std::map<std::string, QByteArray> entries = DecisionStore(repository).commitsWith(keyOfPaths(changes));
    auto found = entries.find(keyOfTrees(repository, parents[0], commit));
    if (found == entries.end() && !entries.empty())
        found = entries.find(keyOfLines(repository, changes));
    return found == entries.end() ? std::nullopt : std::optional(unpacked(found->second));
}

} // namespace stet
