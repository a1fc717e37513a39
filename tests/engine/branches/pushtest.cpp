#include "engine/branches/sending.h"
#include "support/branchfixture.h"
#include "support/fixtures.h"

using namespace stet;

/// Pushing a branch of fixes, and the page that opens its pull request.
class PushTest : public BranchFixture {
    Q_OBJECT

private Q_SLOTS:
    void init() { startWith({{"a.md", firstPage}, {"docs/b.md", secondPage}}); }

    void pushesToTheNamedBranchAndNeverToTheBase()
    {
        sh("git clone -q --bare . ../remote; git remote add fork git@github.com:ann/project.git; "
           "git config url.$PWD/../remote.insteadOf git@github.com:ann/project.git; git config push.default upstream; "
           "git push -q fork main:develop; git fetch -q fork; stet fix --branch typos --base fork/develop; git branch -qu fork/develop");
        const Repository git(m_repository->root());
        for (const char *base : {"develop", "main"})
            QVERIFY_THROWS_EXCEPTION(Error, push(git, {git.head(), "fork", base}));
        const QString page = push(git, {git.head(), "fork", "typos"}).comparePage.toString();
        QVERIFY2(page.startsWith("https://github.com/ann/project/compare/develop...typos?expand=1&title=Fix typos"),
                 qPrintable(page));
        sh("stet drop occured");
        QVERIFY(push(git, {git.head(), "fork", "typos"}).needsLease);
        QVERIFY(!push(git, {git.head(), "fork", "typos", true}).needsLease);
        QCOMPARE(sh("git -C ../remote rev-parse typos develop"), sh("git rev-parse HEAD main"));

        // A maintainer adds to the branch, and a fetch brings that unseen.
        const QByteArray theirs
            = sh("cd ../remote; git branch -f typos $(git commit-tree -p typos -m Theirs typos:); git rev-parse typos");
        sh("git fetch -q fork; stet drop seperately");
        QVERIFY_THROWS_EXCEPTION(Error, push(git, {git.head(), "fork", "typos", true}));
        QCOMPARE(sh("git -C ../remote rev-parse typos"), theirs);
    }

    void aLeaseGoesByThisBranchAndNotByTheTargetsNamesake()
    {
        sh("git clone -q --bare . ../remote; git remote add origin ../remote; git switch -qc docs; echo Mine. >c.md; "
           "git add .; git commit -qm Mine; git push -q origin docs; stet fix --branch typos --base main");
        const Repository git(m_repository->root());
        QVERIFY_THROWS_EXCEPTION(Error, push(git, {git.head(), "origin", "docs", true}));
        QCOMPARE(sh("git -C ../remote rev-parse docs"), sh("git rev-parse docs"));
        push(git, {git.head(), "origin", "other"});
        sh("stet drop occured");
        push(git, {git.head(), "origin", "other", true});
        QCOMPARE(sh("git -C ../remote rev-parse other"), sh("git rev-parse HEAD"));
    }

    void aPushListsTheUsersOwnCommitsFirst()
    {
        sh("git clone -q --bare . ../remote; git remote add origin ../remote; echo Mine. >c.md; git add .; "
           "git commit -qm 'Not for others'; stet fix --branch typos");
        const Repository git(m_repository->root());
        const UsersCommits commits = push(git, {git.head(), "origin", "typos"}).usersCommits;
        QCOMPARE(commits.count, 1);
        QVERIFY(commits.listed.at(0).contains("Not for others"));
        QCOMPARE(sh("git -C ../remote branch --list typos"), "");
        push(git, {.head = git.head(), .remote = "origin", .branch = "typos", .withUsersCommits = true});
        QCOMPARE(sh("git -C ../remote rev-parse typos"), sh("git rev-parse HEAD"));
        sh("stet drop occured");
        QCOMPARE(push(git, {git.head(), "origin", "typos", true}).usersCommits.count, 0);
    }

    void namesTheComparePage_data()
    {
        QTest::addColumn<QString>("page");
        QTest::newRow("https://ann:token@github.com/ann/p git@github.com:org/p.git")
            << "https://github.com/org/p/compare/main...ann:a/b%23?expand=1&title=A%20%26%20b%2B&body=x%0Ay";
        QTest::newRow("ssh://git@codeberg.org:22/ann/p.git/ https://codeberg.org/ann/p")
            << "https://codeberg.org/ann/p/compare/main...a/b%23?expand=1&title=A%20%26%20b%2B&body=x%0Ay";
        QTest::newRow("git@gitlab.example.com:ann/sub/p.git git@gitlab.example.com:org/p.git")
            << "https://gitlab.example.com/ann/sub/p/-/merge_requests/new?merge_request%5Bsource_branch%5D=a%2Fb%23&"
               "merge_request%5Btarget_branch%5D=main&merge_request%5Btitle%5D=A%20%26%20b%2B&merge_request%5Bdescription%5D=x%0Ay";
        QTest::newRow("/srv/github/p.git /srv/github/p.git") << "";
    }

    void namesTheComparePage()
    {
        const QStringList remotes = QString(QTest::currentDataTag()).split(' ');
        QTEST(comparePageOf({remotes[0], remotes[1], "a/b#", "main", "A & b+", "x\ny"}).toString(QUrl::FullyEncoded),
              "page");
        QVERIFY(comparePageOf({remotes[0], remotes[1], "a", "main", "A", QString("| a | b |\n").repeated(9000)})
                    .toEncoded()
                    .size()
                < 8000);
    }
};

STET_TEST(PushTest)
#include "pushtest.moc"
