#pragma once

#include "engine/commit/plan.h"
#include "engine/commit/previewfile.h"
#include "models/job.h"

#include <future>

namespace stet {

/// Plans and commits.
class CommitJob : public Job {
    Q_OBJECT

public:
    struct Preview {
        /// Null if there can be none, and then the error says why.
        std::shared_ptr<const Plan> plan;
        QString error;
        /// By commit. A drop has one list, of what it takes back.
        std::vector<std::vector<PreviewFile>> files;
    };

    explicit CommitJob(RepositoryLocation location);
    ~CommitJob() override;

    /// Stops the one before. Only the last one asked for is answered.
    void preview(const CommitRequest &request);
    void commit(const CommitRequest &request, const std::shared_ptr<const Plan> &shown);
    void savePatch(const CommitRequest &request, const QString &path);

    /// Answers hookChangedFiles, for which the commit waits.
    void includeHookChanges(bool includes);
    /// Stops what is being done, but for a preview.
    void cancel() { m_worker.cancel(); }
    /// Stops all, and calls back when it can be destroyed at once.
    void abandon(const std::function<void()> &then);

Q_SIGNALS:
    void previewed(const stet::CommitJob::Preview &preview);

    void hookChangedFiles(const QString &patch);
    void committed(const stet::CommitOutcome &outcome);
    void patchSaved(const QString &path);

    /// By a hook, the formatter or the check, which the user may go round.
    void vetoed(const QString &message);
    /// The repository is no longer as it was shown, and nothing was done.
    void outdated(const QString &change);

private:
    /// For a job's thread.
    CommitObserver observerWith(const std::stop_token &stop);

    int m_previewNumber = 0;
    std::shared_ptr<std::promise<bool>> m_answer;
    Worker m_worker;
    Worker m_previewer;
};

} // namespace stet
