#include "support/diffdriver.h"

#include <QDesktopServices>
#include <QPointer>

using namespace stet;

namespace {

/// A clone of a fork, on a main that stays behind, with three branches that Stet has made and pushed.
class Fork : public TestRepository {
public:
    Fork()
        : TestRepository({{"a/a.md", "We recieve the parcel.\n\nKeep them seperate from the rest.\n"},
                          {"b/b.md", "The crash occured twice.\n\nAll is well.\n\nIt is not neccessary here.\n"},
                          {"c/c.md", "This has not happend at all.\n"}})
    {
        sh("git clone -q --bare . ../fork; git clone -q . ../project; git remote add origin https://github.com/ann/p; "
           "git config url.$PWD/../fork.insteadOf https://github.com/ann/p; git remote add upstream ../project; "
           "git fetch -q --all; git branch -qu origin/main; "
           "for b in a b c; do stet fix $b --branch $b; git push -q origin $b; git switch -q main; done");
    }

    void moveUpstream(const QString &script) const
    {
        sh("cd ../project; " + script + "; git add -A; git commit -qm Upstream");
    }
    QByteArray tips() const { return git({"rev-parse", "a", "b", "c"}); }
    QByteArray pushedTips() const { return sh("git -C ../fork rev-parse a b c"); }
};

void waitForStates(const WindowDriver &driver, const QStringList &wanted)
{
    const auto states = [&] {
        QStringList found;
        for (const QString &row : WindowDriver::table(&driver.window, "branches"))
            found << row.section('|', 2, 2);
        return found;
    };
    QTRY_COMPARE_WITH_TIMEOUT(states(), wanted, 60000);
}

} // namespace

class BranchesPageTest : public QObject {
    Q_OBJECT

public Q_SLOTS:
    void openPage(const QUrl &page) { m_opened = page; }

private Q_SLOTS:
    void init() { WindowDriver::forgetSettings(); }

    void sixKeysUpdateAndPushThreeBranchesBesideTheCheckout()
    {
        const Fork fork;
        fork.moveUpstream("sed -i s/parcel/packet/ a/a.md; sed -i s/occured/occurred/ b/b.md");
        fork.write("a/a.md", fork.read("a/a.md") + "\nMine.\n");
        const QByteArray checkout = fork.sh("git status -sb; git diff; git rev-parse HEAD");
        WindowDriver driver(fork.root());
        driver.press("B F");
        waitForStates(driver, {"pushed · 1 behind", "pushed · 1 behind · 1 fixed upstream", "pushed · 1 behind"});
        const QDialog *dialog = driver.openDialog("U");
        QTRY_COMPARE_WITH_TIMEOUT(
            driver.table(dialog, "totals"),
            QStringList({"a|upstream/main|1|1|0|0", "b|upstream/main|1|0|1|0", "c|upstream/main|1|0|0|0"}), 60000);
        QCOMPARE(driver.table(dialog, "fates").at(1), "Falls away|occured → occurred|b.md:1|b|Fixed upstream");
        driver.press("Return");
        driver.waitForDialogToClose();
        dialog = driver.openDialog("P");
        QCOMPARE(driver.table(dialog, "pushes").at(0), "a|2|origin/a|Replaces the commits that you pushed earlier");
        driver.press("Return");
        driver.waitForDialogToClose();

        waitForStates(driver, {"pushed", "pushed", "pushed"});
        QCOMPARE(fork.pushedTips(), fork.tips());
        QCOMPARE(fork.git({"rev-parse", "a~", "b~", "c~"}), fork.git({"rev-parse", "upstream/main"}).repeated(3));
        QCOMPARE(fork.git({"show", "a:a/a.md"}), "We receive the packet.\n\nKeep them separate from the rest.\n");
        QCOMPARE(fork.sh("git status -sb; git diff; git rev-parse HEAD"), checkout);
        // The fix that has fallen away is not accepted anew in the stale checkout.
        QCOMPARE(driver.window.session()->review().acceptedCount(), 0);
    }

    void oneUndoTakesBackAnUpdateOfAllThoughOneIsCheckedOut()
    {
        const Fork fork;
        fork.moveUpstream("echo More. >d.md");
        fork.sh("git fetch -q upstream; git switch -q b");
        const QByteArray before = fork.snapshot();
        WindowDriver driver(fork.root());
        driver.press("B");
        driver.openDialog("U");
        driver.press("Return");
        driver.waitForDialogToClose();
        QCOMPARE(fork.sh("git status -sb; cat d.md"), "## b\nMore.\n");
        driver.press("Ctrl+Alt+Z");
        driver.waitForBanner(&driver.window, "Undid");
        QCOMPARE(fork.snapshot(), before);
    }

    void mergedBranchesAreNamedAndLeftAlone()
    {
        const Fork fork;
        fork.moveUpstream("git pull -q ../fork a; git fetch -q ../fork b; git cherry-pick -n FETCH_HEAD");
        fork.sh("git branch -qm c d; git push -q origin :c");
        WindowDriver driver(fork.root());
        driver.press("B F");
        waitForStates(driver, {"merged", "merged", "not pushed · 2 behind"});
        QCOMPARE(driver.table(driver.openDialog("P"), "pushes"), QStringList{"d|1|origin/d|Makes a new branch there"});
    }

    void scanningAgainShowsWhatWasDoneInAShell()
    {
        const Fork fork;
        WindowDriver driver(fork.root());
        driver.press("B");
        fork.sh("git branch -qD b; git branch -qm c d; git push -q origin :c");
        driver.press("F5");
        waitForStates(driver, {"pushed", "not pushed"});
        fork.sh("git push -q origin d");
        driver.press("F5");
        waitForStates(driver, {"pushed", "pushed"});
    }

    void returnUpdatesOneBranchOntoTheBaseShown()
    {
        const Fork fork;
        fork.moveUpstream("echo More. >d.md");
        fork.sh("git branch -qD b c; git fetch -q upstream; git commit -q --allow-empty -m Private");
        WindowDriver driver(fork.root());
        driver.press("B");
        driver.openDialog("U");
        driver.press("Return");
        driver.waitForDialogToClose();
        QCOMPARE(fork.git({"rev-parse", "a~"}), fork.git({"rev-parse", "upstream/main"}));
    }

    void aQuestionIsAskedThoughAnotherPushHasFailed()
    {
        const Fork fork;
        fork.sh(
            "git push -q origin :a :b; git branch -qD b; git commit -q --allow-empty -m Mine; stet fix b --branch b");
        fork.writeScript("../fork/hooks/update", "test $1 != refs/heads/a");
        WindowDriver driver(fork.root());
        driver.press("B");
        const QDialog *dialog = driver.openDialog("P");
        driver.press("Return");
        driver.click(dialog, "Push Those Too");
        driver.waitForBanner(dialog, "refused the push");
        QCOMPARE(fork.sh("git -C ../fork rev-parse b"), fork.git({"rev-parse", "b"}));
    }

    void aDropShowsTheLinesThatItTakesBack()
    {
        const Fork fork;
        WindowDriver driver(fork.root());
        driver.press("B");
        waitForStates(driver, {"pushed", "pushed", "pushed"});
        driver.press("Del Down");
        const QDialog *dialog = driver.openDialog("Del");
        QTRY_VERIFY_WITH_TIMEOUT(DiffDriver(dialog).lines(After).contains("3 Keep them seperate from the rest."),
                                 60000);
        QVERIFY(DiffDriver(dialog).lines(Before).contains("3 Keep them separate from the rest."));
        driver.press("Return");
        driver.waitForDialogToClose();
        waitForStates(driver, {"changed since the push", "pushed", "pushed"});
        QCOMPARE(fork.git({"show", "a:a/a.md"}), "We receive the parcel.\n\nKeep them seperate from the rest.\n");
        QCOMPARE(fork.git({"status", "-sb"}), "## main...origin/main\n");

        QDesktopServices::setUrlHandler("https", this, "openPage");
        const auto restore = qScopeGuard([] { QDesktopServices::unsetUrlHandler("https"); });
        driver.press("O");
        QTRY_VERIFY(m_opened.query(QUrl::FullyDecoded).contains("Left on purpose\n\n- `seperate`"));
    }

    void theBaseProposedIsTheUpstreams()
    {
        const Fork fork;
        fork.sh("git branch -qD a b c");
        fork.moveUpstream("echo More. >d.md");
        fork.sh("git fetch -q upstream");
        WindowDriver driver(fork.root());
        driver.press("Ctrl+Shift+A");
        QCOMPARE(driver.openDialog("Ctrl+Return")->findChild<QComboBox *>("base")->currentText(), "upstream/main");
    }

    void aCommitOnTheBaseIsPushedUnderTheNameThatTheDialogAsksFor()
    {
        const Fork fork;
        fork.sh("git branch -qD a b c");
        const QByteArray publicMain = fork.git({"ls-remote", "origin", "main"});
        WindowDriver driver(fork.root());
        driver.press("Ctrl+Shift+A");
        driver.chooseTarget(driver.openDialog("Ctrl+Return"), "The current branch");
        driver.confirm();
        const QDialog *dialog = driver.openDialog("Ctrl+P");
        QVERIFY(driver.table(dialog, "pushes").at(0).endsWith("does not push to a base branch. Type another name"));
        driver.type("typos");
        QVERIFY(driver.table(dialog, "pushes").at(0).endsWith("|origin/typos|Makes a new branch there"));
        driver.press("Return");
        driver.waitForDialogToClose();
        QCOMPARE(fork.git({"rev-parse", "origin/typos"}), fork.git({"rev-parse", "main"}));
        QCOMPARE(fork.git({"ls-remote", "origin", "main"}), publicMain);
    }

    void aFailedPushSaysWhyAndKeepsGitsWordsBehindDetails()
    {
        const Fork fork;
        fork.sh("git push -q origin :a :b");
        fork.writeScript("../fork/hooks/update", "test $1 != refs/heads/a || { echo No typos today; exit 1; }");
        WindowDriver driver(fork.root());
        driver.press("B");
        const QDialog *dialog = driver.openDialog("P");
        driver.press("Return");
        driver.waitForBanner(dialog, "origin has refused the push by a rule of its own");
        QVERIFY(driver.table(dialog, "pushes").at(0).startsWith("a|2|origin/a|Not pushed: "));
        QCOMPARE(driver.table(dialog, "pushes").at(1), "b|2|origin/b|Pushed");
        const auto *details = dialog->findChild<QPlainTextEdit *>("details");
        QVERIFY(!details->isVisible());
        driver.press("Alt+L");
        QTRY_VERIFY(details->isVisible());
        QVERIFY(details->toPlainText().contains("No typos today"));
    }

    void aSlowFetchAndASlowPushAreCancelled()
    {
        const Fork fork;
        fork.sh("git push -q origin :a; git config remote.upstream.uploadpack 'sleep 500; git-upload-pack'");
        fork.writeScript(".git/hooks/pre-push", "sleep 500");
        WindowDriver driver(fork.root());
        const auto isAt = [](const QWidget *within, const QString &step) {
            return std::ranges::any_of(within->findChildren<QLabel *>("step"),
                                       [&](auto *label) { return label->isVisible() && label->text() == step; });
        };
        driver.press("B F");
        QTRY_VERIFY(isAt(&driver.window, "Fetching upstream"));
        driver.press("Esc");
        QTRY_VERIFY(!driver.window.session()->branches().isFetching());

        const QDialog *dialog = driver.openDialog("P");
        driver.press("Return");
        QTRY_VERIFY(isAt(dialog, "Pushing a"));
        driver.press("Esc");
        driver.waitForBanner(dialog, "Cancelled");
        QCOMPARE(fork.sh("git -C ../fork branch --list a"), "");
    }

    void anUpdateThatIsConfirmedAndThenCancelledChangesNothing()
    {
        const Fork fork;
        fork.moveUpstream("echo More. >d.md");
        fork.sh("git fetch -q upstream");
        const QByteArray before = fork.tips();
        WindowDriver driver(fork.root());
        driver.press("B");
        const QPointer dialog = driver.openDialog("U");
        driver.press("Return Esc");
        if (dialog->isVisible()) {
            driver.waitForBanner(dialog, "Cancelled");
            driver.press("Esc");
        }
        QTRY_VERIFY_WITH_TIMEOUT(!dialog, 60000);
        QCOMPARE(fork.tips(), before);
    }

private:
    QUrl m_opened;
};

STET_TEST(BranchesPageTest)
#include "branchespagetest.moc"
