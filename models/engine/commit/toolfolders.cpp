#include "engine/commit/toolfolders.h"

#include "engine/commit/isolatingcopier.h"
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

/// The folders that package managers and hook managers install into, and the local settings that they read.
constexpr std::string_view toolNames
    = "node_modules bower_components .yarn .pnp.cjs .pnp.loader.mjs .venv venv __pypackages__ .pixi .direnv "
      ".bundle vendor vendor-bin .env .envrc .npmrc .tool-versions .python-version .nvmrc .pre-commit-config.yaml "
      "lefthook-local.yml .lefthook-local .stet.toml .stet-words.txt";
/// Caches within those folders. They are made from the user's sources, and so are not copied.
constexpr std::string_view cacheNames = ".cache .vite .vite-temp .vitest .tmp";

bool isVirtualEnvironment(const std::string &folder) { return stampOf(folder + "/pyvenv.cfg") != 0; }

/// Whether an ignored path is a tool. An ignored file within a tracked `vendor` folder is not, since it may be build
/// output.
bool isToolPath(std::string_view path)
{
    return isAmong(fileNameOf(path), toolNames) || hasFolderAmong(path, ".husky .yarn node_modules")
        || path.ends_with(".husky") || path.ends_with("vendor/bundle");
}

/// Returns the folders that the editable installs (`pip install -e`) of a Python environment import from.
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
            const QString project = QUrl(origin["url"].toString()).toLocalFile();
            if (origin["dir_info"]["editable"].toBool())
                folders << project + "/src" << project;
        }
    }
    return folders;
}

/// Returns a PYTHONPATH with which editable installs import the copy's sources instead of the user's.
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

/// Returns PATH and VIRTUAL_ENV pointed at the copies. Otherwise a program would install into the environment that the
/// user has activated.
Environment activatedInCopy(const IsolatingCopier &copier)
{
    Environment variables;
    for (const char *name : {"PATH", "VIRTUAL_ENV"}) {
        QStringList folders = qEnvironmentVariable(name).split(QDir::listSeparator());
        for (QString &folder : folders) {
            if (const std::string copy = copier.counterpartOf(folder.toStdString()); stampOf(copy) != 0)
                folder = toQString(copy);
        }
        if (qEnvironmentVariableIsSet(name))
            variables.emplace_back(name, folders.join(QDir::listSeparator()));
    }
    return variables;
}

std::vector<std::string> ignoredToolsOf(const Repository &repository)
{
    const std::string listing = outputOf(
        repository.inertGit({"ls-files", "--others", "--ignored", "--exclude-standard", "--directory", "-z"}));
    std::vector<std::string> paths;
    for (const std::string_view row : split(listing, '\0')) {
        const std::string path(row.ends_with('/') ? row.substr(0, row.size() - 1) : row);
        const bool isListedAlready = !paths.empty() && isWithin(path, paths.back());
        if (!isListedAlready && (isToolPath(path) || isVirtualEnvironment(repository.pathOf(path))))
            paths.push_back(path);
    }
    return paths;
}

} // namespace

Environment copyTools(const Repository &repository, const ObjectId &tree, const std::string &folder, Tools which,
                      const std::stop_token &stop)
{
    QStringList environments;
    if (qEnvironmentVariableIsSet("VIRTUAL_ENV"))
        environments << qEnvironmentVariable("VIRTUAL_ENV");
    IsolatingCopier copier{.counterparts = {{repository.root(), folder}}, .leftOut = cacheNames, .stop = stop};
    for (const std::string &path : ignoredToolsOf(repository)) {
        const std::string source = repository.pathOf(path);
        const fs::path copy = fs::path(folder) / path;
        const bool isWanted = which == Tools::All || !fs::is_directory(source);
        if (!isWanted || repository.entryIn(tree, path).mode != 0 || passesSymlink(folder, folderOf(path)))
            continue;
        // The tool may be a link to a folder elsewhere, which its own files then name.
        std::error_code dangling;
        const std::string original = fs::canonical(source, dangling);
        if (!dangling && original != source)
            copier.counterparts.emplace(copier.counterparts.begin(), original, copy);
        if (stampOf(copy) == 0) {
            fs::create_directories(copy.parent_path());
            copier.copy(source, copy);
        }
        if (isVirtualEnvironment(source))
            environments << toQString(source);
    }
    return importsFromCopy(environments, repository.root(), folder) + activatedInCopy(copier);
}

} // namespace stet
