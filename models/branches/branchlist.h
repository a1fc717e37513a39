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
    /// Returns null if the current branch does not end in a commit of Stet's.
    const BranchState *current() const;

    /// Reads the states again, after any fetch in progress, and calls back once they are in place.
    void refresh(const std::function<void()> &then = {});
    bool isFetching() const { return m_isFetching; }
    /// Fetches from the remotes that the branches are based on or pushed to.
    void fetch();
    /// Also drops the callbacks that wait for the fetch.
    void cancelFetch();

    /// A later request cancels this one, and `use` is then not called.
    void readDiff(const BranchState &branch, const std::function<void(std::vector<PreviewFile>)> &use);
    void summarise(const BranchState &branch, const std::function<void(const QString &)> &use);
    /// The page is empty on a host that Stet does not know.
    void findPullRequestPage(const BranchState &branch, const std::function<void(const QUrl &)> &use);

Q_SIGNALS:
    void changed();
    /// This comes whether the fetch has succeeded, failed or been cancelled.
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
