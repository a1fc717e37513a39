#include "engine/commit/hookcopies.h"

#include "engine/commit/isolatingcopier.h"
#include "engine/text/files.h"
#include "engine/text/paths.h"

namespace stet {

namespace fs = std::filesystem;

namespace {

void copyIfMissing(const IsolatingCopier &copier, const fs::path &from, const fs::path &to)
{
    if (stampOf(to) != 0)
        return;
    fs::create_directories(to.parent_path());
    copier.copy(from, to);
}

/// Returns where the scratch tree has the user's present version of a hook that lies in the work tree, copying it there
/// if needed. `path` is relative to the root.
fs::path placedFromWorkTree(const Repository &repository, const IsolatingCopier &copier, const fs::path &folder,
                            const fs::path &path)
{
    // A hook may run what lies beside or above it, as husky's do, so all of its top folder counts.
    const fs::path top = *path.begin();
    const Command status = repository.inertGit(
        {"--literal-pathspecs", "status", "--porcelain", "--untracked-files=normal", "--", toQString(top.native())});
    if (outputOf(status).empty() && stampOf(folder / path) != 0)
        return folder / path;
    // The tree to be committed has to stay as it is, so the user's version goes beside it at the same depth: .husky
    // becomes .husky.stet.
    const std::string aside = top.native() + ".stet";
    const std::string excludeFile = folder / ".git/info/exclude";
    fs::create_directories(folderOf(excludeFile));
    replaceFile(excludeFile, readFile(excludeFile).bytes + "\n/*.stet\n");
    constexpr std::uintmax_t largestFolderBytes = 16 << 20;
    if (!isLargerThan(repository.pathOf(top.native()), largestFolderBytes))
        copyIfMissing(copier, repository.pathOf(top.native()), folder / aside);
    fs::path copy = folder / (aside + path.native().substr(top.native().size()));
    copyIfMissing(copier, repository.pathOf(path.native()), copy);
    return copy;
}

} // namespace

QString hooksFolderOf(const Repository &repository)
{
    return toQString(trimmed(outputOf(repository.git({"rev-parse", "--path-format=absolute", "--git-path", "hooks"}))));
}

QString placeHooks(const Repository &repository, const std::string &folder)
{
    const fs::path original = hooksFolderOf(repository).toStdString();
    const IsolatingCopier copier{.counterparts
                                 = {{repository.commonFolder(), folder + "/.git"}, {repository.root(), folder}}};
    const auto isInWorkTree = [&](const fs::path &path) {
        return path != repository.root() && isWithin(path.native(), repository.root())
            && !isWithin(path.native(), repository.commonFolder());
    };
    const auto placed = [&](const fs::path &path) {
        return placedFromWorkTree(repository, copier, folder, path.lexically_relative(repository.root()));
    };
    if (stampOf(original) != 0 && isInWorkTree(original))
        return toQString(placed(original).native());
    // A hooks folder outside the repository serves many repositories, so its hooks cannot find the project by their own
    // path.
    if (!isFolder(original) || !isWithin(original.native(), repository.commonFolder()))
        return toQString(original.native());
    const fs::path copy = copier.counterpartOf(original);
    copyIfMissing(copier, original, copy);
    // A hook that is a link to a script in the work tree has to lead to the scratch tree's version of that script.
    for (const fs::directory_entry &hook : fs::directory_iterator(original)) {
        std::error_code dangling;
        const fs::path script = fs::canonical(hook, dangling);
        if (!dangling && isInWorkTree(script)) {
            fs::remove_all(copy / hook.path().filename());
            fs::create_symlink(placed(script), copy / hook.path().filename());
        }
    }
    return toQString(copy.native());
}

} // namespace stet
