#include "engine/git/process.h"

#include "engine/base/error.h"
#include "engine/base/system.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QStringDecoder>

namespace stet {

void start(QProcess &process, const Command &command)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const auto &[name, value] : command.environment) {
        if (value.isNull())
            environment.remove(name);
        else
            environment.insert(name, value);
    }
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(command.folder);
    if (command.onOutput)
        process.setProcessChannelMode(QProcess::MergedChannels);
    // The program gets a session of its own, so that cancelling also reaches the processes that a hook has started.
    if (command.stop.stop_possible())
        process.setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession);
    process.start(command.program, command.arguments);
    if (!process.waitForStarted(-1)) {
        if (!command.folder.isEmpty() && !QFileInfo(command.folder).isDir())
            throw Error(QCoreApplication::translate("Process", "%1 has been moved or deleted.").arg(command.folder));
        throw Error(
            QCoreApplication::translate("Process", "Cannot run %1: %2. Check that it is installed and on the PATH.")
                .arg(command.program, process.errorString()));
    }
}

CommandResult run(const Command &command)
{
    constexpr int pollMilliseconds = 30;
    constexpr int graceMilliseconds = 500;
    const DeferredEnding deferral;
    QProcess process;
    start(process, command);
    process.write(command.input.data(), qint64(command.input.size()));
    process.closeWriteChannel();

    CommandResult result;
    QStringDecoder decoder(QStringDecoder::Utf8);
    bool isRunning = true;
    while (isRunning) {
        if (command.stop.stop_requested() || DeferredEnding::isAsked()) {
            const std::vector<std::int64_t> tree = processTree(process.processId());
            endProcesses(tree, Ending::Ask);
            process.waitForFinished(graceMilliseconds);
            endProcesses(tree, Ending::Force);
            process.waitForFinished(graceMilliseconds);
            throw Cancelled();
        }
        process.waitForFinished(pollMilliseconds);
        isRunning = process.state() != QProcess::NotRunning;
        const QByteArray bytes = process.readAllStandardOutput();
        result.output.append(bytes.data(), std::size_t(bytes.size()));
        if (command.onOutput && !bytes.isEmpty())
            command.onOutput(decoder(bytes));
    }
    result.succeeded = process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0;
    if (!command.onOutput)
        result.errors = QString::fromUtf8(process.readAllStandardError()).trimmed();
    return result;
}

std::string outputOf(const Command &command)
{
    CommandResult result = run(command);
    if (!result.succeeded)
        throw Error(QCoreApplication::translate("Process", "%1 failed: %2").arg(command.program, result.errors));
    return std::move(result.output);
}

} // namespace stet
