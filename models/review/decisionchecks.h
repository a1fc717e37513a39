#pragma once

#include "models/review/editlinks.h"
#include "models/review/items.h"
#include "models/worker.h"

namespace stet {

/// Judges what the reviewer has typed, which the scan could not: another name for a rename, or an edited line.
/// That takes reading files, so the answer comes a moment after the decision.
class DecisionChecks : public QObject {
    Q_OBJECT

public:
    explicit DecisionChecks(std::string root) : m_root(std::move(root)) {}

    static bool isNeeded(const Item &item, const Decision &decision);
    void start(const std::shared_ptr<const ScanResult> &scan, const Item &item, const Decision &decision);
    /// The name's block or the line's warning. Empty until it is known.
    Warning resultFor(const Item &item, const Decision &decision) const;
    bool isCheckingEdits() const { return !m_runningEdits.empty() || !m_waitingEdits.empty(); }
    /// The files may have changed.
    void forget();

Q_SIGNALS:
    void finished(std::int64_t recordId);

private:
    /// The item's record, and what was typed.
    using Key = std::pair<std::int64_t, std::string>;

    /// Each check of edits reads the whole repository, so it takes all that are waiting.
    void checkWaitingEdits();

    std::string m_root;
    std::map<Key, Warning> m_results;
    std::map<Key, LineEdit> m_waitingEdits;
    std::vector<Key> m_runningEdits;
    Worker m_worker;
};

} // namespace stet
