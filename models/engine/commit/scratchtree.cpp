#include "engine/commit/scratchtree.h"

#include "engine/text/files.h"

#include <QDir>
#include <QStandardPaths>

namespace stet {

ScratchTree::ScratchTree(const Repository &repository, const CommitObserver &observer)
    : m_repository(repository)
    , m_observer(observer)
    , m_hooksFolder(
          toQString(trimmed(outputOf(repository.git({"rev-parse", "--path-format=absolute", "--git-path", "hooks"})))))
    // Not in the git folder, where the pre-commit framework refuses to run.
    , m_folder(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/stet/scratch/"
               + toQString(hashOf(repository.gitFolder())).first(16) + '/'
               + QDir(toQString(repository.root())).dirName())
{
}

bool ScratchTree::hasHook(const QString &name) const { return QFileInfo(m_hooksFolder + '/' + name).isExecutable(); }

Command ScratchTree::git(const QStringList &arguments) const
{
    Command command
        = m_repository.git(QStringList{"-c", "core.hooksPath=" + m_hooksFolder, "-c", "core.fsmonitor=false", "-c",
                                       "core.splitIndex=false", "-c", "submodule.recurse=false"}
                           + arguments);
    command.folder = m_folder;
    command.stop = m_observer.stop;
    command.environment = {{"GIT_DIR", toQString(m_repository.gitFolder())},
                           {"GIT_WORK_TREE", m_folder},
                           {"GIT_INDEX_FILE", m_folder + ".index"},
                           {"GIT_EDITOR", ":"}};
    return command;
}

void ScratchTree::checkOut(const ObjectId &tree)
{
    if (tree == m_tree)
        return;
    m_observer.onStep(tr("Updating the scratch tree"));
    if (!QDir().mkpath(m_folder))
        throw Error(tr("Cannot create %1, where hooks and checks run.").arg(m_folder));
    // Only Stet uses this index, and only under its own lock, so a lock here is a killed run's.
    QFile::remove(m_folder + ".index.lock");
    const QStringList update{"read-tree", "--reset", "-u", toQString(tree)};
    if (!run(git(update)).succeeded) {
        // The index may name objects of a repository that stood at this path before.
        QFile::remove(m_folder + ".index");
        outputOf(git(update));
    }
    // Ignored files stay, so that a build folder is warm.
    outputOf(git({"clean", "-fdq"}));
    m_tree = tree;
}

std::map<std::string, std::uint64_t> ScratchTree::differingFiles() const
{
    const std::string listing = outputOf(git({"diff", "--name-only", "-z", "--ignore-submodules", "--no-renames"}));
    std::map<std::string, std::uint64_t> stamps;
    for (const std::string_view path : split(listing, '\0'))
        stamps.emplace(path, stampOf(m_folder.toStdString().append("/").append(path)));
    return stamps;
}

ScratchTree::HookResult ScratchTree::runHook(const QString &name, const QStringList &arguments, const ObjectId &tree)
{
    if (!hasHook(name))
        return {true, tree};
    checkOut(tree);
    m_observer.onStep(tr("Running the %1 hook").arg(name));
    Command hook = git(QStringList{"hook", "run", name, "--"} + arguments);
    hook.onOutput = m_observer.onOutput;
    // A file committed with other line ends than its attributes ask for differs without any hook.
    const std::map<std::string, std::uint64_t> before = differingFiles();
    const bool passed = run(hook).succeeded;
    Command add = git({"update-index", "--remove", "-z", "--stdin"});
    for (const auto &[path, stamp] : differingFiles()) {
        if (!before.contains(path) || before.at(path) != stamp)
            add.input.append(path).push_back('\0');
    }
    outputOf(add);
    m_tree = trimmed(outputOf(git({"write-tree"})));
    return {passed, m_tree};
}

bool ScratchTree::runCheck(const QStringList &command, const ObjectId &tree)
{
    checkOut(tree);
    m_tree.clear();
    m_observer.onStep(tr("Running the check"));
    return run({.program = command[0],
                .arguments = command.sliced(1),
                .folder = m_folder,
                .onOutput = m_observer.onOutput,
                .stop = m_observer.stop})
        .succeeded;
}

} // namespace stet
