// Brings stored records up to date with what has happened in the repository since.

#include "engine/base/system.h"
#include "engine/decisions/decision.h"
#include "engine/git/trees.h"
#include "engine/text/document.h"

#include <unordered_set>

namespace stet {

namespace {

/// Looks up lines in the files of other branches. It asks git once about each branch, however many records name it.
class BranchLines {
public:
    explicit BranchLines(const Repository &repository) : m_repository(repository) {}

    /// Returns whether the record's branch has the file but no longer the misspelled line. The fix is then still on the
    /// branch, though its commit was amended or rebased.
    bool isFixed(const DecisionRecord &record)
    {
        const ObjectId &tree = treeOf("refs/heads/" + record.decision.branch);
        const Entry entry = tree.empty() || record.isRename ? Entry() : m_repository.entryIn(tree, record.place.path());
        if (!entry.isRegular() || !m_repository.hasObject(entry.id))
            return false;
        const auto [lines, isNew] = m_linesOfBlob.try_emplace(entry.id);
        if (isNew) {
            const Document document(m_repository.blob(entry.id));
            forEachLine(document.text(), [&](Range line) { lines->second.emplace(line.in(document.text())); });
        }
        return !lines->second.contains(record.place.line->text);
    }

private:
    /// Returns an empty id for the current branch, and for one that has gone.
    const ObjectId &treeOf(const std::string &branch)
    {
        const auto [known, isNew] = m_trees.try_emplace(branch);
        if (isNew && branch != m_repository.head().reference)
            known->second = m_repository.treeOf(m_repository.resolve(branch));
        return known->second;
    }

    const Repository &m_repository;
    std::map<std::string, ObjectId> m_trees;
    std::map<ObjectId, std::unordered_set<std::string>> m_linesOfBlob;
};

/// Asks git where the files of records have moved, once for each commit at which records were saved.
class MoveFinder {
public:
    explicit MoveFinder(const Repository &repository) : m_repository(repository) {}

    /// Returns the path itself if the file is still there, or has been deleted.
    std::string pathNow(const std::string &path, const ObjectId &savedAt)
    {
        const auto [exists, isNewPath] = m_exists.try_emplace(path);
        if (isNewPath)
            exists->second = stampOf(m_repository.pathOf(path)) != 0;
        if (exists->second)
            return path;
        const auto [moves, isNewCommit] = m_movesSince.try_emplace(savedAt);
        if (isNewCommit)
            moves->second = movedFiles(m_repository, m_repository.hasObject(savedAt) ? savedAt : earlierCommit());
        return pathAfter(moves->second, path);
    }

private:
    /// Returns a commit some way back, to stand in where a record does not say when it was saved.
    ObjectId earlierCommit() const
    {
        constexpr int mostCommitsBack = 20;
        ObjectId commit;
        for (int back = mostCommitsBack; back >= 0 && commit.empty(); --back)
            commit = m_repository.resolve("HEAD~" + std::to_string(back));
        return commit;
    }

    const Repository &m_repository;
    std::map<std::string, bool> m_exists;
    std::map<ObjectId, Moves> m_movesSince;
};

void followMoves(std::vector<DecisionRecord> &records, const Repository &repository)
{
    MoveFinder finder(repository);
    for (DecisionRecord &record : records) {
        const auto follow = [&](const std::string &path) {
            std::string now = finder.pathNow(path, record.savedAt);
            if (now != path)
                record.formerPaths[now] = path;
            return now;
        };
        if (std::string path = follow(record.place.path()); path != record.place.path())
            record.place = inFile(record.place, std::move(path));
        if (!record.shown)
            continue;
        std::map<std::string, int> usesByPathNow;
        for (const auto &[path, count] : record.shown->usesByPath)
            usesByPathNow[follow(path)] = count;
        record.shown->usesByPath = std::move(usesByPathNow);
    }
}

/// Returns the state that a decision has now, which was Committed when it was saved.
Decision::State stateOfCommitted(const Decision &decision, const Repository &repository)
{
    // The typo is gone from the checkout, so the record has no more use.
    if (repository.isAncestor(decision.commit, "HEAD"))
        return Decision::Undecided;
    const bool isOnItsBranch = repository.isAncestor(decision.commit, "refs/heads/" + decision.branch);
    return isOnItsBranch ? Decision::Committed : Decision::Accepted;
}

} // namespace

void updateFromHistory(std::vector<DecisionRecord> &records, const Repository &repository)
{
    std::map<ObjectId, Decision::State> stateOfCommit;
    BranchLines branches(repository);
    for (DecisionRecord &record : records) {
        Decision &decision = record.decision;
        if (decision.state != Decision::Committed)
            continue;
        const auto [known, isNew] = stateOfCommit.try_emplace(decision.commit);
        if (isNew)
            known->second = stateOfCommitted(decision, repository);
        const bool wasOnlyRewritten = known->second == Decision::Accepted && branches.isFixed(record);
        if (!wasOnlyRewritten)
            decision.state = known->second;
    }
    std::erase_if(records, [](const DecisionRecord &record) {
        return record.decision.state == Decision::Undecided && !record.decision.commit.empty();
    });
    followMoves(records, repository);
}

} // namespace stet
