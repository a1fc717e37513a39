#include "models/commit/commitjob.h"

#include "engine/commit/commit.h"
#include "engine/commit/preview.h"
#include "engine/text/files.h"

namespace stet {

namespace {

/// Read from the branch's two trees, as if the dropped fixes were being made, and then turned round.
std::vector<PreviewFile> takenBackBy(const Repository &repository, const Plan &drop, const std::stop_token &stop)
{
    const RemadeBranch &branch = drop.remade.front();
    std::vector<PreviewFile> files = previewOf(repository,
                                               {.entry = {.rounds = {drop.dropped}},
                                                .startTree = branch.tree,
                                                .tree = repository.treeOf(branch.before.commit)},
                                               stop);
    std::ranges::transform(files, files.begin(), reversed);
    return files;
}

} // namespace

CommitJob::CommitJob(RepositoryLocation location) : Job(std::move(location)) { watch(m_worker); }

CommitJob::~CommitJob() { cancel(); }

CommitObserver CommitJob::observerWith(const std::stop_token &stop)
{
    CommitObserver observer = observerOn(m_worker, stop);
    observer.includesHookChanges = [this, stop](const QString &patch) {
        const auto answer = std::make_shared<std::promise<bool>>();
        std::future<bool> future = answer->get_future();
        m_worker.post([this, answer, patch] {
            m_answer = answer;
            Q_EMIT hookChangedFiles(printableLines(patch));
        });
        while (future.wait_for(std::chrono::milliseconds(30)) != std::future_status::ready) {
            if (stop.stop_requested())
                throw Cancelled();
        }
        return future.get();
    };
    return observer;
}

void CommitJob::preview(const CommitRequest &request)
{
    const auto work = [this, request](const std::stop_token &stop) -> Preview {
        try {
            const CommitObserver observer = observerWith(stop);
            observer.checkStop();
            const Repository repository(m_location);
            Preview preview{std::make_shared<Plan>(makePlan(repository, request, observer))};
            if (request.target == CommitRequest::Drop) {
                preview.files = {takenBackBy(repository, *preview.plan, stop)};
                return preview;
            }
            for (const PlannedCommit &planned : preview.plan->commits) {
                preview.files.push_back(previewOf(repository, planned, stop));
                if (!request.remakes())
                    addLeftovers(repository, planned, preview.files.back());
            }
            return preview;
        } catch (const std::runtime_error &error) {
            return {.error = QString::fromUtf8(error.what())};
        }
    };
    m_previewer.cancel();
    m_previewer.run(work, [this, number = ++m_previewNumber](const Preview &preview) {
        if (number == m_previewNumber)
            Q_EMIT previewed(preview);
    });
}

void CommitJob::commit(const CommitRequest &request, const std::shared_ptr<const Plan> &shown)
{
    const auto work = [this, request, shown](const std::stop_token &stop) -> std::function<void()> {
        try {
            return [this, outcome = stet::commit(Repository(m_location), request, observerWith(stop), shown.get())] {
                Q_EMIT committed(outcome);
            };
        } catch (const Vetoed &veto) {
            return [this, message = veto.message()] { Q_EMIT vetoed(message); };
        } catch (const PlanOutdated &change) {
            return [this, message = change.message()] { Q_EMIT outdated(message); };
        }
    };
    m_worker.run(work, [](const std::function<void()> &report) { report(); });
}

void CommitJob::savePatch(const CommitRequest &request, const QString &path)
{
    m_worker.run(
        [this, request, path](const std::stop_token &stop) {
            const Repository repository(m_location);
            replaceFile(path.toStdString(),
                        mailbox(repository, makePlan(repository, request, observerWith(stop)), request.options));
            return path;
        },
        [this](const QString &saved) { Q_EMIT patchSaved(saved); });
}

void CommitJob::abandon(const std::function<void()> &then)
{
    m_worker.cancel();
    m_previewer.cancel();
    m_previewer.whenIdle([this, then] { m_worker.whenIdle(then); });
}

void CommitJob::includeHookChanges(bool includes)
{
    if (const auto answer = std::exchange(m_answer, nullptr))
        answer->set_value(includes);
}

} // namespace stet
