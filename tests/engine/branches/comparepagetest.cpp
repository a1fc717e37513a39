#include "engine/branches/sending.h"
#include "support/testrepository.h"

#include <QStandardPaths>

using namespace stet;

/// The page behind a remote whose host is an alias of ssh's.
class ComparePageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase()
    {
        m_home.write("config",
                     "Host Work github.com-work\n  HostName github.com\n"
                     "Host github.com\n  HostName ssh.github.com\n"
                     "Host github.office\n  HostName gitlab.example.com\n"
                     "Host gitlab.tunnel\n  HostName 127.0.0.1\n"
                     "Match originalhost forge user ann\n  HostName codeberg.org\n");
        // ssh finds the home folder in the password database, so only an option leads it to another file.
        m_home.writeScript("bin/ssh",
                           "exec '" + QStandardPaths::findExecutable("ssh").toUtf8() + "' -F '"
                               + m_home.pathOf("config").toUtf8() + "' \"$@\"");
        qputenv("PATH", m_home.pathOf("bin").toUtf8() + ':' + qgetenv("PATH"));
    }

    void followsAnAlias_data()
    {
        QTest::addColumn<QString>("host");
        QTest::newRow("git@github.com-work:ann/p.git") << "github.com";
        QTest::newRow("Work:ann/p") << "github.com";
        QTest::newRow("ssh://git@Work:2222/ann/p.git") << "github.com";
        QTest::newRow("git@github.com:ann/p.git") << "github.com";
        QTest::newRow("git@github.office:ann/p.git") << "gitlab.example.com";
        QTest::newRow("ann@forge:ann/p.git") << "codeberg.org";
        QTest::newRow("https://github.office/ann/p.git") << "github.office";
        QTest::newRow("git@github.com-home:ann/p.git") << "";
        QTest::newRow("git@github-home:ann/p.git") << "";
        QTest::newRow("git@gitlab.tunnel:ann/p.git") << "";
    }

    void followsAnAlias()
    {
        const QString address = QTest::currentDataTag();
        QTEST(comparePageOf({address, address, "typos", "main", "Fix", ""}).host(), "host");
    }

    void findsTheUpstreamOfAForkUnderAnAlias()
    {
        QCOMPARE(comparePageOf({"Work:ann/p", "https://github.com/org/p", "typos", "main", "Fix", ""}).path(),
                 "/org/p/compare/main...ann:typos");
    }

private:
    TestRepository m_home;
};

STET_TEST(ComparePageTest)
#include "comparepagetest.moc"
