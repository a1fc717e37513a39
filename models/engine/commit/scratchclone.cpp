#include "engine/commit/scratchclone.h"

#include "engine/commit/isolatingcopier.h"
#include "engine/git/index.h"
#include "engine/git/settingsfile.h"
#include "engine/text/files.h"
#include "engine/text/paths.h"

#include <QDir>

#include <filesystem>

namespace stet {

namespace {

/// Returns the clone's configuration. It includes each file that git reads for the original, since a conditional
/// include such as `gitdir:` would not match in the clone.
std::string configOfScratchClone(const Repository &original)
{
    const std::string listing = outputOf(original.git({"config", "--list", "--show-origin", "--name-only", "-z"}));
    QStringList files;
    for (const std::string_view field : split(listing, '\0')) {
        if (field.starts_with("file:"))
            files << QDir(toQString(original.root())).absoluteFilePath(toQString(field.substr(5)));
    }
    files.removeDuplicates();
    std::string config = "[include]\n";
    for (const QString &file : std::as_const(files))
        config += "path = " + quotedForSettings(file.toStdString()) + '\n';
    return config
        + "[core]\nbare = false\nfsmonitor = false\nsplitIndex = false\n[gc]\nauto = 0\n"
          "[maintenance]\nauto = false\n";
}

/// The entries of a git folder that are not copied: git's own, Stet's, and the stores of large files (LFS and annex),
/// which find the original's through its objects.
constexpr std::string_view notCopied
    = "objects refs reftable logs info worktrees modules branches remotes rr-cache rebase-merge rebase-apply sequencer "
      "lost-found index config config.worktree packed-refs shallow commondir gitdir gc.pid gc.log locked lfs annex stet";

/// Copies the hooks, and what other programs keep in the git folder, such as the keys of git-crypt.
void copyHooksAndToolData(const Repository &original, const std::filesystem::path &gitFolder)
{
    // A filter's key is small. Anything larger is some program's cache, which that program can make again.
    constexpr std::uintmax_t largestCopiedBytes = 16 << 20;
    IsolatingCopier copier;
    for (const std::string &home : std::set{original.gitFolder(), original.commonFolder()} | std::views::reverse) {
        for (const std::filesystem::path &entry : std::filesystem::directory_iterator(home)) {
            const std::string name = entry.filename();
            // Names that begin with a capital, such as ORIG_HEAD, are git's too.
            const bool belongsToGit = isAmong(name, notCopied) || isUpper(name[0]) || name.ends_with(".lock")
                || name.starts_with("sharedindex.");
            if (!belongsToGit && stampOf(gitFolder / name) == 0 && !isLargerThan(entry, largestCopiedBytes))
                copier.copy(entry, gitFolder / name);
        }
    }
    // A hook may run Stet, which then knows the user's decisions and words.
    std::filesystem::create_directory(gitFolder / "stet");
    for (const std::string &file :
         {original.stetFolder() + "/decisions.sqlite", original.commonFolder() + "/stet/words.txt"})
        copier.copy(file, gitFolder / "stet" / fileNameOf(file));
}

/// Redirects tracked symbolic links with an absolute path into the user's work tree, through which a hook could change
/// the user's files.
void redirectAbsoluteLinks(const Repository &original, const QString &folder)
{
    const IsolatingCopier copier{.counterparts = {{original.root(), folder.toStdString()}}};
    for (const TrackedFile &file : trackedFiles(Repository(folder))) {
        const std::string link = folder.toStdString() + '/' + file.path;
        std::error_code notALink;
        const std::string target
            = file.entry.mode == Entry::linkMode ? std::filesystem::read_symlink(link, notALink) : "";
        const std::string inside = copier.counterpartOf(target);
        if (!inside.empty() && !isWithin(target, folder.toStdString())) {
            std::filesystem::remove(link);
            std::filesystem::create_symlink(inside, link);
            outputOf(gitInScratchClone(folder, {"update-index", "--assume-unchanged", "--", toQString(file.path)}));
        }
    }
}

void cloneSubmodules(const Repository &original, const QString &folder, const std::stop_token &stop)
{
    for (const TrackedFile &file : trackedFiles(Repository(folder))) {
        if (file.entry.mode != Entry::submoduleMode || stampOf(original.pathOf(file.path + "/.git")) == 0)
            continue;
        const Repository submodule(toQString(original.pathOf(file.path)));
        // If the user has not fetched the commit that the tree names, their submodule's HEAD is the best substitute.
        const ObjectId commit = submodule.hasObject(file.entry.id) ? file.entry.id : submodule.head().commit;
        const QString inside = folder + '/' + toQString(file.path);
        makeScratchClone(submodule, inside, {commit});
        checkOutInScratchClone(submodule, inside, submodule.treeOf(commit), stop);
    }
}

} // namespace

void makeScratchClone(const Repository &original, const QString &folder, const Head &head)
{
    namespace fs = std::filesystem;
    const std::string gitFolder = folder.toStdString() + "/.git/";
    fs::create_directories(gitFolder + "refs");
    for (const fs::path &entry : std::vector<fs::path>(fs::directory_iterator(gitFolder), {})) {
        if (entry.filename() != "index")
            fs::remove_all(entry);
    }
    const auto write = [&](const std::string &name, const std::string &bytes) {
        fs::create_directories(folderOf(gitFolder + name));
        replaceFile(gitFolder + name, bytes);
    };
    fs::create_directories(gitFolder + "refs/heads");
    write("objects/info/alternates", original.location().objectFolder + '\n');
    write("config", configOfScratchClone(original));
    write("packed-refs",
          outputOf(original.git({"for-each-ref", "--format=%(objectname) %(refname)", "refs/heads", "refs/remotes",
                                 "refs/tags", "refs/notes", "refs/replace"})));
    write(head.name(), head.commit + '\n');
    if (!head.reference.empty())
        write("HEAD", "ref: " + head.reference + '\n');
    for (const std::string name :
         {"info/exclude", "info/attributes", "shallow", "description", "info/sparse-checkout"}) {
        const std::string home = name.ends_with("checkout") ? original.gitFolder() : original.commonFolder();
        if (const FileContent file = readFile(std::string(home).append("/").append(name)); file.wasRead())
            write(name, file.bytes);
    }
    copyHooksAndToolData(original, gitFolder);
}

void checkOutInScratchClone(const Repository &original, const QString &folder, const ObjectId &tree,
                            const std::stop_token &stop)
{
    // The checkout goes through the original's git folder, where filters find their keys and a partial clone keeps what
    // it fetches.
    Command update = original.gitWithIndex(folder + "/.git/index",
                                           {"--git-dir=" + toQString(original.gitFolder()), "--work-tree=" + folder,
                                            "read-tree", "--reset", "-u", "--no-recurse-submodules", toQString(tree)});
    update.folder = folder;
    update.stop = stop;
    if (!run(update).succeeded) {
        // The index may name objects that are gone.
        QFile::remove(folder + "/.git/index");
        outputOf(update);
    }
    outputOf(gitInScratchClone(folder, {"clean", "-ffdq"}));
    redirectAbsoluteLinks(original, folder);
    if (original.entryIn(tree, ".gitmodules").mode != 0)
        cloneSubmodules(original, folder, stop);
}

Command gitInScratchClone(const QString &folder, const QStringList &arguments)
{
    // The git folder is named explicitly: if a hook has broken it, git must not find another one further up.
    return {.arguments = QStringList{"-c", "core.hooksPath=/dev/null", "--git-dir=.git", "--work-tree=."} + arguments,
            .folder = folder,
            .environment = withoutRepositoryVariables()};
}

} // namespace stet
