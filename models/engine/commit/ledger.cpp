#include "engine/commit/ledger.h"

#include "engine/base/error.h"
#include "engine/commit/ledgerformat.h"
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

// An entry is stored under the key of its paths, and under both of the next two keys.

/// This key is exact, and tells apart the same fixes on two bases.
std::string keyOfTrees(const Repository &repository, const ObjectId &parent, const ObjectId &commit)
{
    return repository.treeOf(parent) + repository.treeOf(commit);
}

/// A line diff does not show a change of line ends or of the byte order mark, so this marks one.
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

/// Like git's patch id, this key stays the same wherever in their files the changed lines stand.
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

const LedgerEntry *Ledger::find(const ObjectId &commit) const
{
    auto answer = m_answers.find(commit);
    if (answer == m_answers.end())
        answer = m_answers.emplace(commit, lookUp(commit)).first;
    return answer->second ? &*answer->second : nullptr;
}

std::optional<LedgerEntry> Ledger::lookUp(const ObjectId &commit) const
{
    const std::vector<ObjectId> parents = m_repository.factsOf(commit).parents;
    if (parents.size() != 1 || !m_repository.hasObject(parents[0]))
        return std::nullopt;
    if (!m_reader)
        m_reader.emplace(DecisionStore(m_repository));
    if (m_reader->isEmpty())
        return std::nullopt;

    std::vector<TreeDifference> changes;
    try {
        changes = differences(m_repository, parents[0], commit);
    } catch (const Error &) {
        return std::nullopt; // A partial clone lacks a tree, which it would have if the commit had been made here.
    }
    const std::map<std::string, QByteArray> entries = m_reader->commitsWith(keyOfPaths(changes));
    auto found = entries.find(keyOfTrees(m_repository, parents[0], commit));
    if (found == entries.end() && !entries.empty())
        found = entries.find(keyOfLines(m_repository, changes));
    return found == entries.end() ? std::nullopt : std::optional(unpacked(found->second));
}

} // namespace stet
