#pragma once

#include "support/testrepository.h"

// One line with a safe typo, for the tests of what happens to it.
namespace stet {

inline const QByteArray wrongLine = "We recieve the parcel.";
inline const QByteArray rightLine = "We receive the parcel.";
inline const QByteArray wrongText = wrongLine + '\n';
inline const QByteArray rightText = rightLine + '\n';
/// As TestRepository::changedLines shows the fix.
inline const QByteArray theFix = '-' + wrongText + '+' + rightText;

inline const QStringList fixAndCommit{"fix", "--commit"};
inline const QStringList lastCommit{"HEAD~", "HEAD"};

/// One row for each seed in STET_SEQUENCES, or else in `byDefault`, such as "1-20".
inline void addSeeds(const QString &byDefault)
{
    QTest::addColumn<unsigned>("seed");
    const QString range = qEnvironmentVariable("STET_SEQUENCES", byDefault);
    for (unsigned seed = range.section('-', 0, 0).toUInt(); seed <= range.section('-', -1).toUInt(); ++seed)
        QTest::addRow("%u", seed) << seed;
}

} // namespace stet

/// Runs a program, and shows its standard error if it exits otherwise or lacks the text there.
#define VERIFY_EXIT(program, expectedStatus, expectedText)                                                             \
    do {                                                                                                               \
        const ProgramResult &ended = (program);                                                                        \
        QVERIFY2(ended.status == (expectedStatus) && ended.errors.contains(expectedText),                              \
                 QByteArray::number(ended.status) + ": " + ended.errors);                                              \
    } while (false)

#define VERIFY_DONE(program) VERIFY_EXIT(program, 0, "")
