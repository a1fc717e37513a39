#pragma once

#include "engine/branches/branchstate.h"
#include "engine/commit/previewfile.h"
#include "models/job.h"

#include <QUrl>

namespace stet {

/// The branches that hold Stet's commits, and what can be read or fetched for them without changing any.
class BranchList : public Job {
    Q_OBJECT

public:
    explicit BranchList(RepositoryLocation location);

    const BranchStates &states() const { return m_states; }
    /// Null if the current branch is none of them.
    const BranchState *current() const;

    /// Calls back with the new states in place, which is after any fetch in progress.
    void refresh(const std::function<void()> &then = {});
    bool isFetching() const { return m_isFetching; }
    /// From the remotes that the branches follow or go to.
    void fetch();
    /// Also drops what waits for the fetch.
    void cancelFetch();

    /// Only the last one asked for is answered.
    void readDiff(const BranchState &branch, const std::function<void(std::vector<PreviewFile>)> &use);
    void summarise(const BranchState &branch, const std::function<void(const QString &)> &use);
    /// The page is empty on a host that Stet does not know.
    void findPullRequestPage(const BranchState &branch, const std::function<void(const QUrl &)> &use);

Q_SIGNALS:
    void changed();
    /// However it has ended.
    void fetchEnded();

private:
    BranchStates m_states;
    bool m_isFetching = false;
    int m_diffNumber = 0;
    Worker m_diffReader;
    Worker m_reader;
    Worker m_worker;
};

} // namespace stet
