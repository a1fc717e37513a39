#pragma once

#include "engine/commit/request.h"
#include "worker.h"

#include <future>

namespace stet {

/// Previews and commits a batch off the GUI thread.
class CommitJob : public QObject {
    Q_OBJECT

public:
    /// What the commits would hold.
    struct Preview {
        struct File {
            QString path;
            int changes = 0;
            QString patch;
        };

        /// By part.
        std::vector<std::vector<File>> files;
        QString author;
        QStringList notes;
    };

    explicit CommitJob(QString root, QObject *parent = nullptr);
    ~CommitJob() override { cancel(); }

    /// Only the last one asked for is answered.
    void preview(std::vector<Batch> parts);
    void commit(const CommitRequest &request);
    void savePatch(CommitRequest request, QString path);
    /// Answers hookChangedFiles, for which the commit waits.
    void includeHookChanges(bool includes);
    void cancel();

Q_SIGNALS:
    void previewed(const stet::CommitJob::Preview &preview);
    void stepped(const QString &step);
    void printed(const QString &output);
    void hookChangedFiles(const QString &patch);
    void committed(const stet::CommitOutcome &outcome);
    void patchSaved(const QString &path);
    /// By a hook or the check, which the user may go round.
    void vetoed(const QString &message);
    void failed(const QString &message);
    void cancelled();

private:
    QString m_root;
    int m_previewNumber = 0;
    std::shared_ptr<std::promise<bool>> m_answer;
    Worker m_worker;
};

} // namespace stet
