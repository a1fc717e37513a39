#pragma once

#include "support/testrepository.h"

#include <QRegularExpression>

// Files of cases, each a repository and the rows that a scan of it has to give.
namespace stet {

inline QStringList casesIn(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(path));
    return QString::fromUtf8(file.readAll()).split("\n=== ").mid(1);
}

inline void addCases(const QString &path)
{
    for (const QString &text : casesIn(path))
        QTest::newRow(qPrintable(text.section('\n', 0, 0))) << text;
}

inline TestRepository::Files filesOfCase(const QString &text, const char *lineEnd = "\n")
{
    TestRepository::Files files;
    for (const QString &file : text.split("\n--- ").mid(1))
        files.emplace_back(file.section('\n', 0, 0).toStdString(),
                           (file.section('\n', 1).toUtf8() + '\n').replace("\n", lineEnd));
    return files;
}

/// Compares the rows of the case's repository with its patterns, with either line end.
inline void verifyCase(const QString &text, const QString &rowEnd, QStringList (*rowsOf)(const TestRepository &))
{
    const QStringList patterns = text.section("\n--- ", 0, 0).split('\n').mid(1);
    const QRegularExpression expected('^' + patterns.join(rowEnd + '\n') + rowEnd + '$');
    for (const char *lineEnd : {"\n", "\r\n"}) {
        const QString rows = rowsOf(TestRepository(filesOfCase(text, lineEnd))).join('\n');
        QVERIFY2(expected.match(rows).hasMatch(), qPrintable('\n' + rows));
    }
}

} // namespace stet
