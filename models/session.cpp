#include "models/session.h"

#include "engine/branches/summary.h"
#include "engine/commit/commit.h"
#include "engine/commit/transaction.h"
#include "engine/scan/scanner.h"
#include "models/review/editedlines.h"

#include <QScopeGuard>
#include <QTimer>
#include <semaphore>

namespace stet {

Session::Session(RepositoryLocation location, ScanOptions options, std::optional<IncomingBranch> reviewed,
                 QObject *parent)
    : QObject(parent)
    , m_location(std::move(location))
    , m_reviewed(std::move(reviewed))
    , m_store(m_location, m_reviewed ? m_reviewed->tip : ObjectId())
    , m_options(std::move(options))
    , m_review(m_location.root)
    , m_branches(m_location)
{
    m_options.lowest = Confidence::Possible;
    m_options.checksMessages = true;
    connect(&m_review, &Review::needsSaving, this, &Session::save);
    connect(&m_review, &Review::needsScan, this, &Session::scanFiles);
    connect(&m_review, &Review::failed, this, &Session::noticed);
    connect(&m_saver, &Worker::failed, this, &Session::noticed);
    connect(&m_changer, &Worker::failed, this, &Session::noticed);
    connect(&m_changer, &Worker::failed, this, &Session::changeEnded);
    connect(&m_worker, &Worker::cancelled, this, &Session::endScan);
    connect(&m_worker, &Worker::failed, this, [this](const QString &message) {
        endScan();
        Q_EMIT scanFailed(message);
    });
}

void Session::scan()
{
    m_branches.refresh();
    scanFiles();
}

void Session::scanFiles()
{
    m_scansAgain = m_isScanning;
    if (m_isScanning)
        return;
    m_isScanning = true;
    Q_EMIT scanStarted();
    const bool isFirst = std::exchange(m_isFirstScan, false);
    m_worker.run([this, options = m_options,
                  isFirst](const std::stop_token &stop) { return scanOnWorker(options, isFirst, stop); },
                 [this](Items items) {
                     show(std::move(items));
                     endScan();
                     Q_EMIT scanFinished();
                 });
}

Items Session::scanOnWorker(const ScanOptions &options, bool wantsPreview, const std::stop_token &stop)
{
    const Repository repository(m_location);
    notice(Transaction::recover(repository));
    m_saver.wait();
    DecisionStore::Content saved = m_store.load();
    notice(saved.notice);
    updateFromHistory(saved.records, repository);
    findEditedLines(saved.records, repository.root());
    if (m_reviewed)
        return verifyOnWorker(*m_reviewed, options, saved.records, stop);

    ScanOptions withOwn = options;
    withOwn.corrections = saved.corrections;
    auto scanner = std::make_shared<Scanner>(m_location, std::move(withOwn));
    // Another thread frees the scanner's memory, so that neither the results nor a cancellation wait for that.
    const auto freer = qScopeGuard([&] { QThreadPool::globalInstance()->start([scanner = std::move(scanner)] {}); });
    Scanner::Observer observer = progressObserver(stop);
    if (wantsPreview) {
        observer.onPreview = [&](ScanResult preview) {
            const auto items = std::make_shared<Items>(std::move(preview), saved.records);
            m_firstWord = items->words.front();
            m_worker.post([this, items] { show(std::move(*items)); });
        };
    }
    return {scanner->scan(stop, observer), saved.records, m_firstWord};
}

Items Session::verifyOnWorker(const IncomingBranch &branch, ScanOptions options,
                              const std::vector<DecisionRecord> &records, const std::stop_token &stop)
{
    const Repository repository(m_location);
    if (branch.tip != branch.fork && repository.isAncestor(branch.tip, "HEAD")) {
        options.commit = branch.base;
        notice(tr("The checkout has all of “%1” already. To commit a part of it, switch to the base.")
                   .arg(printable(branch.name)));
    }
    return {
        std::make_shared<Proposals>(verifyBranch(repository, branch, std::move(options), stop, progressObserver(stop))),
        records};
}

Scanner::Observer Session::progressObserver(const std::stop_token &stop)
{
    constexpr int millisecondsBetweenReports = 40;
    return {.onProgress = [this, stop, nextReport = std::make_shared<QDeadlineTimer>(0)](ScanProgress progress) {
        if (!nextReport->hasExpired())
            return;
        nextReport->setRemainingTime(millisecondsBetweenReports);
        m_worker.post([this, progress, stop] {
            if (!stop.stop_requested())
                Q_EMIT scanProgressed(progress);
        });
    }};
}

void Session::notice(const QString &message)
{
    if (!message.isEmpty())
        m_worker.post([this, message] { Q_EMIT noticed(message); });
}

void Session::show(Items items)
{
    std::map<std::int64_t, DecisionRecord> latest;
    for (const Review::RecordMaker &makeRecords : m_decidedMeanwhile) {
        for (DecisionRecord &record : makeRecords())
            latest.insert_or_assign(record.id, std::move(record));
    }
    std::vector<DecisionRecord> records;
    records.reserve(latest.size());
    for (auto &entry : latest)
        records.push_back(std::move(entry.second));
    items.applyRecords(records);
    // Freeing a large scan takes long enough to be felt.
    auto previous = m_review.items().scan;
    m_review.reset(std::move(items));
    QThreadPool::globalInstance()->start([scan = std::move(previous)] {});
}

void Session::endScan()
{
    m_isScanning = false;
    m_decidedMeanwhile.clear();
    if (m_scansAgain)
        scanFiles();
    else
        Q_EMIT becameIdle();
}

void Session::restartScan()
{
    m_worker.cancel();
    scan();
}

void Session::setOptions(ScanOptions options)
{
    m_options = std::move(options);
    m_worker.cancel();
    scanFiles();
}

void Session::cancelScan()
{
    m_scansAgain = false;
    m_worker.cancel();
    Q_EMIT scanCancelled();
}

void Session::save(const Review::RecordMaker &makeRecords)
{
    if (m_isScanning)
        m_decidedMeanwhile.push_back(makeRecords);
    // A save starts git, which would compete for a core with the repaint of this decision, so it waits for that.
    static constexpr std::chrono::milliseconds longestWait(30);
    const auto repainted = std::make_shared<std::binary_semaphore>(0);
    QTimer::singleShot(0, this, [repainted] { repainted->release(); });
    const auto write = [store = m_store, makeRecords, repainted](const std::stop_token &stop) {
        if (!stop.stop_requested())
            std::ignore = repainted->try_acquire_for(longestWait);
        store.save(makeRecords());
        return true;
    };
    m_saver.run(write, [](bool) {});
}

void Session::setCorrection(const std::string &word, const std::string &correction)
{
    m_saver.run(
        [store = m_store, word, correction](const std::stop_token &) {
            store.saveCorrection(word, correction);
            return true;
        },
        [](bool) {});
    setOptions(m_options);
}

void Session::readContext(const std::function<void(const CommitContext &)> &use)
{
    m_saver.run([this, config = m_review.items().scan->config](
                    const std::stop_token &) { return CommitContext(Repository(m_location), *config); },
                use);
}

void Session::noteChanged()
{
    m_decidedMeanwhile.clear();
    m_review.undoStack().clear();
    restartScan();
}

void Session::undoLastBatch(const QString &batchId)
{
    Q_EMIT changeStarted(tr("Undoing the last batch"));
    m_changer.run(
        [this, batchId](const std::stop_token &stop) {
            return stet::undoLastBatch(Repository(m_location), {.stop = stop}, batchId);
        },
        [this](const QString &summary) {
            Q_EMIT changeEnded();
            Q_EMIT undone(summary);
            scan();
        });
}

void Session::switchTo(const QString &branch)
{
    Q_EMIT changeStarted(tr("Switching to %1").arg(printable(branch.toStdString())));
    m_changer.run(
        [this, branch](const std::stop_token &) {
            stet::switchTo(Repository(m_location), branch);
            return true;
        },
        [this](bool) {
            Q_EMIT changeEnded();
            noteChanged();
        });
}

void Session::summarise(Batch batch, const std::function<void(const QString &)> &use)
{
    const auto write = [this, batch = std::move(batch)](const std::stop_token &) {
        const Repository repository(m_location);
        return Summary(repository, repository.head(), batch).markdown();
    };
    m_saver.run(write, use);
}

} // namespace stet
