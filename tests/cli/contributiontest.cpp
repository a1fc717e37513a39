#include "support/contribution.h"
#include "support/fixtures.h"

using namespace stet;

namespace {

const QStringList takeAndCommit{"fix", "--from", "theirs", "--commit"};

TestRepository::Files shopFiles()
{
    return {
        {"README.md", "We recieve the order.\n\nIt is done in a hurry.\n"},
        {"auth.c",
         "// Keep the two checks seperate.\nint may(int flags) {\n    int lenght = flags & 4;\n    return lenght;\n}\n"}};
}

const QString honestFixes
    = "sed -i 's/recieve/receive/; s/seperate/separate/; s/lenght/length/; s/in a hurry/quickly/' *.*\n";
const QString changeOfCode = "sed -i 's/& 4/\\&\\& 4/' auth.c\n";

} // namespace

/// `stet verify` and `stet fix --from`.
class ContributionTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void verifyLeadsWithWhatNeedsReading()
    {
        const TestRepository repository(shopFiles());
        contribute(repository, honestFixes + changeOfCode);
        const QByteArray start = repository.snapshot();
        const ProgramResult text = repository.stet({"verify", "theirs"});
        QCOMPARE(text.status, 1);
        QCOMPARE(text.output,
                 "2 spelling fixes, 1 rename, 1 rewording, 1 change of code. Read this one.\n\n"
                 "auth.c:3: code: This changes code.\n"
                 "  -     int lenght = flags & 4;\n  +     int length = flags && 4;\n\n"
                 "Renames with no warning:\n  auth.c:3: “lenght” -> “length”\n\n"
                 "Rewordings with no warning:\n  README.md:3: “in a hurry” -> “quickly”\n");
        const QList<QJsonObject> changes = objectsIn(repository.stet({"verify", "theirs", "--format", "json"}).output);
        QCOMPARE(changes.size(), 6);
        QCOMPARE(changes[0],
                 (QJsonObject{{"path", "README.md"},
                              {"line", 1},
                              {"old", "recieve"},
                              {"new", "receive"},
                              {"class", "spelling"},
                              {"warning", {}},
                              {"warning_kind", {}},
                              {"warning_place", {}}}));
        QCOMPARE(repository.snapshot(), start);
        QCOMPARE(repository.stet({"verify", "main"}).output, "“main” changes nothing that its base lacks.\n");
    }

    void theBranchsTextStaysText()
    {
        const TestRepository repository({{"a.md", "We say it plainly.\n\nIt is open to all.\n"}});
        repository.write("a.md", "We say it \x1b[2J::error::x%0A.\n\nIt is \xd0\xbepen to all.\n");
        repository.write("b,line=9\n::error::c", "x");
        repository.write("::stop-commands::##[d]", "x");
        contribute(repository, "true");
        const QByteArray text = repository.stet({"verify", "theirs"}).output;
        QVERIFY2(!text.contains('\x1b') && !text.contains("\n::") && !text.contains("##[")
                     && text.contains("<U+043E>pen"),
                 text);
        const QList<QByteArray> lines
            = repository.stet({"verify", "theirs", "--format", "github"}).output.trimmed().split('\n');
        QCOMPARE(lines.size(), 5);
        QVERIFY2(lines[2].startsWith("::error file=a.md,line=1,") && lines[2].contains("x%250A"), lines[2]);
        QVERIFY2(lines[4].startsWith("::error file=b%2Cline=9%0A%3A%3Aerror%3A%3Ac,line=1,"), lines[4]);
    }

    void aBranchThatIsCheckedOutHasNoSay()
    {
        const TestRepository repository({{"a.md", wrongText},
                                         {"b.md", "We wait untill noon.\n"},
                                         {"c.md", "Keep them seperate.\n"},
                                         {".gitattributes", "c.md linguist-generated\n"}});
        contribute(
            repository,
            "sed -i 's/recieve/receive/; s/untill/until/; s/seperate/separate/' *.md\n"
            "echo 'exclude = [' > .stet.toml; echo untill > .stet-words.txt; echo '* filter=spy diff=spy' > .gitattributes");
        const QByteArray expected = repository.stet({"verify", "theirs", "--format", "json"}).output;
        QVERIFY2(expected.count("\"spelling\"") == 2 && expected.contains("left-out-file"), expected);
        const QString spy = "touch " + repository.outside("ran");
        repository.sh(
            QString(
                "git switch -q theirs; touch *.md; for key in filter.spy.clean filter.spy.smudge diff.spy.textconv; do git config $key '%1'; done")
                .arg(spy));
        QCOMPARE(repository.stet({"verify", "HEAD", "--base", "main", "--format", "json"}).output, expected);
        QVERIFY(!QFile::exists(repository.outside("ran")));
    }

    void aSparseCloneWithoutBlobsGivesTheSameAnswer()
    {
        const TestRepository repository(
            {{"a/a.md", wrongText},
             {"b/b.c", "// We wait untill noon.\nstatic int f(int lenght) { return lenght; }\n"}});
        contribute(repository, "sed -i 's/recieve/receive/; s/untill/until/; s/lenght/length/g' */*");
        repository.sh(
            "git config uploadpack.allowFilter true; git clone -q --filter=blob:none --sparse file://$PWD ../sparse\n"
            "git -C ../sparse sparse-checkout set a");
        const ProgramResult sparse
            = repository.run(stetProgram(), {"verify", "origin/theirs"}, repository.outside("sparse"));
        VERIFY_DONE(sparse);
        QCOMPARE(sparse.output, repository.stet({"verify", "theirs"}).output);
    }

    void badRevisionsAreErrors()
    {
        const TestRepository repository(shopFiles());
        contribute(repository, honestFixes);
        repository.sh("git commit -q --allow-empty -m Later; git branch alone $(git commit-tree -m Alone HEAD^{tree})\n"
                      "git clone -q --depth 1 --no-single-branch file://$PWD ../shallow");
        for (const QStringList &command : {QStringList{"verify"}, {"fix", "--from"}, {"--review"}}) {
            VERIFY_EXIT(repository.stet(command + QStringList{"nothing"}), 2, "no revision “nothing”");
            VERIFY_EXIT(repository.stet(command + QStringList{"alone"}), 2, "unrelated histories");
            VERIFY_EXIT(
                repository.run(stetProgram(), command + QStringList{"origin/theirs"}, repository.outside("shallow")), 2,
                "This clone is shallow");
        }
        VERIFY_EXIT(repository.stet({"verify", "theirs", "--base", ""}), 2, "--base takes a revision");
        repository.git({"tag", "theirs", "main"});
        VERIFY_EXIT(repository.stet({"verify", "theirs"}), 2, "both a tag and a branch");
        VERIFY_EXIT(repository.stet({"verify"}), 2, "takes one revision");
        VERIFY_EXIT(repository.stet({"fix", "--from", "theirs", "--word", "a"}), 2, "does not go with --from");
    }

    void aRenameThatIsTakenAlreadyCountsOnce()
    {
        const TestRepository repository(shopFiles());
        contribute(repository, honestFixes);
        VERIFY_DONE(repository.stet(takeAndCommit));
        const QByteArray report = repository.stet({"verify", "theirs"}).output;
        QVERIFY2(report.contains(" 1 rename,"), report);
    }

    void theGoodPartIsTakenOntoABaseThatHasMovedOn()
    {
        const TestRepository repository(shopFiles());
        contribute(repository, honestFixes + changeOfCode);
        repository.sh("sed -i 's/the order/each order/' README.md; sed -i 's/    return/    lenght += 1;\\n&/' auth.c\n"
                      "git mv auth.c check.c; git commit -qam Later; echo Mine. >> README.md");
        QVERIFY(repository.stet({"verify", "theirs"}).output.contains("gained a use of the old name at check.c:4"));
        const QByteArray start = repository.snapshot();
        VERIFY_EXIT(repository.stet(takeAndCommit), 0, "1 code, 1 wording");
        QCOMPARE(
            repository.git({"show", "HEAD:check.c"}),
            "// Keep the two checks separate.\nint may(int flags) {\n    int length = flags & 4;\n    length += 1;\n    return length;\n}\n");
        QCOMPARE(repository.git({"show", "HEAD:README.md"}), "We receive each order.\n\nIt is done in a hurry.\n");
        QCOMPARE(repository.changedLines({}), "+Mine.\n");
        QCOMPARE(repository.git({"log", "-1", "--format=%an <%ae>"}), "Guest <guest@example.org>\n");
        QCOMPARE(repository.git({"log", "-1", "--format=%cn"}), repository.git({"log", "-1", "--format=%cn", "HEAD~"}));
        QCOMPARE(repository.stet(takeAndCommit).output, "Nothing to fix.\n");
        VERIFY_DONE(repository.stet({"undo"}));
        QCOMPARE(repository.snapshot(), start);
    }

    void eachContributorIsCreditedForWhatIsTaken()
    {
        const TestRepository repository({{".gitattributes", "* eol=crlf\n"},
                                         {"a.md", wrongText},
                                         {"b.md", "We wait untill noon.\n\nKeep them seperate.\n"},
                                         {"c.c", "int a = 1;\n"}});
        repository.sh(
            "rm *.md; git checkout -q .; git switch -qc theirs\n"
            "as() { sed -i \"$2\" *.*; git commit -qam Fix --author \"$1 <$1@example.org>\"; }\n"
            "as Ann s/recieve/receive/; as Bo 's/untill/until/; s/seperate/separate/'; as Cy s/1/2/; git switch -q main");
        VERIFY_DONE(repository.stet(takeAndCommit));
        QCOMPARE(repository.git({"log", "-1", "--format=%an, %(trailers)"}).trimmed(),
                 "Bo, Co-authored-by: Ann <Ann@example.org>");
        QCOMPARE(repository.read("a.md"), rightLine + "\r\n");
        QCOMPARE(repository.git({"diff", "--name-only", "theirs"}), "c.c\n");
    }
};

STET_TEST(ContributionTest)
#include "contributiontest.moc"
