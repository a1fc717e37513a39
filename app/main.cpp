#include "cli/commands.h"
#include "cli/terminal.h"
#include "engine/base/system.h"
#include "windowcommand.h"

#include <QCoreApplication>

using namespace stet;

namespace {

/// Under LC_ALL=C, which is common in CI jobs, Qt switches to UTF-8 by itself and prints a warning of four lines about
/// it.
void silenceLocaleWarning()
{
    static const QtMessageHandler previousHandler
        = qInstallMessageHandler([](QtMsgType type, const QMessageLogContext &context, const QString &text) {
              if (!text.startsWith(u"Detected locale"))
                  previousHandler(type, context, text);
          });
}

} // namespace

int main(int argc, char **argv)
try {
    surviveOversizedWrites();
    silenceLocaleWarning();
    QCoreApplication::setOrganizationName("stet");
    QCoreApplication::setApplicationName("stet");
    QCoreApplication::setApplicationVersion(STET_VERSION);
    // A launcher script names the folder of Qt's plugins in this variable, since hooks and editors would inherit
    // QT_PLUGIN_PATH.
    if (const QString plugins = qEnvironmentVariable("STET_QT_PLUGINS"); !plugins.isEmpty())
        QCoreApplication::setLibraryPaths({plugins});

    const std::string_view name = argc > 1 ? argv[1] : "";
    if (name == "--version" || name == "-V") {
        printOutput("stet " STET_VERSION "\n");
        return Done;
    }
    if (name == "help") {
        printOutput(helpText().toStdString());
        return Done;
    }
    const Subcommand *command = commandNamed(name);
    if (!command)
        return windowCommand(argc, argv);
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    if (!parseArguments(parser, command->options, QCoreApplication::arguments().sliced(1)))
        return Done;
    return command->run(parser);
} catch (const std::exception &error) {
    printNotice(QString::fromUtf8(error.what()));
    return Failed;
}
