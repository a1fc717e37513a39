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

    /// Catches up with the files and the branches. If a scan is running, another follows it.
    void scan();
    /// The same, but a running scan is cancelled first.
    void restartScan();
    /// Cancels a running scan, and scans the files with these options.
    void setOptions(ScanOptions options);
    void cancelScan();

    /// Saves a correction of the reviewer's own for this work tree. An empty correction removes it.
    void setCorrection(const std::string &word, const std::string &correction);
    /// Calls back once all decisions so far have been saved. After a failure it emits `noticed` instead.
    void readContext(const std::function<void(const CommitContext &)> &use);
    /// Call this after Stet has changed the repository. It clears the review's undo stack, and scans again.
    void noteChanged();
    /// If an id is given, nothing is undone unless that batch is still the last.
    void undoLastBatch(const QString &batchId = {});
    void switchTo(const QString &branch);
    /// Calls back with the Markdown for a pull request of these fixes.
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
    /// Scans without looking at the branches, which no change of a word list or an option affects.
    void scanFiles();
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
    /// The first word of a scan's early results. The reviewer has begun to read it, so it keeps the first row. Only
    /// the worker's thread uses this.
    std::string m_firstWord;
    Worker m_saver;
    Worker m_changer;
    Worker m_worker;
};

} // namespace stet
