#pragma once

#include "models/review/editlinks.h"
#include "models/review/items.h"
#include "models/worker.h"

namespace stet {

/// Checks what the reviewer has typed, which the scan could not check: another name for a rename, or an edited line.
/// The checks read files on a worker thread, so a result arrives a moment after the decision.
class DecisionChecks : public QObject {
    Q_OBJECT

public:
    explicit DecisionChecks(std::string root) : m_root(std::move(root)) {}

    static bool isNeeded(const Item &item, const Decision &decision);
    void start(const std::shared_ptr<const ScanResult> &scan, const Item &item, const Decision &decision);
    /// Why the typed name is blocked, or the warning for the edited line. Empty if there is none, or none yet.
    Warning resultFor(const Item &item, const Decision &decision) const;
    bool isCheckingEdits() const { return !m_runningEdits.empty() || !m_waitingEdits.empty(); }
    /// Drops all results and pending checks. Called after a scan, since the files may have changed.
    void forget();

Q_SIGNALS:
    void finished(std::int64_t recordId);

private:
    /// The item's record id, and the text that was typed.
    using Key = std::pair<std::int64_t, std::string>;

    /// A check of edits reads the whole repository, so all waiting edits are checked in one run.
    void checkWaitingEdits();

    std::string m_root;
    std::map<Key, Warning> m_results;
    std::map<Key, LineEdit> m_waitingEdits;
    std::vector<Key> m_runningEdits;
    Worker m_worker;
};

} // namespace stet
