#include "engine/commit/mirror.h"

#include "engine/git/index.h"
#include "engine/text/files.h"
#include "engine/text/paths.h"

#include <QDir>

#include <filesystem>

namespace stet {

namespace {

std::string quotedForConfig(const QString &value)
{
    return '"' + QString(value).replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n").toStdString() + '"';
}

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
        config += "path = " + quotedForConfig(file) + '\n';
    return config + "[core]\nbare = false\nfsmonitor = false\nsplitIndex = false\nhooksPath = "
        + quotedForConfig(hooksFolderOf(original)) + "\n[gc]\nauto = 0\n[maintenance]\nauto = false\n";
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

QString hooksFolderOf(const Repository &repository)
{
    return toQString(trimmed(outputOf(repository.git({"rev-parse", "--path-format=absolute", "--git-path", "hooks"}))));
}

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
    write("objects/info/alternates", original.commonFolder() + "/objects\n");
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
    for (const std::string &shared :
         {original.commonFolder() + "/hooks", original.commonFolder() + "/lfs", original.stetFolder()}) {
        if (stampOf(shared) != 0)
            fs::create_directory_symlink(shared, gitFolder + std::string(fileNameOf(shared)));
    }
}

void checkOutInMirror(const Repository &original, const QString &folder, const ObjectId &tree,
                      const std::stop_token &stop)
{
    Command update = gitInMirror(folder, {"read-tree", "--reset", "-u", "--no-recurse-submodules", toQString(tree)});
    update.stop = stop;
    if (!run(update).succeeded) {
        // The index may name objects that are gone.
        QFile::remove(folder + "/.git/index");
        outputOf(update);
    }
    outputOf(gitInMirror(folder, {"clean", "-ffdq"}));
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
