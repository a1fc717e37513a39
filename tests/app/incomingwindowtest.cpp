#include "support/contribution.h"
#include "support/diffdriver.h"
#include "support/fixtures.h"

#include <QClipboard>

using namespace stet;

namespace {

struct ReviewWindow : WindowDriver {
    explicit ReviewWindow(const TestRepository &repository, const std::string &base = {})
    {
        window.resize(1500, 800);
        window.open(repository.root(), {}, IncomingBranch::of(Repository(repository.root()), "theirs", base));
        waitForScan();
    }

    QStringList shown(DiffSide side) const { return DiffDriver(&window).lines(side); }
    static QString reply()
    {
        press("Ctrl+Shift+Y");
        return QApplication::clipboard()->text();
    }
};

} // namespace

class IncomingWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { WindowDriver::forgetSettings(); }

    void anUndoneTakingIsNotAcceptedInTheUsersOwnReview()
    {
        const TestRepository repository({{"a.md", "We recieve the order.\n"}});
        contribute(repository, "sed -i s/recieve/receive/ a.md");
        repository.sh("stet fix --from theirs --commit; stet undo");
        WindowDriver driver(repository.root());
        QCOMPARE(driver.counts(), QList({1, 0, 0}));
    }

    void aPartIsCommittedAndTheRestIsAnswered()
    {
        const TestRepository repository(
            {{"a.md", "We recieve the order.\n\nIt is done in a hurry.\n\nWe wait untill noon.\n"},
             {"b.c", "int may(int flags) {\n    int lenght = flags & 4;\n    return lenght; // The lenght.\n}\n"},
             {"@all.md", "They recieve a letter.\n"}});
        contribute(repository,
                   "sed -i 's/recieve/receive/; s/in a hurry/quickly/; s/untill/until/' a.md\n"
                   "sed -i 's/lenght/length/; s/& 4/\\&\\& 4/' b.c");
        ReviewWindow driver(repository);
        QCOMPARE(driver.rows().first(2), (QStringList{"& → &&", "in a hurry → quickly"}));
        QCOMPARE(driver.counts(), QList({5, 0, 0}));
        driver.press("R E");
        driver.type("at once");
        driver.press("Return Ctrl+Shift+S");
        driver.commit();

        QCOMPARE(repository.read("a.md"), "We receive the order.\n\nIt is done at once.\n\nWe wait until noon.\n");
        QCOMPARE(repository.read("b.c"),
                 "int may(int flags) {\n    int length = flags & 4;\n    return length; // The lenght.\n}\n");
        QCOMPARE(repository.git({"log", "-1", "--format=%an"}), "Guest\n");
        QCOMPARE(repository.git({"status", "-s"}), "");
        QCOMPARE(driver.reply(),
                 "Thank you. I have taken 4 of your 5 changes.\n\n"
                 "### Left out\n\n- `b.c:2`: `&` → `&&`. This changes code.\n\n"
                 "### Taken with other words\n\n- `a.md:3`: `in a hurry` → `quickly`. I wrote `at once`.\n\n"
                 "### The same words elsewhere\n\n- `lenght`: `b.c:3`\n- `recieve`: `@all.md:1`\n");
        driver.click(&driver.window, "Undo");
        QTRY_COMPARE_WITH_TIMEOUT(driver.counts(), QList({0, 4, 1}), 60000);
        QCOMPARE(repository.git({"rev-list", "--count", "HEAD"}), "1\n");
    }

    void wholeLinesAreShownAndTakenTogether()
    {
        const TestRepository repository(
            {{"a.py", "import os\r\nimport re\r\n\r\n\r\n# One two\r\n# three.\r\n\r\n\r\nrun()\r\n"}});
        repository.write("a.py",
                         "import re\r\n\r\n\r\n# One\r\n# two three.\r\n# Four more words here.\r\n\r\n\r\nrun()\r\n");
        contribute(repository, "true");
        ReviewWindow driver(repository);
        QCOMPARE(driver.rows().first(), "−import os");
        QCOMPARE(driver.shown(Before).first(), "1 import os");
        QCOMPARE(driver.shown(After).first(), "2 import re");
        driver.press("A");
        QVERIFY2(driver.shown(After).contains("6 # two three.↵# Four more words here."),
                 qPrintable(driver.shown(After).join('\n')));
        driver.press("A");
        driver.commit();
        QCOMPARE(repository.git({"diff", "theirs"}), "");
        QCOMPARE(driver.paneTitle(), "Nothing is left to review");
    }

    void whatHidesIsShownPlainly()
    {
        const TestRepository repository({{"a.md", "It is open to all.\n"}, {"b.sh", "true\n"}});
        repository.write("a.md", "It is \xd0\xbepen to all.\n");
        repository.write("new.sh", "rm\xe2\x80\x8b it\n");
        contribute(repository, "chmod +x b.sh");
        ReviewWindow driver(repository);
        QCOMPARE(driver.rows(), (QStringList{"open → <U+043E>pen", "b.sh", "new.sh"}));
        QCOMPARE(driver.shown(After), QStringList{"1 It is \\u043epen to all."});
        driver.press("Ctrl+Shift+A R Y");
        QCOMPARE(driver.counts(), QList({2, 0, 1}));
        driver.press("R");
        QCOMPARE(driver.shown(After), QStringList{"1 rm\\u200b it"});
        QVERIFY2(driver.reply().contains("`open` → `<U+043E>pen`"), qPrintable(driver.reply()));
    }

    void decisionsBelongToOneCommitOfTheBranch()
    {
        const TestRepository repository({{"a.md", wrongText}});
        contribute(repository, "sed -i s/recieve/receive/ a.md");
        ReviewWindow(repository).press("R");
        QCOMPARE(ReviewWindow(repository).counts(), QList({0, 0, 1}));
        QCOMPARE(repository.stet({"fix", "--from", "theirs"}).output, "Nothing to fix.\n");
        QCOMPARE(repository.findings().size(), 1);
        repository.sh("git switch -q theirs; git commit -q --amend -m Again");
        const ReviewWindow checkedOut(repository, "main");
        QCOMPARE(checkedOut.counts(), QList({1, 0, 0}));
        QVERIFY(checkedOut.banner().contains("switch to the base"));
    }
};

STET_TEST(IncomingWindowTest)
#include "incomingwindowtest.moc"
