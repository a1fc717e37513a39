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

/// Reads the report of another tool for --import. Its paths are relative to the folder, and are made relative to the
/// root.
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

/// Without a display, Qt would abort the program. This throws an Error that names the commands to use instead.
[[maybe_unused]] void requireDisplay(const QStringList &folders, bool reviewsBranch)
{
    if (!std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}, qEnvironmentVariableIsEmpty))
        return;
    if (reviewsBranch)
        throw Error("There is no display for the window. “stet verify” and “stet fix --from” work without one.");
    const bool namesRepository = !folders.isEmpty() && !Repository(folders.first()).root().empty();
    throw Error(QString("There is no display for the window. “stet scan” and “stet fix” work without one%1.")
                    .arg(namesRepository ? ", from inside the folder" : ""));
}

} // namespace

int windowCommand(int &argc, char **argv)
{
    // The arguments are parsed before the QApplication exists, so that the help and usage errors need no display.
    QCommandLineParser parser;
    if (!parseArguments(parser, windowOptions(), QStringList(argv, argv + argc)))
        return 0;
    const QStringList folders = parser.positionalArguments();
    const QString folder = folders.value(0, ".");
    const bool isFolder = QFileInfo(folder).isDir();
    if (folders.size() > 1 || !isFolder)
        throw Error(
            QString("“%1” is neither a command nor a folder. See “stet --help”.").arg(isFolder ? folders[1] : folder));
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
    requireDisplay(folders, reviewed.has_value());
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
