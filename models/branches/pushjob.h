#pragma once

#include "engine/branches/sending.h"
#include "models/job.h"

namespace stet {

/// Pushes branches, one after the other. One that fails does not hold up the rest.
class PushJob : public Job {
    Q_OBJECT

public:
    struct Result {
        PushOutcome outcome;
        /// These are empty unless the push has failed. `details` has git's own output.
        QString failure;
        QString details;

        bool isPushed() const { return failure.isEmpty() && !outcome.needsLease && outcome.usersCommits.count == 0; }
    };

    explicit PushJob(RepositoryLocation location);

    void push(const std::vector<PushRequest> &requests);
    void cancel() { m_worker.cancel(); }

Q_SIGNALS:
    void tried(const stet::PushRequest &request, const stet::PushJob::Result &result);
    void finished();

private:
    Worker m_worker;
};

} // namespace stet
