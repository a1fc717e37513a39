#include "engine/git/location.h"

#include "engine/git/repository.h"
#include "engine/text/ascii.h"

#include <QDir>

#include <expected>

namespace stet {

namespace {

/// On failure, returns git's error output, or the name of an object format that Stet cannot read.
std::expected<RepositoryLocation, QString> askGit(const QString &folder, const Environment &environment)
{
    const CommandResult answer
        = run({.arguments = {"rev-parse", "--show-object-format", "--absolute-git-dir", "--path-format=absolute",
                             "--git-common-dir", "--git-path", "objects", "--show-toplevel"},
               .folder = folder,
               .environment = environment + Environment{{"LC_ALL", "C"}}});
    // A folder's name may hold a line end, so an answer ends only where the next absolute path begins.
    std::vector<std::string> answers;
    std::size_t begin = 0;
    while (begin < answer.output.size()) {
        const std::size_t end = std::min(answer.output.find("\n/", begin), answer.output.size() - 1);
        answers.emplace_back(slice(answer.output, begin, end));
        begin = end + 1;
    }
    constexpr std::size_t questionCount = 5;
    answers.resize(questionCount);
    const std::string &objectFormat = answers[0];
    const std::string &gitFolder = answers[1];
    if (answer.succeeded && objectFormat != "sha1")
        return std::unexpected(toQString(objectFormat));
    if (answer.succeeded)
        return RepositoryLocation{.root = answers[4],
                                  .gitFolder = gitFolder,
                                  .commonFolder = answers[2],
                                  .objectFolder = answers[3],
                                  .environment = environment};
    // Inside .git, git names the git folder and then fails to find the work tree, which is the folder above.
    const QString parent = toQString(gitFolder).section('/', 0, -2);
    const bool isInsideGitFolder = gitFolder.ends_with("/.git") && parent != folder;
    return isInsideGitFolder ? askGit(parent, environment) : std::unexpected(answer.errors);
}

Error whyNotOpened(const QString &folder, const QString &cause)
{
    QString message;
    if (cause.contains("not a git repository"))
        message = Repository::tr("%1 is not a git repository, nor inside one.");
    else if (cause.contains("safe.directory"))
        message = Repository::tr("The repository at %1 is owned by another user. If you trust it, add it to "
                                 "safe.directory in your global git configuration.");
    else if (cause == "sha256")
        message = Repository::tr("%1 uses SHA-256 object names, which Stet cannot read. Work in a SHA-1 repository.");
    else if (cause.contains("must be run in a work tree"))
        message = Repository::tr("%1 is a bare repository, with no files to check. Open a clone of it.");
    return Error(message.isEmpty() ? Repository::tr("Cannot open the repository at %1: %2").arg(folder, cause)
                                   : message.arg(folder));
}

/// Returns the repository that GIT_DIR and its like name, if any of them is set. Their values are relative to the
/// current folder, while Stet runs git in the root, so the result has them as absolute paths.
std::optional<RepositoryLocation> namedByEnvironment()
{
    const auto isSet = [](const auto &variable) { return qEnvironmentVariableIsSet(qPrintable(variable.first)); };
    if (std::ranges::none_of(withoutRepositoryVariables(), isSet))
        return std::nullopt;
    auto location = askGit(QDir::currentPath(), {});
    if (!location)
        return std::nullopt;
    if (qEnvironmentVariableIsSet("GIT_DIR") || qEnvironmentVariableIsSet("GIT_WORK_TREE"))
        location->environment
            = {{"GIT_DIR", toQString(location->gitFolder)}, {"GIT_WORK_TREE", toQString(location->root)}};
    return *location;
}

} // namespace

RepositoryLocation locateRepository(const QString &folder)
{
    const QFileInfo info(folder);
    if (!info.isDir())
        throw Error(Repository::tr("%1 is not a folder.").arg(info.absoluteFilePath()));
    const QString name = info.canonicalFilePath();
    const std::optional<RepositoryLocation> named = namedByEnvironment();
    if (named && (name == QDir::currentPath() || name == toQString(named->root)))
        return *named;
    // A GIT_DIR that names nothing is an error, as it is for git.
    const auto found = askGit(name, named ? withoutRepositoryVariables() : Environment());
    if (found)
        return *found;
    if (named && name.startsWith(toQString(named->root) + '/'))
        return *named;
    throw whyNotOpened(name, found.error());
}

Environment withoutRepositoryVariables()
{
    return {{"GIT_DIR", {}}, {"GIT_WORK_TREE", {}}, {"GIT_INDEX_FILE", {}}, {"GIT_COMMON_DIR", {}}};
}

} // namespace stet
