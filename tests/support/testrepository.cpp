#include "support/testrepository.h"

#include <QJsonDocument>
#include <QProcess>

#include <filesystem>
#include <fstream>
#include <set>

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

QList<QJsonObject> objectsIn(const QByteArray &lines)
{
    QList<QJsonObject> objects;
    for (const QByteArray &line : lines.split('\n')) {
        if (line.isEmpty())
            continue;
        objects << QJsonDocument::fromJson(line).object();
        if (objects.last().isEmpty())
            QTest::qFail("not a JSON object: " + line, __FILE__, __LINE__);
    }
    return objects;
}

TestRepository::TestRepository(const Files &files)
{
    isolateFromUser();
    std::filesystem::create_directories(root().toStdString());
    for (const auto &[path, bytes] : files)
        write(path, bytes);
    // In one process, since under AddressSanitizer each start of one costs more than a small scan.
    const QString init = "git init -q -b main";
    sh(files.empty() ? init : init + "; git add -Af; git commit -q --no-verify -m 'Add files'");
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

void TestRepository::writeScript(const std::string &path, const QByteArray &commands) const
{
    write(path, "#!/bin/sh\n" + commands + '\n');
    std::filesystem::permissions(root().toStdString() + '/' + path, std::filesystem::perms::owner_all);
}

QByteArray TestRepository::snapshot() const
{
    namespace fs = std::filesystem;
    const fs::path top = root().toStdString();
    std::set<fs::path> files;
    for (auto entry = fs::recursive_directory_iterator(top); entry != std::default_sentinel; ++entry) {
        if (entry->path().filename() == ".git")
            entry.disable_recursion_pending();
        else if (entry->is_regular_file())
            files.insert(entry->path());
    }
    QByteArray state = run("git", {"show-ref", "--head"}).output + run("git", {"symbolic-ref", "HEAD"}).output
        + git({"ls-files", "--stage", "-t"});
    for (const fs::path &file : files) {
        const std::string path = file.lexically_relative(top);
        state += QByteArray::fromStdString(path) + ' ' + QByteArray::number(int(fs::status(file).permissions()), 8)
            + ' ' + read(path).toPercentEncoding(" .") + '\n';
    }
    return state;
}

QByteArray TestRepository::changedLines(const QStringList &arguments) const
{
    QByteArray changed;
    for (const QByteArray &line : git(QStringList{"diff", "-U0", "--text"} + arguments).split('\n')) {
        if ((line.startsWith('+') && !line.startsWith("+++")) || (line.startsWith('-') && !line.startsWith("---")))
            changed += line + '\n';
    }
    return changed;
}

QByteArray TestRepository::git(const QStringList &arguments) const
{
    const ProgramResult result = run("git", arguments);
    if (result.status != 0)
        QTest::qFail(qPrintable("git " + arguments.join(' ') + ": " + result.errors), __FILE__, __LINE__);
    return result.output;
}

QByteArray TestRepository::sh(const QString &script) const
{
    const ProgramResult result = run("sh", {"-ec", "PATH=$0:$PATH; " + script, QCoreApplication::applicationDirPath()});
    if (result.status != 0)
        QTest::qFail(qPrintable(script + ": " + result.errors), __FILE__, __LINE__);
    return result.output;
}

ProgramResult TestRepository::stet(const QStringList &arguments) const { return run(stetProgram(), arguments); }

QList<QJsonObject> TestRepository::findings(const QStringList &arguments) const
{
    const ProgramResult scan = stet(QStringList{"scan", "--format", "json"} + arguments);
    if (scan.status != (scan.output.isEmpty() ? 0 : 1))
        QTest::qFail("stet scan exited with " + QByteArray::number(scan.status) + ": " + scan.errors, __FILE__,
                     __LINE__);
    return objectsIn(scan.output);
}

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
