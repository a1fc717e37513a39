#pragma once

#include "engine/commit/request.h"
#include "engine/git/location.h"
#include "models/worker.h"

namespace stet {

/// The base class for long work on a repository, such as a commit, fetch or push. The work runs off the GUI thread and
/// reports its progress through these signals.
class Job : public QObject {
    Q_OBJECT

Q_SIGNALS:
    void stepped(const QString &step);
    /// Reports progress within the current step.
    void progressed(int done, int total);
    void printed(const QString &output);
    /// `details` has git's own output where `message` is a plainer version of it.
    void failed(const QString &message, const QString &details = {});
    void cancelled();

protected:
    explicit Job(RepositoryLocation location) : m_location(std::move(location)) {}

    /// Forwards the worker's `failed` and `cancelled` signals.
    void watch(const Worker &worker);
    /// Returns an observer for use on the worker's thread, which emits this job's signals until a stop is requested.
    CommitObserver observerOn(Worker &worker, const std::stop_token &stop);

    const RepositoryLocation m_location;
};

} // namespace stet
