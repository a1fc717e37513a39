// Brings stored records up to date with what has happened in the repository since.

#include "engine/base/system.h"
#include "engine/decisions/decision.h"
#include "engine/git/trees.h"
#include "engine/text/document.h"

#include <unordered_set>

namespace stet {

namespace {

/// Whether a branch has the file but no longer the line, as when the fix's commit was amended or rebased.
bool isFixedOn(const Repository &repository, const DecisionRecord &record,
               std::map<ObjectId, std::unordered_set<std::string>> &linesOfBlob)
{
    const std::string branch = "refs/heads/" + record.decision.branch;
    const ObjectId tip = repository.resolve(branch);
    if (tip.empty() || record.isRename || branch == repository.head().reference)
        return false;
    const Entry entry = repository.entryIn(repository.treeOf(tip), record.place.path());
    if (!entry.isRegular() || !repository.hasObject(entry.id))
        return false;
    const auto [lines, isNew] = linesOfBlob.try_emplace(entry.id);
    if (isNew) {
        const Document document(repository.blob(entry.id));
        forEachLine(document.text(), [&](Range line) { lines->second.emplace(line.in(document.text())); });
    }
    return !lines->second.contains(record.place.line->text);
}

class MoveFinder {
public:
    explicit MoveFinder(const Repository &repository) : m_repository(repository) {}

    /// The path itself if the file is still there, or has just gone.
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
    /// For a record that does not say when it was saved.
    ObjectId earlierCommit() const
    {
        constexpr int reach = 20;
        ObjectId commit;
        for (int back = reach; back >= 0 && commit.empty(); --back)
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
        for (const auto &[path, count] : std::exchange(record.shown->usesByPath, {}))
            record.shown->usesByPath[follow(path)] = count;
    }
}

} // namespace

void settleCommitted(std::vector<DecisionRecord> &records, const Repository &repository)
{
    std::map<ObjectId, Decision::State> stateOfCommit;
    std::map<ObjectId, std::unordered_set<std::string>> linesOfBlob;
    for (DecisionRecord &record : records) {
        Decision &decision = record.decision;
        if (decision.state != Decision::Committed)
            continue;
        const auto [known, isNew] = stateOfCommit.try_emplace(decision.commit, Decision::Undecided);
        if (isNew && !repository.isPartOf(decision.commit, "HEAD"))
            known->second = repository.isPartOf(decision.commit, "refs/heads/" + decision.branch) ? Decision::Committed
                                                                                                  : Decision::Accepted;
        if (known->second != Decision::Accepted || !isFixedOn(repository, record, linesOfBlob))
            decision.state = known->second;
    }
    std::erase_if(records, [](const DecisionRecord &record) {
        return record.decision.state == Decision::Undecided && !record.decision.commit.empty();
    });
    followMoves(records, repository);
}

} // namespace stet
