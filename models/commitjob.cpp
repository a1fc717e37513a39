#include "commitjob.h"

#include "engine/commit/commit.h"
#include "engine/commit/commitmaker.h"
#include "engine/git/diff.h"
#include "engine/text/files.h"

namespace stet {

namespace {

CommitJob::Preview previewOf(const Repository &repository, const std::vector<Batch> &parts)
{
    const Plan plan(repository, parts);
    CommitJob::Preview preview{std::vector<std::vector<CommitJob::Preview::File>>(parts.size())};
    for (std::size_t part = 0; part < parts.size(); ++part) {
        const auto add = [&](const std::string &path, const std::string &before, const std::string &newPath,
                             const std::string &after, std::size_t changes) {
            const std::string patch = patchOf(path, Document(before).text(), newPath, Document(after).text(), 0100644);
            const QString name = printable(path) + (newPath == path ? "" : " → " + printable(newPath));
            preview.files[part].push_back({name, int(changes), printableLines(toQString(patch))});
        };
        for (const auto &[path, file] : plan.files()) {
            const std::size_t changes = file.head.editsOf({part, part}).size();
            const std::string newPath = plan.pathAfter(path, {part, part});
            if (file.head.document && (changes > 0 || newPath != path))
                add(path, file.head.document->bytes(), newPath, file.head.bytesAfter({part, part}), changes);
        }
        for (const std::string &path : parts[part].wholeFiles) {
            const Entry entry = plan.head().commit.empty()
                ? Entry()
                : repository.entryIn(repository.treeOf(plan.head().commit), path);
            add(path, entry.id.empty() ? "" : repository.blob(entry.id, true), path,
                readFile(repository.pathOf(path)).bytes, 1);
        }
    }
    if (const auto count = int(plan.uncommittedPlaces().size()); count > 0)
        preview.notes << CommitJob::tr(
            "%n fix(es) on lines that are not in HEAD will be made in place and not committed.", nullptr, count);
    if (const auto count = int(plan.staleFixes().size()); count > 0)
        preview.notes << CommitJob::tr("%n fix(es) will be left out, because the line has changed since the scan.",
                                       nullptr, count);
    try {
        preview.author = CommitMaker::author(repository);
    } catch (const Error &error) {
        preview.notes << error.message();
    }
    return preview;
}

} // namespace

CommitJob::CommitJob(QString root, QObject *parent) : QObject(parent), m_root(std::move(root))
{
    connect(&m_worker, &Worker::failed, this, &CommitJob::failed);
    connect(&m_worker, &Worker::cancelled, this, &CommitJob::cancelled);
}

void CommitJob::preview(std::vector<Batch> parts)
{
    m_worker.run([root = m_root,
                  parts = std::move(parts)](const std::stop_token &) { return previewOf(Repository(root), parts); },
                 [this, number = ++m_previewNumber](const Preview &preview) {
                     if (number == m_previewNumber)
                         Q_EMIT previewed(preview);
                 });
}

void CommitJob::commit(const CommitRequest &request)
{
    const auto work = [this, request](const std::stop_token &stop) -> std::variant<CommitOutcome, QString> {
        CommitObserver observer{.stop = stop};
        observer.onStep = [this](const QString &step) { m_worker.post([this, step] { Q_EMIT stepped(step); }); };
        observer.onOutput = [this](const QString &output) {
            m_worker.post([this, output] { Q_EMIT printed(printableLines(output)); });
        };
        observer.includesHookChanges = [&](const QString &patch) {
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
        try {
            return stet::commit(Repository(m_root), request, observer);
        } catch (const Vetoed &veto) {
            return veto.message();
        }
    };
    m_worker.run(work, [this](const std::variant<CommitOutcome, QString> &result) {
        if (const auto *outcome = std::get_if<CommitOutcome>(&result))
            Q_EMIT committed(*outcome);
        else
            Q_EMIT vetoed(std::get<QString>(result));
    });
}

void CommitJob::savePatch(CommitRequest request, QString path)
{
    m_worker.run(
        [root = m_root, request = std::move(request), path = std::move(path)](const std::stop_token &) {
            replaceFile(path.toStdString(), mailbox(Repository(root), request));
            return path;
        },
        [this](const QString &saved) { Q_EMIT patchSaved(saved); });
}

void CommitJob::includeHookChanges(bool includes)
{
    if (const auto answer = std::exchange(m_answer, nullptr))
        answer->set_value(includes);
}

void CommitJob::cancel() { m_worker.cancel(); }

} // namespace stet
