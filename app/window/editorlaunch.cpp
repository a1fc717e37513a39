#include "window/editorlaunch.h"

#include <QDesktopServices>
#include <QFileInfo>
#include <QProcess>
#include <QUrl>

namespace stet {

bool EditorLaunch::wouldRunTheFile() const
{
    return command.trimmed().isEmpty()
        && (QFileInfo(file).isExecutable() || file.endsWith(".desktop", Qt::CaseInsensitive));
}

bool EditorLaunch::start() const
{
    if (command.trimmed().isEmpty())
        return QDesktopServices::openUrl(QUrl::fromLocalFile(file));
    QStringList arguments = QProcess::splitCommand(command + (command.contains("{file}") ? "" : " {file}"));
    for (QString &argument : arguments)
        argument.replace("{line}", QString::number(line))
            .replace("{column}", QString::number(column))
            .replace("{file}", file);
    return QProcess::startDetached(arguments[0], arguments.sliced(1));
}

} // namespace stet
