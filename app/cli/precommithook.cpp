#include "cli/precommithook.h"

#include "cli/arguments.h"
#include "engine/base/error.h"
#include "engine/base/system.h"
#include "engine/config/precommit.h"
#include "engine/git/changes.h"
#include "engine/text/paths.h"

#include <QFileInfo>

namespace stet {

namespace {

std::string environmentVariable(const char *name) { return qgetenv(name).toStdString(); }

/// Stet's hook is not limited to one stage, so pre-commit also gives it the file of the commit message, which lies
/// there.
bool isInGitFolder(const Repository &repository, const QString &file)
{
    const auto resolved = [](const QString &path) { return QFileInfo(path).canonicalFilePath().toStdString(); };
    return isWithin(resolved(file), resolved(toQString(repository.gitFolder())));
}

/// For a push or a range of commits, sets the commit to scan and the bases to compare it with. Leaves both empty for a
/// commit that is still to be made.
void chooseCommit(ScanOptions &options, const Repository &repository)
{
    const std::string from = environmentVariable("PRE_COMMIT_FROM_REF");
    // The first push of a whole history has no range, so only this variable shows it.
    const std::string pushed = environmentVariable("PRE_COMMIT_LOCAL_BRANCH");
    if (from.empty() && pushed.empty())
        return;
    std::string to = environmentVariable("PRE_COMMIT_TO_REF");
    if (to.empty())
        to = pushed.empty() ? "HEAD" : pushed;
    options.commit = repository.resolve(to);
    if (options.commit.empty())
        throw Error(QString("There is no revision “%1” in this repository.").arg(printable(to)));
    // A push is compared with what the remotes have. A range in CI cannot be, since it is on a remote itself.
    options.bases = pushed.empty()
        ? std::vector{forkPointOf(repository, from, options.commit)}
        : publishedBasesOf(repository, options.commit, from.empty() ? ObjectId() : repository.resolve(from));
    // In a first push every line is new, which an empty base stands for.
    if (options.bases.empty())
        options.bases.emplace_back();
}

/// pre-commit passes only files that exist in the work tree. A pushed branch that is not checked out may have others,
/// which this returns.
std::vector<std::string> changedFilesNotCheckedOut(const Repository &repository, const ScanOptions &options)
{
    std::vector<std::string> paths;
    for (const auto &[path, change] : changesSince(repository, options.bases.front(), options.commit, true)) {
        if (!change.after.empty() && stampOf(repository.pathOf(path)) == 0)
            paths.push_back(path);
    }
    return paths;
}

} // namespace

bool narrowToPreCommitRun(ScanOptions &options, const Repository &repository, QStringList files)
{
    // The post-checkout stage has a range too, but it holds no changes of the user's.
    if (qEnvironmentVariableIsSet("PRE_COMMIT_CHECKOUT_TYPE"))
        return false;
    const qsizetype messageFileCount
        = files.removeIf([&](const QString &file) { return isInGitFolder(repository, file); });
    if (messageFileCount > 0 && files.isEmpty())
        return false;
    chooseCommit(options, repository);
    options.staged = options.commit.empty();
    options.newOnly = true;
    options.isForHook = true;
    options.paths = existingPaths(repository, files);

    const PathTest hookTakes = qEnvironmentVariableIsSet("PRE_COMMIT") ? filesOfOwnHook(repository.root()) : PathTest();
    // If it is run by hand, or the hook is set to get no file names, Stet checks everything that has changed.
    if (files.isEmpty() && !hookTakes)
        return true;
    if (hookTakes && !options.commit.empty())
        std::ranges::copy_if(changedFilesNotCheckedOut(repository, options), std::back_inserter(options.paths),
                             hookTakes);
    return !options.paths.empty();
}

} // namespace stet
