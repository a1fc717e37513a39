#include "engine/commit/toolfolders.h"

#include "engine/text/files.h"
#include "engine/text/paths.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

#include <filesystem>

namespace stet {

namespace {

namespace fs = std::filesystem;

/// Where package managers and hook managers install, and the local settings that they read.
constexpr std::string_view toolNames
    = "node_modules bower_components .yarn .pnp.cjs .pnp.loader.mjs .venv venv __pypackages__ .pixi .direnv "
      ".bundle vendor vendor-bin .env .envrc .npmrc .tool-versions .python-version .nvmrc .pre-commit-config.yaml "
      "lefthook-local.yml .lefthook-local .stet.toml .stet-words.txt";
/// Made from the user's sources, though kept among the tools.
constexpr std::string_view cacheNames = ".cache .vite .vite-temp .vitest .tmp";

bool isVirtualEnvironment(const std::string &folder) { return stampOf(folder + "/pyvenv.cfg") != 0; }

/// Within a tracked `vendor`, what is ignored may be build output.
bool isToolPath(std::string_view path)
{
    return isAmong(fileNameOf(path), toolNames) || hasFolderAmong(path, ".husky .yarn node_modules")
        || path.ends_with(".husky") || path.ends_with("vendor/bundle");
}

/// A package of a workspace is a link to its sources, and has to lead to the copy's. So the folders that may hold such
/// links are made anew. So are the top and husky's `_`, which git would not ignore if they were links.
void lend(const fs::path &from, const fs::path &to, const fs::path &root, const fs::path &copyOfRoot, bool isTop)
{
    const std::string name = from.filename();
    std::error_code unreadable;
    if (fs::is_symlink(from)) {
        const fs::path target = (from.parent_path() / fs::read_symlink(from)).lexically_normal();
        const bool leadsToSources = !isTop && isWithin(target.native(), root.native());
        fs::create_symlink(leadsToSources ? copyOfRoot / target.lexically_relative(root) : from, to);
    } else if (name == ".gitignore" || name.starts_with(".stet")) {
        fs::copy_file(from, to); // Git and Stet follow no link to these.
    } else if (fs::is_directory(from) && (isTop || name.starts_with('@') || isAmong(name, ".bin _"))) {
        fs::create_directory(to);
        for (const fs::path &entry : fs::directory_iterator(from, unreadable)) {
            if (!isAmong(entry.filename().native(), cacheNames))
                lend(entry, to / entry.filename(), root, copyOfRoot, false);
        }
    } else {
        fs::create_symlink(from, to);
    }
}

/// The folders that an environment's editable installs import from.
QStringList editableFoldersOf(const QString &environment)
{
    QStringList folders;
    const auto contentOf
        = [](const QString &path) { return QByteArray::fromStdString(readFile(path.toStdString()).bytes); };
    for (const QFileInfo &python : QDir(environment + "/lib").entryInfoList({"python*"})) {
        const QDir packages(python.filePath() + "/site-packages");
        for (const QFileInfo &list : packages.entryInfoList({"*.pth"}))
            folders += QString::fromUtf8(contentOf(list.filePath())).split('\n');
        for (const QFileInfo &package : packages.entryInfoList({"*.dist-info"})) {
            const QJsonDocument origin = QJsonDocument::fromJson(contentOf(package.filePath() + "/direct_url.json"));
            if (const QString project = QUrl(origin["url"].toString()).toLocalFile();
                origin["dir_info"]["editable"].toBool())
                folders << project + "/src" << project;
        }
    }
    return folders;
}

Environment importsFromCopy(const QStringList &environments, const std::string &root, const std::string &copy)
{
    QStringList path;
    for (const QString &environment : environments) {
        for (const QString &folder : editableFoldersOf(environment)) {
            if (const std::string source = folder.trimmed().toStdString(); isWithin(source, root))
                path << toQString(copy + source.substr(root.size()));
        }
    }
    if (path.isEmpty())
        return {};
    path += qEnvironmentVariable("PYTHONPATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    return {{"PYTHONPATH", path.join(QDir::listSeparator())}};
}

} // namespace

Environment lendTools(const Repository &repository, const ObjectId &tree, const std::string &folder)
{
    QStringList environments;
    if (qEnvironmentVariableIsSet("VIRTUAL_ENV"))
        environments << qEnvironmentVariable("VIRTUAL_ENV");
    const std::string listing = outputOf(
        repository.inertGit({"ls-files", "--others", "--ignored", "--exclude-standard", "--directory", "-z"}));
    std::string last;
    for (const std::string_view row : split(listing, '\0')) {
        const std::string path(row.substr(0, row.size() - std::size_t(row.ends_with('/'))));
        const std::string source = repository.pathOf(path);
        const bool isTool = isToolPath(path) || isVirtualEnvironment(source);
        const bool isLentAlready = !last.empty() && isWithin(path, last);
        if (!isTool || isLentAlready || repository.entryIn(tree, path).mode != 0
            || passesSymlink(folder, folderOf(path)))
            continue;
        last = path;
        const fs::path copy = fs::path(folder) / path;
        fs::remove_all(copy);
        fs::create_directories(copy.parent_path());
        lend(source, copy, repository.root(), folder, true);
        if (isVirtualEnvironment(source))
            environments << toQString(source);
    }
    return importsFromCopy(environments, repository.root(), folder);
}

} // namespace stet
