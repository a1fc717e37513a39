#include "models/branches/branchlist.h"

#include "engine/branches/remote.h"
#include "engine/branches/sending.h"
#include "engine/branches/summary.h"
#include "engine/commit/preview.h"

namespace stet {

namespace {

QStringList remotesToFetch(const Repository &repository, const BranchStates &states)
{
    QStringList remotes;
    for (const BranchState &branch : states.all)
        remotes << remoteBranchOf(repository, branch.base).remote << branch.pushedAs.remote;
    // Before the first fetch from it, nothing shows that the project's own remote has a branch's base.
    remotes << "upstream";
    remotes.removeDuplicates();
    remotes.removeIf([&](const QString &remote) { return !states.remotes.contains(remote); });
    return remotes.isEmpty() ? states.remotes : remotes;
}

} // namespace

BranchList::BranchList(RepositoryLocation location) : Job(std::move(location))
{
    watch(m_reader);
    watch(m_worker);
    connect(&m_diffReader, &Worker::failed, this, [this](const QString &message) { Q_EMIT failed(message); });
}

const BranchState *BranchList::current() const
{
    const auto found = std::ranges::find_if(m_states.all, &BranchState::isCurrent);
    return found == m_states.all.end() ? nullptr : &*found;
}

void BranchList::refresh(const std::function<void()> &then)
{
    const auto read = [this, previous = m_states](const std::stop_token &stop) {
        if (stop.stop_requested())
            throw Cancelled();
        return branchStatesOf(Repository(m_location), stop, previous);
    };
    m_worker.run(read, [this, then](BranchStates states) {
        m_states = std::move(states);
        Q_EMIT changed();
        if (then)
            then();
    });
}

void BranchList::fetch()
{
    if (std::exchange(m_isFetching, true))
        return;
    Q_EMIT stepped(tr("Fetching"));
    const auto work = [this, previous = m_states](const std::stop_token &stop) -> std::optional<RemoteFailure> {
        const Repository repository(m_location);
        const BranchStates states = branchStatesOf(repository, stop, previous);
        if (states.remotes.isEmpty())
            throw Error(tr("This repository has no remote. Add one with “git remote add”."));
        try {
            stet::fetch(repository, remotesToFetch(repository, states), observerOn(m_worker, stop));
            return std::nullopt;
        } catch (const RemoteFailure &failure) {
            return failure;
        }
    };
    m_worker.run(work, [this](const std::optional<RemoteFailure> &failure) {
        if (failure)
            Q_EMIT failed(failure->message(), failure->details);
    });
    refresh();
    m_worker.whenIdle([this] {
        m_isFetching = false;
        Q_EMIT fetchEnded();
    });
}

void BranchList::cancelFetch()
{
    m_worker.cancel();
    // Some remotes may have been fetched by now.
    refresh();
}

void BranchList::readDiff(const BranchState &branch, const std::function<void(std::vector<PreviewFile>)> &use)
{
    const auto read = [this, branch](const std::stop_token &stop) {
        const Repository repository(m_location);
        const PlannedCommit whole{.entry = {.rounds = {fixesOf(commitsOf(repository, branch).commits)}},
                                  .startTree = repository.treeOf(branch.bottom),
                                  .tree = repository.treeOf(branch.head.commit)};
        return previewOf(repository, whole, stop);
    };
    m_diffReader.cancel();
    m_diffReader.run(read, [this, use, number = ++m_diffNumber](std::vector<PreviewFile> files) {
        if (number == m_diffNumber)
            use(std::move(files));
    });
}

void BranchList::summarise(const BranchState &branch, const std::function<void(const QString &)> &use)
{
    const auto write = [this, branch](const std::stop_token &) {
        return Summary::ofBranch(Repository(m_location), branch.head, toQString(branch.bottom)).markdown();
    };
    m_reader.run(write, use);
}

void BranchList::findPullRequestPage(const BranchState &branch, const std::function<void(const QUrl &)> &use)
{
    const auto find = [this, branch](const std::stop_token &) {
        return pullRequestPageOf(Repository(m_location), branch.head, branch.pushedAs);
    };
    m_reader.run(find, use);
}

} // namespace stet
