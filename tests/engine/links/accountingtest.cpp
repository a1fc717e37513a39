#include "support/testrepository.h"

using namespace stet;

namespace {

const TestRepository::Files pointedAt{{"docs/a.md", "## System requirments\n"},
                                      {"site/b.md", "See [it](../docs/a.md#system-requirments).\nMore.\n"}};

/// The kind of warning of the one finding in a file.
QString warningIn(const TestRepository &repository, const QString &path)
{
    const QList<QJsonObject> findings = repository.findings({path});
    return findings.size() == 1 ? findings[0]["warning_kind"].toString("clear") : "not one finding";
}

} // namespace

/// The places of a word that no checked work file shows.
class AccountingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aChecksumIsAnEnd_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("warning");
        QTest::newRow("a list") << "sha256sum get.sh > SUMS" << "checksum";
        QTest::newRow("a file of its own") << "md5sum < get.sh | tr a-f A-F > get.sh.md5" << "checksum";
        QTest::newRow("a lock file") << R"sh(echo "get.sh: $(git hash-object get.sh)" > tools.lock)sh" << "checksum";
        QTest::newRow("a page") << R"sh(sum=$(python3 -c 'import base64, hashlib
print(base64.b64encode(hashlib.sha384(open("get.sh", "rb").read()).digest()).decode())')
echo "<script src='get.sh' integrity='sha384-$sum'></script>" > a.html)sh"
                                << "checksum";
        QTest::newRow("that of another version") << "echo old | sha1sum | sed s/-/get.sh/ > SUMS" << "clear";
    }

    void aChecksumIsAnEnd()
    {
        QFETCH(const QString, script);
        const TestRepository repository({{"get.sh", "# Each pot has a seperate lid.\n"}});
        repository.sh(script + "\ngit add -A");
        QTEST(warningIn(repository, "get.sh"), "warning");
    }

    void aBinaryFileMayHoldTheMessage()
    {
        const TestRepository repository({{"a.py", "print('The order was recieved today')\n"}});
        QCOMPARE(warningIn(repository, "a.py"), "clear");
        repository.write("de.mo", QByteArray("\xde\x12\0\0The order was recieved today\0\0", 34));
        repository.commitAll();
        QCOMPARE(warningIn(repository, "a.py"), "repeated");
    }

    void aFileOutsideASparseCheckoutIsRead()
    {
        const TestRepository repository({pointedAt[0], pointedAt[1], {"docs/c.md", "## The build enviroment\n"}});
        repository.git({"sparse-checkout", "set", "docs"});
        QCOMPARE(warningIn(repository, "docs/a.md"), "unchangeable-text");
        QCOMPARE(warningIn(repository, "docs/c.md"), "clear");
    }

    void whatAPartialCloneLacksCannotBeRuledOut()
    {
        const TestRepository origin(pointedAt);
        origin.git({"config", "uploadpack.allowFilter", "true"});
        const TestRepository clone;
        clone.sh("rm -rf .git; git clone -q --filter=blob:none --sparse 'file://" + origin.root()
                 + "' . && git sparse-checkout set docs");
        QCOMPARE(warningIn(clone, "docs/a.md"), "sparse-checkout");
    }

    void headStillHasWhatTheUserHasTakenOut_data()
    {
        QTest::addColumn<QString>("script");
        QTest::newRow("edited") << "echo More. > site/b.md";
        QTest::newRow("deleted") << "rm site/b.md";
        QTest::newRow("removed from the index") << "git rm -q site/b.md";
    }

    void headStillHasWhatTheUserHasTakenOut()
    {
        QFETCH(const QString, script);
        const TestRepository repository(pointedAt);
        repository.sh("echo Mine. >> site/b.md");
        QCOMPARE(warningIn(repository, "docs/a.md"), "clear");
        repository.sh("git checkout -q site; " + script);
        QCOMPARE(warningIn(repository, "docs/a.md"), "unchangeable-text");
    }

    void aFileBehindAFilterIsReadAndItsFilterIsNotRun()
    {
        const TestRepository repository({{"a.py", "def _recieve(): pass\n"}});
        repository.sh(
            "git config filter.hide.clean 'touch .git/ran; tr a-z n-za-m'; git config filter.hide.required true\n"
            "echo 'b.py filter=hide' > .gitattributes; echo 'from a import _recieve' > b.py\n"
            "git add -A; git commit -qm Hide; touch -r b.py .git/index; rm .git/ran");
        QCOMPARE(warningIn(repository, "a.py"), "unchangeable-end");
        QVERIFY(!QFile::exists(repository.pathOf(".git/ran")));
    }

    void aScanWithNothingToAccountForLeavesNoListingRunning()
    {
        const TestRepository repository({{"a.md", "All is well.\n"}});
        repository.writeScript(".git/slow/git",
                               "PATH=${PATH#*:}\n"
                               "case $* in *--others*) sleep 2; touch .git/listed;; esac\n"
                               "exec git \"$@\"");
        repository.sh("PATH=$PWD/.git/slow:$PATH stet scan");
        QVERIFY(QFile::exists(repository.pathOf(".git/listed")));
    }
};

STET_TEST(AccountingTest)
#include "accountingtest.moc"
