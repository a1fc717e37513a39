#pragma once

#include "engine/commit/plan.h"
#include "engine/commit/previewfile.h"
#include "engine/commit/sending.h"
#include "worker.h"

#include <future>

namespace stet {

/// Plans, commits and pushes off the GUI thread.
class CommitJob : public QObject {
    Q_OBJECT

public:
    struct Preview {
        /// Null if there can be none, and then the error says why.
        std::shared_ptr<const Plan> plan;
        QString error;
        /// By commit.
        std::vector<std::vector<PreviewFile>> files;
    };

    explicit CommitJob(RepositoryLocation location, QObject *parent = nullptr);
    ~CommitJob() override;

    /// Stops the one before. Only the last one asked for is answered.
    void preview(const CommitRequest &request);
    void commit(const CommitRequest &request, const std::shared_ptr<const Plan> &shown);
    void savePatch(const CommitRequest &request, const QString &path);
    void push(const PushRequest &request);
    /// Answers hookChangedFiles, for which the commit waits.
    void includeHookChanges(bool includes);
    /// Stops what is being done, but for a preview.
    void cancel() { m_worker.cancel(); }

Q_SIGNALS:
    void previewed(const stet::CommitJob::Preview &preview);
    void stepped(const QString &step);
    void printed(const QString &output);
    void hookChangedFiles(const QString &patch);
    void committed(const stet::CommitOutcome &outcome);
    void patchSaved(const QString &path);
    void pushed(const stet::PushOutcome &outcome);
    /// By a hook, the formatter or the check, which the user may go round.
    void vetoed(const QString &message);
    /// The repository is no longer as it was shown, and nothing was done.
    void outdated(const QString &change);
    void failed(const QString &message);
    void cancelled();

private:
    /// For a job's thread.
    CommitObserver observerWith(const std::stop_token &stop);

    RepositoryLocation m_location;
    int m_previewNumber = 0;
    std::shared_ptr<std::promise<bool>> m_answer;
    Worker m_worker;
    Worker m_previewer;
};

} // namespace stet
