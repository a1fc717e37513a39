#include "engine/commit/hookcopies.h"

#include "engine/commit/copier.h"
#include "engine/text/files.h"
#include "engine/text/paths.h"

namespace stet {

namespace fs = std::filesystem;

namespace {

void copyIfMissing(const Copier &copier, const fs::path &from, const fs::path &to)
{
    if (stampOf(to) != 0)
        return;
    fs::create_directories(to.parent_path());
    copier.copy(from, to);
}

/// Where the scratch tree has the user's version of a path of the work tree.
fs::path placedFromWorkTree(const Repository &repository, const Copier &copier, const fs::path &folder,
                            const fs::path &path)
{
    // A hook may run what lies beside or above it, as husky's do, so all of its top folder counts.
    const fs::path top = *path.begin();
    const Command status = repository.inertGit(
        {"--literal-pathspecs", "status", "--porcelain", "--untracked-files=normal", "--", toQString(top.native())});
    if (outputOf(status).empty() && stampOf(folder / path) != 0)
        return folder / path;
    // The tree has to stay as it is, so the user's version goes beside it, at the same depth.
    const std::string aside = top.native() + ".stet";
    const std::string ignored = folder / ".git/info/exclude";
    fs::create_directories(folderOf(ignored));
    replaceFile(ignored, readFile(ignored).bytes + "\n/*.stet\n");
    constexpr std::uintmax_t largest = 16 << 20;
    if (!isLargerThan(repository.pathOf(top.native()), largest))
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
    const Copier copier{.counterparts = {{repository.commonFolder(), folder + "/.git"}, {repository.root(), folder}}};
    const auto isInWorkTree = [&](const fs::path &path) {
        return path != repository.root() && isWithin(path.native(), repository.root())
            && !isWithin(path.native(), repository.commonFolder());
    };
    const auto placed = [&](const fs::path &path) {
        return placedFromWorkTree(repository, copier, folder, path.lexically_relative(repository.root()));
    };
    if (stampOf(original) != 0 && isInWorkTree(original))
        return toQString(placed(original).native());
    // A folder elsewhere serves many repositories, and so cannot go by its own path.
    if (!isFolder(original) || !isWithin(original.native(), repository.commonFolder()))
        return toQString(original.native());
    const fs::path copy = copier.counterpartOf(original);
    copyIfMissing(copier, original, copy);
    for (const fs::directory_entry &hook : fs::directory_iterator(original)) {
        std::error_code dangling;
        if (const fs::path script = fs::canonical(hook, dangling); !dangling && isInWorkTree(script)) {
            fs::remove_all(copy / hook.path().filename());
            fs::create_symlink(placed(script), copy / hook.path().filename());
        }
    }
    return toQString(copy.native());
}

} // namespace stet
