#include "engine/commit/commit.h"

#include "engine/commit/commitmaker.h"
#include "engine/commit/transaction.h"
#include "engine/git/diff.h"
#include "engine/text/files.h"

#include <QRegularExpression>

namespace stet {

namespace {

class Committer {
    Q_DECLARE_TR_FUNCTIONS(Committer)

public:
    Committer(const Repository &repository, const CommitRequest &request, const CommitObserver &observer)
        : m_repository(repository)
        , m_request(request)
        , m_observer(observer)
        , m_transaction(repository)
        , m_plan(repository, request.parts)
    {
        m_journal.headBefore = m_journal.headAfter = m_plan.head();
        m_journal.title = request.parts.front().message.section('\n', 0, 0);
    }

    CommitOutcome run() &&
    {
        checkPreconditions();
        if (m_request.commits()) {
            makeCommits();
            m_transaction.checkGitIsIdle();
        }
        if (m_request.target != CommitRequest::BranchPerPart)
            journalFiles();
        describe();
        if (m_observer.stop.stop_requested())
            throw Cancelled();
        if (!m_journal.files.empty() || !m_journal.references.empty())
            m_transaction.apply(m_journal, m_observer.onStep);
        if (m_maker && m_journal.headAfter != m_journal.headBefore)
            m_maker->runPostCommitHook();
        return std::move(m_outcome);
    }

private:
    void checkPreconditions() const
    {
        if (m_request.target != CommitRequest::WorkTree) {
            m_transaction.checkGitIsIdle();
            const auto conflict = std::ranges::find_if(m_plan.tracked(), &TrackedFile::isConflicted);
            if (conflict != m_plan.tracked().end())
                throw Error(tr("%1 has a conflict. Resolve it and try again.").arg(printable(conflict->path)));
        }
        if (m_request.commits() && m_plan.head().commit.empty())
            throw Error(
                tr("The repository has no commit yet. Make the first one yourself, or fix the work tree only."));
        if (m_plan.files().empty() && !m_plan.staleFixes().empty())
            throw Error(tr("%1 has changed since the scan, and no fix could be placed. Scan again.")
                            .arg(m_plan.staleFixes()[0].place.label()));
        if (m_request.target != CommitRequest::BranchPerPart)
            m_plan.checkWritable();
    }

    QString branchOf(std::size_t part) const
    {
        if (m_request.target == CommitRequest::CurrentBranch)
            return m_plan.head().branch();
        if (m_request.target == CommitRequest::NewBranch || m_request.parts.size() == 1)
            return m_request.branch;
        static const QRegularExpression unfit("[^\\w]+");
        const QString label = toQString(m_request.parts[part].label).replace(unfit, " ").trimmed().replace(' ', '-');
        return m_request.branch + '-' + (label.isEmpty() ? "top" : label);
    }

    void makeCommits()
    {
        const bool standAlone = m_request.target == CommitRequest::BranchPerPart;
        for (std::size_t part = 0; part < m_request.parts.size() && m_request.target != CommitRequest::CurrentBranch;
             ++part)
            checkNewBranch(m_repository, branchOf(part));
        CommitMaker &maker = m_maker.emplace(m_repository, m_request, m_observer);
        const Head &head = m_plan.head();
        ObjectId tip = head.commit;
        for (std::size_t part = 0; part < m_request.parts.size(); ++part) {
            const QString &message = m_request.parts[part].message;
            const TreeChanges changes = CommitMaker::changesOf(m_repository, m_plan, {standAlone ? part : 0, part});
            const ObjectId id = maker.make(m_repository.treeOf(head.commit), changes, tip, message);
            if (id.empty())
                continue;
            m_outcome.commits.push_back({id, branchOf(part), message.section('\n', 0, 0), part});
            if (standAlone)
                m_journal.references.push_back({"refs/heads/" + branchOf(part).toStdString(), {}, id});
            else
                tip = id;
        }
        if (tip == head.commit)
            return;
        const bool isNew = m_request.target == CommitRequest::NewBranch;
        m_journal.headAfter = {tip, isNew ? "refs/heads/" + m_request.branch.toStdString() : head.reference};
        const std::string &name = m_journal.headAfter.reference;
        m_journal.references.push_back({name.empty() ? "HEAD" : name, isNew ? ObjectId() : head.commit, tip});
    }

    /// Hooks may have run for minutes, so the index and the work files are read again.
    void journalFiles()
    {
        if (m_repository.head() != m_journal.headBefore)
            throw Error(Transaction::tr("HEAD moved meanwhile, so nothing was changed. Try again."));
        const std::vector<TrackedFile> tracked = trackedFiles(m_repository);
        const auto stateOf = [&](const std::string &path, const Head &head) {
            const TrackedFile *staged = findTracked(tracked, path);
            return Journal::FileState{
                path,
                {},
                staged ? staged->entry : Entry(),
                head.commit.empty() ? Entry() : m_repository.entryIn(m_repository.treeOf(head.commit), path)};
        };
        for (const auto &[path, file] : m_plan.files()) {
            auto &[before, after] = m_journal.files.emplace_back(stateOf(path, m_journal.headBefore),
                                                                 stateOf(m_plan.pathAfter(path), m_journal.headAfter));
            const auto fixed = [&](const Version &version, const std::string &now) {
                const Carried carried = carry(version.document->bytes(), version.bytesAfter(), now);
                if (!carried.isWhole)
                    throw Error(
                        tr("%1 changed meanwhile, so nothing was done. Try again.").arg(printable(before.path)));
                return m_repository.writeBlob(m_maker ? m_maker->formatted(after.path, carried.bytes) : carried.bytes);
            };
            if (const FileContent content = readFile(m_repository.pathOf(path));
                file.work.document && content.wasRead()) {
                before.work = m_repository.writeBlob(content.bytes);
                after.work = fixed(file.work, content.bytes);
            }
            // An entry from `git add -N` has no content to fix, and must not become a staged empty file.
            const bool isPlaceholder = before.index.id == hashOf("") && before.head.id.empty();
            after.index = before.index;
            if (m_request.target == CommitRequest::WorkTree || isPlaceholder || !file.index.document
                || !before.index.isRegular())
                before.index = after.index = {};
            else
                after.index.id = fixed(file.index, m_repository.blob(before.index.id, true));
        }
        for (const std::string &path :
             m_request.commits() ? m_request.parts.front().wholeFiles : std::vector<std::string>()) {
            auto &[before, after]
                = m_journal.files.emplace_back(stateOf(path, m_journal.headBefore), stateOf(path, m_journal.headAfter));
            after.index = after.head;
        }
    }

    void describe()
    {
        for (const auto &[path, file] : m_plan.files()) {
            m_outcome.placesChanged += file.work.editsOf({}).size();
            ++m_outcome.filesChanged;
        }
        for (const Fix &fix : m_plan.staleFixes())
            m_outcome.notes << tr("%1: “%2” was left, because its line has changed since the scan.")
                                   .arg(fix.place.label(), printable(fix.expected));
        for (const Place &place : m_request.commits() ? m_plan.uncommittedPlaces() : std::vector<Place>()) {
            m_outcome.notes << (m_request.target == CommitRequest::BranchPerPart
                                    ? tr("%1: not committed, because the line is not in HEAD yet.")
                                    : tr("%1: fixed in place but not committed, because the line is not in HEAD yet."))
                                   .arg(place.label());
        }
    }

    const Repository &m_repository;
    const CommitRequest &m_request;
    const CommitObserver &m_observer;
    Transaction m_transaction;
    Plan m_plan;
    std::optional<CommitMaker> m_maker;
    Journal m_journal;
    CommitOutcome m_outcome;
};

} // namespace

CommitOutcome commit(const Repository &repository, const CommitRequest &request, const CommitObserver &observer)
{
    if (request.parts.empty())
        return {};
    const QString recovery = Transaction::recover(repository);
    CommitOutcome outcome = Committer(repository, request, observer).run();
    if (!recovery.isEmpty())
        outcome.notes.prepend(recovery);
    return outcome;
}

void checkNewBranch(const Repository &repository, const QString &name)
{
    if (name.startsWith('-') || name == "HEAD"
        || !run(repository.git({"check-ref-format", "refs/heads/" + name})).succeeded)
        throw Error(Committer::tr("“%1” is not a valid name for a branch.").arg(name));
    if (!repository.resolve("refs/heads/" + name.toStdString()).empty())
        throw Error(Committer::tr("A branch named “%1” exists already. Choose another name.").arg(name));
}

std::string mailbox(const Repository &repository, const CommitRequest &request)
{
    const Plan plan(repository, request.parts);
    if (plan.head().commit.empty())
        throw Error(
            Committer::tr("The repository has no commit yet. Make the first one yourself, or fix the work tree only."));
    CommitMaker::author(repository);
    std::string result;
    ObjectId parent = plan.head().commit;
    for (std::size_t part = 0; part < request.parts.size(); ++part) {
        const ObjectId tree = repository.writeTree(repository.treeOf(plan.head().commit),
                                                   CommitMaker::changesOf(repository, plan, {0, part}));
        if (tree == repository.treeOf(parent))
            continue;
        parent = trimmed(outputOf(repository.git({"commit-tree", toQString(tree), "-p", toQString(parent)},
                                                 request.parts[part].message.toStdString())));
        std::string mail = outputOf(repository.git(
            {"format-patch", "-1", "--stdout", "--no-cover-letter", "--no-base", "--no-attach", "--src-prefix=a/",
             "--dst-prefix=b/", QString(request.signsOff ? "--signoff" : "--no-signoff"), toQString(parent)}));
        // `git am` strips carriage returns from a mail unless its body is encoded.
        if (const std::size_t body = mail.find("\n\n"); mail.contains('\r')) {
            const QByteArray encoded = QByteArray::fromStdString(mail.substr(body + 2)).toBase64();
            mail.resize(std::min(body, mail.find("\nMIME-Version:")));
            mail
                += "\nMIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: base64\n\n";
            for (qsizetype i = 0; i < encoded.size(); i += 76)
                mail += encoded.mid(i, 76).toStdString() + '\n';
        }
        result += mail + '\n';
    }
    return result;
}

} // namespace stet
