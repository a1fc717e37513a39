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

std::string variable(const char *name) { return qgetenv(name).toStdString(); }

/// The hook names no stage, so pre-commit also gives it the file of the commit message.
bool isInGitFolder(const Repository &repository, const QString &file)
{
    const auto resolved = [](const QString &path) { return QFileInfo(path).canonicalFilePath().toStdString(); };
    return isWithin(resolved(file), resolved(toQString(repository.gitFolder())));
}

/// Sets the commit that is pushed, or that ends the range, and what it builds on. Leaves them empty for a commit that
/// is still to be made.
void chooseCommit(ScanOptions &options, const Repository &repository)
{
    const std::string from = variable("PRE_COMMIT_FROM_REF");
    // The first push of a whole history has no range.
    const std::string pushed = variable("PRE_COMMIT_LOCAL_BRANCH");
    if (from.empty() && pushed.empty())
        return;
    std::string to = variable("PRE_COMMIT_TO_REF");
    if (to.empty())
        to = pushed.empty() ? "HEAD" : pushed;
    options.commit = repository.resolve(to);
    if (options.commit.empty())
        throw Error(QString("There is no revision “%1” in this repository.").arg(printable(to)));
    // In CI, the range itself is on a remote already, so only a push may pass over what the remotes have.
    options.bases = pushed.empty()
        ? std::vector{forkPointOf(repository, from, options.commit)}
        : publishedBasesOf(repository, options.commit, from.empty() ? ObjectId() : repository.resolve(from));
    // In a first push, every line is new.
    if (options.bases.empty())
        options.bases.emplace_back();
}

/// pre-commit names only files that the work tree has, which a branch that is not checked out need not.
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
    // These come with a range too, but bring nothing of the user's.
    if (qEnvironmentVariableIsSet("PRE_COMMIT_CHECKOUT_TYPE"))
        return false;
    if (files.removeIf([&](const QString &file) { return isInGitFolder(repository, file); }) > 0 && files.isEmpty())
        return false;
    chooseCommit(options, repository);
    options.staged = options.commit.empty();
    options.newOnly = options.isForHook = true;
    options.paths = existingPaths(repository, files);

    const PathTest isForHook = qEnvironmentVariableIsSet("PRE_COMMIT") ? filesOfOwnHook(repository.root()) : PathTest();
    // Run by hand, or told to pass no names, it checks all that has changed.
    if (files.isEmpty() && !isForHook)
        return true;
    if (isForHook && !options.commit.empty())
        std::ranges::copy_if(changedFilesNotCheckedOut(repository, options), std::back_inserter(options.paths),
                             isForHook);
    return !options.paths.empty();
}

} // namespace stet
