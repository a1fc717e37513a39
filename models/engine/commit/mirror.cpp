#include "engine/commit/mirror.h"

#include "engine/commit/copier.h"
#include "engine/git/index.h"
#include "engine/git/settingsfile.h"
#include "engine/text/files.h"
#include "engine/text/paths.h"

#include <QDir>

#include <filesystem>

namespace stet {

namespace {

/// Includes each file that git reads for the original, since a condition such as `gitdir:` does not hold here.
std::string configOfMirror(const Repository &original)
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

/// Git's own, and the stores of large files, which find the original's through its objects.
constexpr std::string_view notCopied
    = "objects refs reftable logs info worktrees modules branches remotes rr-cache rebase-merge rebase-apply sequencer "
      "lost-found index config config.worktree packed-refs shallow commondir gitdir gc.pid gc.log locked lfs annex stet";

/// The hooks, and what other programs keep in the git folder, such as the keys of git-crypt.
void copyOthersFiles(const Repository &original, const std::filesystem::path &gitFolder)
{
    // A filter's key is small. What is larger is some program's cache, which it can make again.
    constexpr std::uintmax_t largest = 16 << 20;
    Copier copier;
    for (const std::string &home : std::set{original.gitFolder(), original.commonFolder()} | std::views::reverse) {
        for (const std::filesystem::path &entry : std::filesystem::directory_iterator(home)) {
            const std::string name = entry.filename();
            const bool isGits = isAmong(name, notCopied) || isUpper(name[0]) || name.ends_with(".lock")
                || name.starts_with("sharedindex.");
            if (!isGits && stampOf(gitFolder / name) == 0 && !isLargerThan(entry, largest))
                copier.copy(entry, gitFolder / name);
        }
    }
    // A hook may run Stet, which then knows the user's decisions and words.
    std::filesystem::create_directory(gitFolder / "stet");
    for (const std::string &file :
         {original.stetFolder() + "/decisions.sqlite", original.commonFolder() + "/stet/words.txt"})
        copier.copy(file, gitFolder / "stet" / fileNameOf(file));
}

/// A tracked link that names the user's work tree by its absolute path would be a way into it.
void turnLinksInwards(const Repository &original, const QString &folder)
{
    const Copier copier{.counterparts = {{original.root(), folder.toStdString()}}};
    for (const TrackedFile &file : trackedFiles(Repository(folder))) {
        const std::string link = folder.toStdString() + '/' + file.path;
        std::error_code notALink;
        const std::string target
            = file.entry.mode == Entry::linkMode ? std::filesystem::read_symlink(link, notALink) : "";
        if (const std::string inside = copier.counterpartOf(target);
            !inside.empty() && !isWithin(target, folder.toStdString())) {
            std::filesystem::remove(link);
            std::filesystem::create_symlink(inside, link);
            outputOf(gitInMirror(folder, {"update-index", "--assume-unchanged", "--", toQString(file.path)}));
        }
    }
}

void mirrorSubmodules(const Repository &original, const QString &folder, const std::stop_token &stop)
{
    for (const TrackedFile &file : trackedFiles(Repository(folder))) {
        if (file.entry.mode != Entry::submoduleMode || stampOf(original.pathOf(file.path + "/.git")) == 0)
            continue;
        const Repository submodule(toQString(original.pathOf(file.path)));
        // Where the user has not fetched the commit that the tree names, theirs is the nearest.
        const ObjectId commit = submodule.hasObject(file.entry.id) ? file.entry.id : submodule.head().commit;
        const QString inside = folder + '/' + toQString(file.path);
        makeMirror(submodule, inside, {commit});
        checkOutInMirror(submodule, inside, submodule.treeOf(commit), stop);
    }
}

} // namespace

void makeMirror(const Repository &original, const QString &folder, const Head &head)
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
    write("config", configOfMirror(original));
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
    copyOthersFiles(original, gitFolder);
}

void checkOutInMirror(const Repository &original, const QString &folder, const ObjectId &tree,
                      const std::stop_token &stop)
{
    // Through the original's git folder, where filters find their keys and a partial clone keeps what it fetches.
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
    outputOf(gitInMirror(folder, {"clean", "-ffdq"}));
    turnLinksInwards(original, folder);
    if (original.entryIn(tree, ".gitmodules").mode != 0)
        mirrorSubmodules(original, folder, stop);
}

Command gitInMirror(const QString &folder, const QStringList &arguments)
{
    // Named outright: if a hook has broken the git folder, git must not find one further up.
    return {.arguments = QStringList{"-c", "core.hooksPath=/dev/null", "--git-dir=.git", "--work-tree=."} + arguments,
            .folder = folder,
            .environment = withoutRepositoryVariables()};
}

} // namespace stet
