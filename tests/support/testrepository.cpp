#include "support/testrepository.h"

#include <QProcess>

#include <filesystem>
#include <fstream>

namespace stet {

void isolateFromUser()
{
    static const QTemporaryDir home;
    if (qgetenv("HOME") == home.path().toUtf8())
        return;
    for (const QString &name : QProcessEnvironment::systemEnvironment().keys()) {
        if (name.startsWith("GIT_") || name.startsWith("XDG_") || name == "EMAIL")
            qunsetenv(qPrintable(name));
    }
    qputenv("HOME", home.path().toUtf8());
    qputenv("GIT_CONFIG_NOSYSTEM", "1");
    std::ofstream(home.filePath(".gitconfig").toStdString())
        << "[user]\nname = Test\nemail = test@example.com\n[gc]\nauto = 0\n";
}

QString stetProgram() { return QCoreApplication::applicationDirPath() + "/stet"; }

TestRepository::TestRepository(const Files &files)
{
    isolateFromUser();
    std::filesystem::create_directories(root().toStdString());
    git({"init", "-q", "-b", "main"});
    for (const auto &[path, bytes] : files)
        write(path, bytes);
    if (!files.empty())
        commitAll();
}

void TestRepository::write(const std::string &path, const QByteArray &bytes) const
{
    const std::filesystem::path full = root().toStdString() + '/' + path;
    std::filesystem::create_directories(full.parent_path());
    std::ofstream(full, std::ios::binary).write(bytes.data(), bytes.size());
}

QByteArray TestRepository::read(const std::string &path) const
{
    std::ifstream file(root().toStdString() + '/' + path, std::ios::binary);
    return QByteArray::fromStdString({std::istreambuf_iterator<char>(file), {}});
}

void TestRepository::commitAll(const QString &message) const
{
    git({"add", "-Af"});
    git({"commit", "-q", "--no-verify", "-m", message});
}

QByteArray TestRepository::git(const QStringList &arguments) const
{
    const ProgramResult result = run("git", arguments);
    if (result.status != 0)
        QTest::qFail(qPrintable("git " + arguments.join(' ') + ": " + result.errors), __FILE__, __LINE__);
    return result.output;
}

ProgramResult TestRepository::stet(const QStringList &arguments) const { return run(stetProgram(), arguments); }

ProgramResult TestRepository::run(const QString &program, const QStringList &arguments, const QString &folder,
                                  const QByteArray &input) const
{
    QProcess process;
    process.setWorkingDirectory(folder.isEmpty() ? root() : folder);
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool hasExited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

} // namespace stet
