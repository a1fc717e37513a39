#pragma once

#include "engine/decisions/store.h"
#include "models/branches/branchlist.h"
#include "models/commit/commitcontext.h"
#include "models/review/review.h"
#include "models/worker.h"

namespace stet {

/// One open repository: scans it, keeps its review, and saves the decisions.
class Session : public QObject {
    Q_OBJECT

public:
    /// Does not scan yet. With a branch, its changes are reviewed in place of Stet's findings.
    Session(RepositoryLocation location, ScanOptions options, std::optional<IncomingBranch> reviewed = {},
            QObject *parent = nullptr);

    const RepositoryLocation &location() const { return m_location; }
    Review &review() { return m_review; }
    BranchList &branches() { return m_branches; }
    const ScanOptions &options() const { return m_options; }
    const std::optional<IncomingBranch> &reviewed() const { return m_reviewed; }
    bool isScanning() const { return m_isScanning; }

    /// Reads what has changed. During a scan, another follows it.
    void scan();
    /// Scans everything anew.
    void setOptions(ScanOptions options);
    void cancelScan();

    /// Saved for this work tree. An empty correction removes it.
    void setCorrection(const std::string &word, const std::string &correction);
    /// Answers once all that was decided has been saved. A failure is noticed.
    void readContext(const std::function<void(const CommitContext &)> &use);
    /// After the repository has been changed: the steps of the review can no longer be undone, and it is scanned again.
    void noteChanged();
    /// With an id, only if that batch is still the last.
    void undoLastBatch(const QString &batchId = {});
    void switchTo(const QString &branch);
    /// The Markdown for a pull request of these fixes.
    void summarise(Batch batch, const std::function<void(const QString &)> &use);

Q_SIGNALS:
    void scanStarted();
    void scanProgressed(stet::ScanProgress progress);
    void scanFinished();
    void scanCancelled();
    /// No scan is running or due, however the last one ended.
    void becameIdle();
    void scanFailed(const QString &message);
    void noticed(const QString &message);
    /// The checkout is going to another branch, or a batch is being undone.
    void changeStarted(const QString &step);
    void changeEnded();
    void undone(const QString &summary);

private:
    // These four are called on the worker's thread.
    Items scanOnWorker(const ScanOptions &options, bool wantsPreview, const std::stop_token &stop);
    Items verifyOnWorker(const IncomingBranch &branch, ScanOptions options, const std::vector<DecisionRecord> &records,
                         const std::stop_token &stop);
    Scanner::Observer progressObserver(const std::stop_token &stop);
    void notice(const QString &message);
    void show(Items items);
    void endScan();
    void save(const Review::RecordMaker &makeRecords);

    RepositoryLocation m_location;
    std::optional<IncomingBranch> m_reviewed;
    DecisionStore m_store;
    ScanOptions m_options;
    Review m_review;
    BranchList m_branches;
    bool m_isScanning = false;
    bool m_scansAgain = false;
    bool m_isFirstScan = true;
    /// What was decided since the scan in progress began, which it may not have read.
    std::vector<Review::RecordMaker> m_decidedMeanwhile;
    /// That of the preview, which the reviewer has begun to read. It stays in the first row. For the worker's thread.
    std::string m_firstWord;
    Worker m_saver;
    Worker m_changer;
    Worker m_worker;
};

} // namespace stet
