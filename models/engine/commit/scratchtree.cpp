#include "engine/commit/scratchtree.h"

#include "engine/commit/hookcopies.h"
#include "engine/commit/scratchclone.h"
#include "engine/commit/toolfolders.h"
#include "engine/git/trees.h"
#include "engine/text/files.h"
#include "engine/text/paths.h"

#include <QDir>
#include <QStandardPaths>
#include <QThread>
#include <QUuid>

namespace stet {

namespace {

/// Returns the folder of all scratch trees, each of which has a subfolder with a lock in it. It is not in the git
/// folder, because the pre-commit framework refuses to run there.
std::string homeOfScratchTrees()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation).toStdString() + "/stet/scratch";
}

std::string lockIn(std::string_view folder) { return std::string(folder) + "/.stet-lock"; }

/// This lock is held while a new folder gets its own lock, and while abandoned folders are removed, so that a new one
/// is never taken for abandoned.
std::string lockOfHome() { return homeOfScratchTrees() + ".lock"; }

} // namespace

ScratchTree::ScratchTree(const Repository &repository, const CommitObserver &observer)
    : m_repository(repository)
    , m_observer(observer)
{
}

void ScratchTree::remove()
{
    if (!m_folder.isEmpty()) {
        const std::string folderWithLock(folderOf(m_folder.toStdString()));
        m_folder.clear();
        removeFolder(folderWithLock);
    }
    m_isPrepared = false;
    m_hasTools = false;
    m_lock.reset();
    m_deferral.reset();
}

void ScratchTree::removeAbandoned()
{
    const QFileInfoList folders
        = QDir(toQString(homeOfScratchTrees())).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks);
    if (folders.isEmpty())
        return;
    const FileLock guard(lockOfHome());
    if (!guard.tryLock())
        return;
    for (const QFileInfo &folder : folders) {
        const FileLock lock(lockIn(folder.filePath().toStdString()));
        if (lock.tryLock())
            removeFolder(folder.filePath().toStdString());
    }
}

bool ScratchTree::hasHook(const QString &name) const
{
    // Newer versions of git also take hooks from the configuration.
    return QFileInfo(hooksFolderOf(m_repository) + '/' + name).isExecutable()
        || run(m_repository.git({"config", "--get-regexp", R"(^hook\..*\.event$)", '^' + name + '$'})).succeeded;
}

void ScratchTree::prepareCommit(Head parent, Environment author)
{
    m_parent = std::move(parent);
    m_author = std::move(author);
    m_isPrepared = false;
}

void ScratchTree::makeFolder()
{
    makePrivateFolder(homeOfScratchTrees());
    const FileLock guard(lockOfHome());
    while (guard.isOpen() && !guard.tryLock()) {
        m_observer.checkStop();
        QThread::msleep(20);
    }
    const QString own = QFileInfo(toQString(homeOfScratchTrees())).canonicalFilePath() + '/'
        + QUuid::createUuid().toString(QUuid::Id128).first(12);
    m_deferral.emplace();
    // Tools take a project's name from its folder.
    m_folder = own + '/' + QDir(toQString(m_repository.root())).dirName();
    if (!QDir().mkpath(m_folder) || !m_lock.emplace(lockIn(own.toStdString())).tryLock())
        throw Error(tr("Cannot create %1, where hooks and checks run.").arg(m_folder));
}

void ScratchTree::checkOut(const ObjectId &tree)
{
    if (m_isPrepared && tree == m_tree)
        return;
    m_observer.onStep(tr("Updating the scratch tree"));
    if (m_folder.isEmpty())
        makeFolder();
    if (!m_isPrepared) {
        m_isPrepared = true;
        makeScratchClone(m_repository, m_folder, m_parent.commit.empty() ? m_repository.head() : m_parent);
    }
    const std::string folder = m_folder.toStdString();
    try {
        checkOutInScratchClone(m_repository, m_folder, tree, m_observer.stop);
    } catch (const Error &) {
        // A git filter that the checkout needs may be one of the ignored tools, so it is tried again with them.
        copyTools(m_repository, tree, folder, Tools::All, m_observer.stop);
        checkOutInScratchClone(m_repository, m_folder, tree, m_observer.stop);
    }
    copyTools(m_repository, tree, folder, Tools::SettingsOnly, m_observer.stop);
    m_hasTools = false;
    m_tree = tree;
}

void ScratchTree::prepareToRun(const ObjectId &tree)
{
    checkOut(tree);
    if (!m_hasTools) {
        m_hasTools = true;
        m_toolSettings = copyTools(m_repository, tree, m_folder.toStdString(), Tools::All, m_observer.stop);
    }
}

Command ScratchTree::inScratchTree(Command command) const
{
    command.folder = m_folder;
    command.environment = withoutRepositoryVariables() + m_toolSettings + command.environment;
    command.environment.emplace_back("PWD", m_folder);
    command.onOutput = m_observer.onOutput;
    command.stop = m_observer.stop;
    return command;
}

Command ScratchTree::hookCommand(const QString &name, const QStringList &arguments) const
{
    m_observer.onStep(tr("Running the %1 hook").arg(name));
    outputOf(
        gitInScratchClone(m_folder, {"config", "core.hooksPath", placeHooks(m_repository, m_folder.toStdString())}));
    // The index is named as `git commit` names it: relative, so that it means nothing in another repository.
    return inScratchTree(
        {.arguments = QStringList{"hook", "run", "--ignore-missing", name, "--"} + arguments,
         .environment = m_author + Environment{{"GIT_INDEX_FILE", ".git/index"}, {"GIT_EDITOR", ":"}}});
}

std::map<std::string, std::uint64_t> ScratchTree::differingFiles() const
{
    const std::string listing
        = outputOf(gitInScratchClone(m_folder, {"diff", "--name-only", "-z", "--ignore-submodules", "--no-renames"}));
    std::map<std::string, std::uint64_t> stamps;
    for (const std::string_view path : split(listing, '\0'))
        stamps.emplace(path, stampOf(m_folder.toStdString().append("/").append(path)));
    return stamps;
}

ScratchTree::Result ScratchTree::runAndCollect(const Command &command)
{
    // Some files differ before the program runs, such as one that was committed with other line ends than its
    // attributes ask for. They count only if the program writes them.
    const std::map<std::string, std::uint64_t> before = differingFiles();
    const ObjectId givenTree = std::exchange(m_tree, {});
    const bool passed = run(command).succeeded;
    Command add = gitInScratchClone(m_folder, {"update-index", "--remove", "-z", "--stdin"});
    for (const auto &[path, stamp] : differingFiles()) {
        if (!before.contains(path) || before.at(path) != stamp)
            add.input.append(path).push_back('\0');
    }
    outputOf(add);
    const ObjectId resultTree(trimmed(outputOf(gitInScratchClone(m_folder, {"write-tree", "--missing-ok"}))));
    m_tree = resultTree;
    if (resultTree == givenTree)
        return {passed, givenTree};

    // The scratch clone loses its new objects when it is next set up, so they are copied to the user's repository.
    const Repository clone(m_folder);
    TreeChanges changes;
    for (const auto &[path, was, now] : differences(clone, givenTree, resultTree)) {
        if (!now.id.empty() && now.mode != Entry::submoduleMode)
            m_repository.writeBlob(clone.blob(now.id));
        changes[path] = now;
    }
    return {passed, m_repository.writeTree(givenTree, changes)};
}

ScratchTree::Result ScratchTree::runHook(const QString &name, const ObjectId &tree)
{
    if (!hasHook(name))
        return {true, tree};
    prepareToRun(tree);
    return runAndCollect(hookCommand(name, {}));
}

bool ScratchTree::runMessageHook(const QString &name, const QStringList &moreArguments, const ObjectId &tree,
                                 std::string &message)
{
    if (!hasHook(name))
        return true;
    prepareToRun(tree);
    const QString file = ".git/COMMIT_EDITMSG";
    const std::string path = (m_folder + '/' + file).toStdString();
    replaceFile(path, message);
    const bool passed = run(hookCommand(name, QStringList{file} + moreArguments)).succeeded;
    message = readFile(path).bytes;
    return passed;
}

ScratchTree::Result ScratchTree::runProgram(const QStringList &command, const ObjectId &tree)
{
    prepareToRun(tree);
    // A check that installs hooks then installs them in the scratch clone, and not in the user's hooks folder.
    outputOf(gitInScratchClone(m_folder, {"config", "core.hooksPath", ".git/hooks"}));
    // Qt would resolve a relative path against Stet's own working folder.
    const QString program = command[0].contains('/') ? QDir(m_folder).absoluteFilePath(command[0]) : command[0];
    return runAndCollect(inScratchTree({.program = program, .arguments = command.sliced(1)}));
}

} // namespace stet
