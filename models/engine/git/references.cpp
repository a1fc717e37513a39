#include "engine/git/references.h"

#include "engine/text/ascii.h"
#include "engine/text/files.h"

#include <filesystem>
#include <format>

namespace stet {

PreparedReferences::PreparedReferences(const Repository &repository, const std::vector<ReferenceChange> &changes,
                                       const Head &head, const QString &reason)
{
    if (changes.empty())
        return;
    start(m_git, repository.git({"update-ref", "-m", reason, "--stdin"}));
    std::string script = "start\n";
    for (const auto &[name, before, after] : changes) {
        // The current branch is moved through HEAD, so that git also locks out a switch of branch.
        const std::string target = name == head.reference ? "HEAD" : name;
        if (before.empty())
            script += std::format("create {} {}\n", target, after);
        else if (after.empty())
            script += std::format("delete {} {}\n", target, before);
        else
            script += std::format("update {} {} {}\n", target, after, before);
    }
    exchange(script + "prepare\n", "prepare: ok");
}

PreparedReferences::~PreparedReferences()
{
    m_git.closeWriteChannel();
    m_git.waitForFinished();
}

void PreparedReferences::commit()
{
    if (!m_git.program().isEmpty())
        exchange("commit\n", "commit: ok");
}

void PreparedReferences::exchange(const std::string &request, QByteArrayView answer)
{
    m_git.write(request.data(), qint64(request.size()));
    QByteArray heard;
    while (!heard.contains(answer)) {
        if (!m_git.waitForReadyRead(-1)) {
            throw Error(Repository::tr("Git could not move the branch, so nothing was changed: %1")
                            .arg(QString::fromUtf8(m_git.readAllStandardError()).trimmed()));
        }
        heard += m_git.readAllStandardOutput();
    }
}

void checkNewBranch(const Repository &repository, const QString &name)
{
    if (name.startsWith('-') || name == "HEAD"
        || !run(repository.git({"check-ref-format", "refs/heads/" + name})).succeeded)
        throw Error(Repository::tr("“%1” is not a valid name for a branch.").arg(name));
    if (!repository.resolve(referenceOf(name)).empty())
        throw Error(Repository::tr("A branch named “%1” exists already. Choose another name.").arg(name));
}

ObjectId commitNamed(const Repository &repository, const QString &revision)
{
    ObjectId commit = repository.resolve(revision.toStdString());
    if (commit.empty())
        throw Error(Repository::tr("There is no revision “%1” in this repository.").arg(revision));
    return commit;
}

QString lastingNameOf(const Repository &repository, const QString &revision)
{
    const std::string answer
        = run(repository.git({"rev-parse", "--verify", "-q", "--abbrev-ref", "--end-of-options", revision})).output;
    const QString name = toQString(trimmed(answer));
    return name.isEmpty() || name.endsWith("HEAD") ? toQString(commitNamed(repository, revision)) : name;
}

QStringList referencesBelow(const Repository &repository, const QStringList &prefixes)
{
    const QStringList listing{"for-each-ref", "--sort=-committerdate",
                              "--format=%(if)%(symref)%(then)%(else)%(refname:lstrip=2)%(end)"};
    return toQString(outputOf(repository.inertGit(listing + prefixes))).split('\n', Qt::SkipEmptyParts);
}

QStringList remotesOf(const Repository &repository)
{
    return toQString(outputOf(repository.git({"remote"}))).split('\n', Qt::SkipEmptyParts);
}

std::string fingerprintOfReferences(const Repository &repository)
{
    const Head head = repository.head();
    const std::string references
        = outputOf(repository.inertGit({"for-each-ref", "--format=%(objectname) %(refname) %(symref)"}));
    const std::string settings = outputOf(repository.git({"config", "--list", "--null"}));
    return hashOf(head.commit + ' ' + head.reference + '\n' + references + settings);
}

QString remoteBranchWith(const Repository &repository, const ObjectId &commit)
{
    return referencesBelow(repository, {"--contains", toQString(commit), "refs/remotes", "refs/stet-pushed"}).value(0);
}

QString defaultBranchWith(const Repository &repository, const ObjectId &commit)
{
    return toQString(trimmed(outputOf(
        repository.inertGit({"for-each-ref", "--count=1", "--contains", toQString(commit),
                             "--format=%(if)%(symref)%(then)%(symref:lstrip=2)%(else)%(refname:lstrip=2)%(end)",
                             "refs/remotes/*/HEAD", "refs/remotes/*/main", "refs/remotes/*/master"}))));
}

void notePush(const Repository &repository, const ObjectId &commit, const QString &remoteBranch)
{
    if (remoteBranchWith(repository, commit).isEmpty())
        run(repository.git({"update-ref", "refs/stet-pushed/" + remoteBranch, toQString(commit)}));
}

QString unseenUpstreamOf(const Repository &repository, const QString &branch)
{
    const QString remote = repository.setting("branch." + branch + ".remote");
    const QString name = repository.setting("branch." + branch + ".merge").section('/', 2);
    const Command recordOfIt = repository.git({"for-each-ref", "--format=%(upstream)", "refs/heads/" + branch});
    return name.isEmpty() || !trimmed(outputOf(recordOfIt)).empty() ? QString() : remote + '/' + name;
}

bool branchOnceHad(const Repository &repository, const std::string &reference, const ObjectId &commit)
{
    const std::string states
        = outputOf(repository.inertGit({"rev-list", "--walk-reflogs", toQString(reference), "--"}));
    // Git lists the commit unless one of the excluded states holds it.
    std::string range = commit + '\n';
    for (const std::string_view state : split(states, '\n'))
        range.append("^").append(state).push_back('\n');
    return repository.hasObject(commit)
        && outputOf(repository.inertGit({"rev-list", "--max-count=1", "--stdin"}, range)).empty();
}

std::vector<ObjectId> commitsPushedTo(const Repository &repository, const QString &remoteBranch)
{
    const std::string log = run(repository.inertGit({"reflog", "show", "--no-show-signature", "--format=%H %gs",
                                                     "refs/remotes/" + remoteBranch, "--"}))
                                .output;
    std::vector<ObjectId> commits;
    for (const std::string_view entry : split(log, '\n')) {
        if (entry.ends_with(" update by push"))
            commits.emplace_back(entry.substr(0, entry.find(' ')));
    }
    if (ObjectId noted = repository.resolve("refs/stet-pushed/" + remoteBranch.toStdString()); !noted.empty())
        commits.push_back(std::move(noted));
    return commits;
}

bool isCheckedOut(const Repository &repository, const std::string &reference)
{
    std::vector<std::filesystem::path> gitFolders{repository.commonFolder()};
    std::error_code hasNoOthers;
    for (const auto &other : std::filesystem::directory_iterator(gitFolders[0] / "worktrees", hasNoOthers))
        gitFolders.push_back(other.path());
    for (const std::filesystem::path &folder : gitFolders) {
        for (const char *note : {"rebase-merge/head-name", "rebase-apply/head-name", "BISECT_START"}) {
            const std::string name(trimmed(readFile(folder / note).bytes));
            if (name == reference || "refs/heads/" + name == reference)
                return true;
        }
    }
    return outputOf(repository.git({"worktree", "list", "--porcelain"})).contains("branch " + reference + '\n');
}

} // namespace stet
