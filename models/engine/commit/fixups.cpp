#include "engine/commit/fixups.h"

#include "engine/base/error.h"
#include "engine/git/diff.h"
#include "engine/git/trees.h"
#include "engine/git/unpushed.h"
#include "engine/relocation/samelines.h"
#include "engine/text/files.h"

#include <QRegularExpression>

namespace stet {

namespace {

/// Follows the lines of one file back through the user's unpushed commits.
class LineHistory {
public:
    LineHistory(const Repository &repository, const std::vector<ObjectId> &commits, std::string path)
        : m_work(readFile(repository.pathOf(path)).bytes)
        , m_workLines(m_work.text())
    {
        const auto entryAt
            = [&](const ObjectId &commit) { return repository.entryIn(repository.treeOf(commit), path); };
        const auto textOf = [&](const Entry &entry) {
            return std::string(Document(entry.isRegular() ? repository.blob(entry.id, true) : "").text());
        };
        Entry entry = entryAt(commits.front());
        m_toHead.emplace(m_work.text(), textOf(entry));
        for (std::size_t age = 0; age < commits.size() && entry.isRegular(); ++age) {
            const std::vector<ObjectId> parents = repository.factsOf(commits[age]).parents;
            const ObjectId parent = parents.empty() ? ObjectId() : parents.front();
            if (!parent.empty() && !entryAt(parent).isRegular())
                path = pathAfter(movedFiles(repository, commits[age], parent, Fetching::Allowed), path);
            const Entry earlier = entryAt(parent);
            if (earlier.id != entry.id)
                m_steps.push_back({age, LineMapping(textOf(entry), textOf(earlier))});
            entry = earlier;
        }
    }

    /// Returns the commit into which a fix of the line can be squashed, by its age: zero is HEAD. Returns nothing if
    /// the line is older than all the commits. A rebase cannot move a change past a commit that changes a neighbouring
    /// line, so the latest commit that touches the line or a neighbour is chosen.
    std::optional<std::size_t> commitFor(const SourceLine &line) const
    {
        const int inWorkFile = findAgain(line, m_workLines);
        int number = inWorkFile == 0 ? 0 : m_toHead->map(inWorkFile);
        std::optional<std::size_t> latest;
        for (const Step &step : m_steps) {
            if (number == 0)
                break;
            const auto touches = [&](const LineMapping::Hunk &hunk) {
                return hunk.firstLine - 1 <= number && number <= hunk.firstLine + hunk.lineCount;
            };
            if (!latest && std::ranges::any_of(step.toParent.hunks(), touches))
                latest = step.age;
            number = step.toParent.map(number);
        }
        return number == 0 ? latest : std::nullopt;
    }

private:
    /// A commit that changes the file.
    struct Step {
        std::size_t age;
        LineMapping toParent;
    };

    Document m_work;
    LineIndex m_workLines;
    std::optional<LineMapping> m_toHead;
    std::vector<Step> m_steps;
};

/// Returns the `fixup!` message for a commit. Autosquash picks the earliest commit with a matching subject, so the
/// commit's id is used unless its subject is unique.
QString fixupMessage(const Repository &repository, const ObjectId &commit,
                     const std::vector<std::string> &recentSubjects)
{
    static const QRegularExpression marks("^((fixup|squash|amend)! )+");
    const QString subject
        = toQString(repository.factsOf(commit).message).section("\n\n", 0, 0).trimmed().replace('\n', ' ');
    const QString targetSubject = QString(subject).remove(marks);
    const bool isUnique = std::ranges::count(recentSubjects, targetSubject.toStdString()) == 1;
    return "fixup! " + (isUnique ? targetSubject : toQString(commit)) + '\n';
}

} // namespace

std::vector<Batch> splitIntoFixups(const Repository &repository, Batch batch, const std::stop_token &stop)
{
    const std::vector<ObjectId> commits = unpushedCommits(repository);
    std::map<std::string, LineHistory> histories;
    const auto commitFor = [&](const Place &place) -> std::optional<std::size_t> {
        if (stop.stop_requested())
            throw Cancelled();
        if (commits.empty())
            return std::nullopt;
        const auto history = histories.try_emplace(place.path(), repository, commits, place.path()).first;
        return history->second.commitFor(*place.line);
    };

    Batch others{.wholeFiles = std::move(batch.wholeFiles), .message = batch.message};
    std::map<std::size_t, Batch, std::greater<>> byAge;
    const auto partFor = [&](std::optional<std::size_t> age) -> Batch & { return age ? byAge[*age] : others; };
    for (Fix &fix : batch.fixes)
        partFor(commitFor(fix.place)).fixes.push_back(std::move(fix));
    for (AcceptedLink &accepted : batch.links) {
        // The whole link goes into the latest commit that has one of its places, so that every commit still builds. A
        // place outside the user's commits has no age, which compares as the least and so keeps the link out of the
        // fixups.
        std::vector<std::optional<std::size_t>> ages;
        ages.reserve(accepted.link.uses.size());
        for (const Use &use : accepted.link.uses)
            ages.push_back(commitFor(use.place));
        const bool staysOrdinary = ages.empty() || !accepted.link.movedPaths.empty();
        const std::optional<std::size_t> age = staysOrdinary ? std::nullopt : std::ranges::min(ages);
        partFor(age).links.push_back(std::move(accepted));
    }
    if (byAge.empty())
        throw Error(QCoreApplication::translate(
            "Planner", "None of these fixes is in a commit of yours that has not been pushed yet."));

    constexpr std::size_t longestRebase = 2000;
    const std::vector<std::string> recentSubjects = repository.recentSubjects(longestRebase);
    std::vector<Batch> parts{std::move(others)};
    for (auto &[age, part] : byAge) {
        part.message = fixupMessage(repository, commits[age], recentSubjects);
        parts.push_back(std::move(part));
    }
    return parts;
}

} // namespace stet
