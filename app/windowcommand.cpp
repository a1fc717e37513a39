#include "windowcommand.h"

#include "cli/arguments.h"
#include "cli/commands.h"
#include "engine/base/error.h"
#include "window/mainwindow.h"

#include <QApplication>
#include <QDir>
#include <QPainter>
#include <QSvgRenderer>

namespace stet {

namespace {

/// Another tool's report, with its paths, which are relative to the folder, made relative to the root.
ImportedTypos readImport(const QString &name, const QString &folder)
{
    const std::string report = readInput(name);
    const Repository repository(folder);
    ImportedTypos typos;
    for (auto &[path, found] : parseImport(report)) {
        const QString inFolder = QDir(folder).filePath(toQString(path));
        typos[pathInRepository(repository, QFile::exists(inFolder) ? inFolder : toQString(path))] = std::move(found);
    }
    return typos;
}

QIcon applicationIcon()
{
    QPixmap pixmap(256, 256);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    QSvgRenderer(QString(":/desktop/" STET_APP_ID ".svg")).render(&painter);
    painter.end();
    return {pixmap};
}

bool isInRepository(const QString &folder)
try {
    return !Repository(folder).root().empty();
} catch (const Error &) {
    return false;
}

} // namespace

int windowCommand(int &argc, char **argv)
{
    // Before there is an application, so that help and mistakes need no display.
    QCommandLineParser parser;
    if (!parseArguments(parser, windowOptions(), QStringList(argv, argv + argc)))
        return 0;
    const QStringList folders = parser.positionalArguments();
    const QString folder = folders.value(0, ".");
    if (folders.size() > 1 || !QFileInfo(folder).isDir())
        throw Error(QString("“%1” is neither a command nor a folder. See “stet --help”.")
                        .arg(folders.size() > 1 && QFileInfo(folder).isDir() ? folders[1] : folder));
    ScanOptions options{.since = parser.value("since").toStdString()};
    if (parser.isSet("import"))
        options.imported = readImport(parser.value("import"), folder);
    if (parser.isSet("base") && !parser.isSet("review"))
        throw Error("--base goes with --review.");
    if (parser.isSet("review") && (parser.isSet("since") || parser.isSet("import")))
        throw Error("--review goes with neither --since nor --import.");
    std::optional<IncomingBranch> reviewed;
    if (parser.isSet("review"))
        reviewed = incomingBranchOf(Repository(folder), parser.value("review"), parser);
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty)) {
        if (reviewed)
            throw Error("There is no display for the window. “stet verify” and “stet fix --from” work without one.");
        const bool isNamed = !folders.isEmpty() && !Repository(folder).root().empty();
        throw Error(QString("There is no display for the window. “stet scan” and “stet fix” work without one%1.")
                        .arg(isNamed ? ", from inside the folder" : ""));
    }
#endif

    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName("Stet");
    QApplication::setDesktopFileName(STET_APP_ID);
    QApplication::setWindowIcon(applicationIcon());
    const bool opensFolder = !folders.isEmpty() || isInRepository(folder);
    installTranslations(Preferences::load().interfaceLanguage);
    MainWindow window;
    window.show();
    if (opensFolder)
        window.open(folder, std::move(options), std::move(reviewed));
    return QApplication::exec();
}

} // namespace stet
