#pragma once

#include "engine/commit/plan.h"
#include "engine/commit/previewfile.h"
#include "models/job.h"

#include <future>

namespace stet {

/// Plans and commits for a dialog, off the GUI thread.
class CommitJob : public Job {
    Q_OBJECT

public:
    struct Preview {
        /// This is null if no plan can be made, and then `error` says why.
        std::shared_ptr<const Plan> plan;
        QString error;
        /// There is one list for each commit. A drop has a single list, of what it takes back.
        std::vector<std::vector<PreviewFile>> files;
    };

    explicit CommitJob(RepositoryLocation location);
    ~CommitJob() override;

    /// Cancels an earlier preview, so that `previewed` comes only for the last request.
    void preview(const CommitRequest &request);
    void commit(const CommitRequest &request, const std::shared_ptr<const Plan> &shown);
    void savePatch(const CommitRequest &request, const QString &path);

    /// Answers hookChangedFiles, for which the commit waits.
    void includeHookChanges(bool includes);
    /// Stops a commit or the saving of a patch, but not a preview.
    void cancel() { m_worker.cancel(); }
    /// Stops all work, and calls back when this can be destroyed without waiting.
    void abandon(const std::function<void()> &then);

Q_SIGNALS:
    void previewed(const stet::CommitJob::Preview &preview);

    void hookChangedFiles(const QString &patch);
    void committed(const stet::CommitOutcome &outcome);
    void patchSaved(const QString &path);

    /// A hook, the formatter or the check has refused the commit. The user may go round that.
    void vetoed(const QString &message);
    /// The repository is no longer as it was shown, and nothing was done.
    void outdated(const QString &change);

private:
    /// This is called on a worker's thread.
    CommitObserver observerWith(const std::stop_token &stop);

    int m_previewNumber = 0;
    std::shared_ptr<std::promise<bool>> m_answer;
    Worker m_worker;
    Worker m_previewer;
};

} // namespace stet
