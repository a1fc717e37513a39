#include "models/branches/pushjob.h"

#include "engine/branches/remote.h"

namespace stet {

namespace {

PushJob::Result tryToPush(const Repository &repository, const PushRequest &request, const CommitObserver &observer)
try {
    return {push(repository, request, observer)};
} catch (const RemoteFailure &failure) {
    return {{}, failure.message(), failure.details};
} catch (const Error &refusal) {
    return {{}, refusal.message()};
}

} // namespace

PushJob::PushJob(RepositoryLocation location) : Job(std::move(location)) { watch(m_worker); }

void PushJob::push(const std::vector<PushRequest> &requests)
{
    const auto work = [this, requests](const std::stop_token &stop) {
        const Repository repository(m_location);
        const CommitObserver observer = observerOn(m_worker, stop);
        for (const PushRequest &request : requests) {
            observer.checkStop();
            observer.onStep(tr("Pushing %1").arg(printable(request.head.branch().toStdString())));
            m_worker.post(
                [this, request, result = tryToPush(repository, request, observer)] { Q_EMIT tried(request, result); });
        }
        return true;
    };
    m_worker.run(work, [this](bool) { Q_EMIT finished(); });
}

} // namespace stet
