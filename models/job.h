#pragma once

#include "engine/commit/request.h"
#include "engine/git/location.h"
#include "models/worker.h"

namespace stet {

/// Long work on a repository, off the GUI thread, that tells how far it has got.
class Job : public QObject {
    Q_OBJECT

Q_SIGNALS:
    void stepped(const QString &step);
    /// Within the step.
    void progressed(int done, int total);
    void printed(const QString &output);
    /// The details are git's own words, if the message puts them more plainly.
    void failed(const QString &message, const QString &details = {});
    void cancelled();

protected:
    explicit Job(RepositoryLocation location) : m_location(std::move(location)) {}

    /// Passes on how the worker's jobs fail or are cancelled.
    void watch(const Worker &worker);
    /// For the worker's thread. Says nothing more after a stop.
    CommitObserver observerOn(Worker &worker, const std::stop_token &stop);

    const RepositoryLocation m_location;
};

} // namespace stet
