#pragma once

#include "engine/commit/request.h"
#include "engine/decisions/store.h"
#include "review.h"
#include "worker.h"

namespace stet {

class Scanner;

/// One open repository: scans it, keeps its review, and saves the decisions.
class Session : public QObject {
    Q_OBJECT

public:
    /// Throws Error if the folder is in no repository. Does not scan yet.
    Session(const QString &folder, ScanOptions options, QObject *parent = nullptr);

    const Repository &repository() const { return m_repository; }
    Review &review() { return m_review; }
    const ScanOptions &options() const { return m_options; }
    bool isScanning() const { return m_isScanning; }

    /// Reads what has changed. During a scan, another follows it.
    void scan();
    /// Scans everything anew.
    void setOptions(ScanOptions options);
    void cancelScan();

    /// Saved for this work tree. An empty correction removes it.
    void setCorrection(const std::string &word, const std::string &correction);
    /// Saves where the fixes went, and scans again.
    void noteCommitted(const CommitRequest &request, const CommitOutcome &outcome);
    void undoLastBatch();

Q_SIGNALS:
    void scanStarted();
    void scanProgressed(stet::ScanProgress progress);
    void scanFinished();
    void scanCancelled();
    void scanFailed(const QString &message);
    void noticed(const QString &message);
    void undone(const QString &summary);

private:
    /// On the worker's thread.
    Items scanOnWorker(const ScanOptions &options, bool startsAnew, const std::stop_token &stop);
    void show(Items items);
    void endScan();
    void save(const Review::RecordMaker &makeRecords);

    Repository m_repository;
    DecisionStore m_store;
    ScanOptions m_options;
    Review m_review;
    bool m_isScanning = false;
    bool m_scansAgain = false;
    bool m_startsAnew = true;
    /// What was decided since the scan in progress began, which it may not have read.
    std::vector<Review::RecordMaker> m_decidedMeanwhile;
    /// The worker's own.
    std::shared_ptr<Scanner> m_scanner;
    Worker m_saver;
    Worker m_undoer;
    Worker m_worker;
};

} // namespace stet
