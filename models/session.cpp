#include "session.h"

#include "engine/commit/commit.h"
#include "engine/commit/transaction.h"
#include "engine/scan/scanner.h"

namespace stet {

Session::Session(const QString &folder, ScanOptions options, QObject *parent)
    : QObject(parent)
    , m_repository(folder)
    , m_store(m_repository)
    , m_options(std::move(options))
    , m_review(m_repository.root())
{
    m_options.lowest = Confidence::Possible;
    connect(&m_review, &Review::needsSaving, this, &Session::save);
    connect(&m_review, &Review::needsScan, this, &Session::scan);
    connect(&m_review, &Review::failed, this, &Session::noticed);
    connect(&m_saver, &Worker::failed, this, &Session::noticed);
    connect(&m_undoer, &Worker::failed, this, &Session::noticed);
    connect(&m_worker, &Worker::cancelled, this, &Session::endScan);
    connect(&m_worker, &Worker::failed, this, [this](const QString &message) {
        endScan();
        Q_EMIT scanFailed(message);
    });
}

void Session::scan()
{
    m_scansAgain = m_isScanning;
    if (std::exchange(m_isScanning, true))
        return;
    Q_EMIT scanStarted();
    m_worker.run([this, options = m_options, anew = std::exchange(m_startsAnew, false)](
                     const std::stop_token &stop) { return scanOnWorker(options, anew, stop); },
                 [this](Items items) {
                     show(std::move(items));
                     endScan();
                     Q_EMIT scanFinished();
                 });
}

Items Session::scanOnWorker(const ScanOptions &options, bool startsAnew, const std::stop_token &stop)
{
    const auto notice = [this](const QString &message) {
        if (!message.isEmpty())
            m_worker.post([this, message] { Q_EMIT noticed(message); });
    };
    const Repository repository(toQString(m_review.root()));
    notice(Transaction::recover(repository));
    m_saver.wait();
    DecisionStore::Content saved = m_store.load();
    notice(saved.notice);
    settleCommitted(saved.records, repository);

    Scanner::Observer observer;
    if (startsAnew || !m_scanner) {
        ScanOptions withOwn = options;
        withOwn.corrections = saved.corrections;
        const bool isFirst = !std::exchange(m_scanner, nullptr);
        m_scanner = std::make_shared<Scanner>(toQString(repository.root()), std::move(withOwn));
        if (isFirst) {
            observer.onPreview = [&](ScanResult preview) {
                m_worker.post([this, items = std::make_shared<Items>(std::move(preview), saved.records)] {
                    show(std::move(*items));
                });
            };
        }
    }
    constexpr int millisecondsBetweenReports = 40;
    QDeadlineTimer nextReport(0);
    observer.onProgress = [&](ScanProgress progress) {
        if (nextReport.hasExpired()) {
            nextReport.setRemainingTime(millisecondsBetweenReports);
            m_worker.post([this, progress, stop] {
                if (!stop.stop_requested())
                    Q_EMIT scanProgressed(progress);
            });
        }
    };
    return {m_scanner->scan(stop, observer), saved.records};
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
        scan();
}

void Session::setOptions(ScanOptions options)
{
    m_options = std::move(options);
    m_startsAnew = true;
    m_worker.cancel();
    scan();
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
    m_saver.run([store = m_store, makeRecords](const std::stop_token &) { return store.save(makeRecords()), true; },
                [](bool) {});
}

void Session::setCorrection(const std::string &word, const std::string &correction)
{
    m_saver.run([store = m_store, word,
                 correction](const std::stop_token &) { return store.saveCorrection(word, correction), true; },
                [](bool) {});
    setOptions(m_options);
}

void Session::noteCommitted(const CommitRequest &request, const CommitOutcome &outcome)
{
    // Accepted items keep the ids that they were saved under, though their lines may have moved.
    std::unordered_map<std::int64_t, std::int64_t> savedIds;
    for (int index = 0; index < int(m_review.items().all.size()); ++index) {
        if (const Item &item = m_review.item(index); m_review.state(index) == Decision::Accepted && !item.rename)
            savedIds[DecisionRecord::of(*item.finding, {}).id] = item.recordId;
    }
    save([request, outcome, savedIds = std::move(savedIds)] {
        std::vector<DecisionRecord> records = recordsOfCommits(request, outcome);
        for (DecisionRecord &record : records)
            record.id = savedIds.contains(record.id) ? savedIds.at(record.id) : record.id;
        return records;
    });
    m_decidedMeanwhile.clear();
    m_review.undoStack().clear();
    m_worker.cancel();
    scan();
}

void Session::undoLastBatch()
{
    m_undoer.run([root = toQString(m_review.root())](
                     const std::stop_token &stop) { return stet::undoLastBatch(Repository(root), {.stop = stop}); },
                 [this](const QString &summary) {
                     Q_EMIT undone(summary);
                     scan();
                 });
}

} // namespace stet
