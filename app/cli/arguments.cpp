#include "cli/arguments.h"

#include "engine/base/error.h"
#include "engine/text/files.h"
#include "engine/text/paths.h"

#include <QDir>

namespace stet {

int choiceOf(const QCommandLineParser &parser, const QString &option, const QStringList &choices, int otherwise)
{
    if (!parser.isSet(option))
        return otherwise;
    const auto index = int(choices.indexOf(parser.value(option).toLower()));
    if (index < 0)
        throw Error(QString("--%1 takes one of %2, not “%3”.").arg(option, choices.join(", "), parser.value(option)));
    return index;
}

QStringList choicesOf(const QCommandLineParser &parser, const QString &option, const QStringList &choices)
{
    if (!parser.isSet(option))
        return choices;
    QStringList chosen = parser.values(option).join(',').toLower().remove(' ').split(',');
    for (const QString &each : std::as_const(chosen)) {
        if (!choices.contains(each))
            throw Error(QString("--%1 takes some of %2, not “%3”.").arg(option, choices.join(", "), each));
    }
    return chosen;
}

std::set<Context> contextsAskedFor(const QCommandLineParser &parser)
{
    QStringList names;
    for (const Context context :
         {Context::Comment, Context::Prose, Context::String, Context::Identifier, Context::FileName})
        names << nameOf(context);
    std::set<Context> contexts;
    for (const QString &name : choicesOf(parser, "context", names))
        contexts.insert(Context(names.indexOf(name)));
    return contexts;
}

std::string pathInRepository(const Repository &repository, const QString &path)
{
    // The root's path has its symbolic links resolved, so the folder's must have too. A file that is itself a link is
    // not followed.
    const QFileInfo info(QDir::cleanPath(QDir().absoluteFilePath(path)));
    const QString folder = info.isDir() ? info.canonicalFilePath() : info.dir().canonicalPath();
    QString full = info.filePath();
    if (!folder.isEmpty())
        full = info.isDir() ? folder : folder + '/' + info.fileName();
    const QString relative = QDir(toQString(repository.root())).relativeFilePath(full);
    return relative == "." ? std::string() : relative.toStdString();
}

std::string pathWithinRepository(const Repository &repository, const QString &path)
{
    std::string relative = pathInRepository(repository, path);
    if (isWithin(relative, ".."))
        throw Error(QString("%1 is outside the repository at %2.").arg(path, toQString(repository.root())));
    return relative;
}

std::vector<std::string> existingPaths(const Repository &repository, const QStringList &paths)
{
    std::vector<std::string> result;
    for (const QString &path : paths) {
        result.push_back(pathWithinRepository(repository, path));
        if (stampOf(repository.pathOf(result.back())) == 0)
            throw Error(QString("There is no file or folder %1.").arg(path));
    }
    return result;
}

ScanOptions sharedScanOptions(const QCommandLineParser &parser)
{
    ScanOptions options{.includes = parser.values("include"),
                        .since = parser.value("since").toStdString(),
                        .staged = parser.isSet("staged"),
                        .newOnly = parser.isSet("new-only")};
    options.usesCache = !parser.isSet("no-cache");
    if (parser.isSet("since") && (options.staged || options.since.empty()))
        throw Error("--since takes a revision, and does not go with --staged.");
    if (options.newOnly && !options.staged && options.since.empty())
        throw Error("--new-only goes with --since or --staged.");
    return options;
}

IncomingBranch incomingBranchOf(const Repository &repository, const QString &revision, const QCommandLineParser &parser)
{
    // An unset variable in a script gives an empty value. That must not be taken for HEAD, which in CI is the branch
    // itself.
    if (parser.isSet("base") && parser.value("base").isEmpty())
        throw Error("--base takes a revision.");
    return IncomingBranch::of(repository, revision.toStdString(), parser.value("base").toStdString());
}

std::string readInput(const QString &name)
{
    QFile file(name);
    const bool isOpen = name == "-" ? file.open(stdin, QIODevice::ReadOnly) : file.open(QIODevice::ReadOnly);
    if (!isOpen)
        throw Error(QString("Cannot read %1: %2").arg(name, file.errorString()));
    return file.readAll().toStdString();
}

} // namespace stet
