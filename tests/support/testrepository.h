#pragma once

#include "support/registry.h"

#include <QJsonObject>
#include <QStringList>
#include <QTemporaryDir>
#include <QTest>

#include <string>

namespace stet {

struct ProgramResult {
    int status = -1;
    QByteArray output;
    QByteArray errors;
};

/// Gives the test process an empty home and a git identity, so that the user's settings play no part.
void isolateFromUser();

/// A real git repository in a temporary folder, on the branch main.
class TestRepository {
public:
    using Files = std::vector<std::pair<std::string, QByteArray>>;

    /// With files, it has one commit that holds them.
    explicit TestRepository(const Files &files = {});

    QString root() const { return m_folder.filePath("repository"); }
    QString pathOf(const QString &file) const { return root() + '/' + file; }
    /// A place beside the repository, removed with it.
    QString outside(const QString &name) const { return m_folder.filePath(name); }

    void write(const std::string &path, const QByteArray &bytes) const;
    QByteArray read(const std::string &path) const;
    void commitAll(const QString &message = "Add files") const;
    /// A shell script, at a path such as ".git/hooks/pre-commit".
    void writeScript(const std::string &path, const QByteArray &commands) const;

    /// All that a user could lose: references, HEAD, the index, and each work file's mode and bytes.
    QByteArray snapshot() const;
    /// The lines that `git diff` with these arguments removes and adds.
    QByteArray changedLines(const QStringList &arguments) const;

    /// The output. Fails the test if git fails.
    QByteArray git(const QStringList &arguments) const;
    /// Shell commands, with the built program on the PATH. The output; fails the test if one of them fails.
    QByteArray sh(const QString &script) const;
    /// The built program.
    ProgramResult stet(const QStringList &arguments) const;
    /// What `stet scan --format json` prints with these further arguments.
    QList<QJsonObject> findings(const QStringList &arguments = {}) const;
    /// In the root, unless a folder is given.
    ProgramResult run(const QString &program, const QStringList &arguments, const QString &folder = {},
                      const QByteArray &input = {}) const;

private:
    QTemporaryDir m_folder;
};

QString stetProgram();

/// Reads one JSON object a line.
QList<QJsonObject> objectsIn(const QByteArray &lines);

} // namespace stet
