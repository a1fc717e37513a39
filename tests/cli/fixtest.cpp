#include "support/testrepository.h"

using namespace stet;

namespace {

const TestRepository::Files inEachContext{
    {"README.md", "The kettle usualy boils within a minute.\n"},
    {"a.py",
     "# This step is neccessary.\nprint(\"The reply was recieved late\")\n"
     "def f():\n    max_lenght = 1\n    return max_lenght\n"},
    {"b.yaml", "seperator: 1\n"},
    {"enviroment.c", "// Open the the file first.\n"},
};

QStringList contextsOf(const QList<QJsonObject> &findings)
{
    QStringList contexts;
    for (const QJsonObject &finding : findings)
        contexts << finding["context"].toString();
    contexts.removeDuplicates();
    return contexts;
}

} // namespace

class FixTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void saysWhatItLeftAndHowToTakeIt()
    {
        const TestRepository repository(inEachContext);
        const ProgramResult first = repository.stet({"fix"});
        QCOMPARE(first.status, 0);
        QVERIFY2(first.errors.contains("6 findings were left"), first.errors);
        QCOMPARE(repository.findings().size(), 6);
        QVERIFY2(first.errors.contains("1 with a warning"), first.errors);
        for (const QString advice : {"--word recieved", "--rename max_lenght=max_length"}) {
            QVERIFY2(first.errors.contains("“stet fix " + advice.toUtf8() + "”"), first.errors);
            QCOMPARE(repository.stet(QStringList{"fix"} + advice.split(' ')).errors, "");
        }
        const ProgramResult second = repository.stet({"fix"});
        QCOMPARE(second.output, "Nothing to fix.\n");
        QVERIFY2(second.errors.contains("3 findings were left"), second.errors);
    }

    void takesAWordWithAMnemonicByItsName()
    {
        const TestRepository repository({{"a.cpp", "void f() { setText(\"Use se&perate windows\"); }\n"}});
        QCOMPARE(repository.stet({"fix", "--word", "se&perate"}).status, 0);
        QCOMPARE(repository.read("a.cpp"), "void f() { setText(\"Use se&parate windows\"); }\n");
    }

    void renamesWhatTheSettingsCorrect()
    {
        const TestRepository repository(
            {{".stet.toml", "[corrections]\nGithub = \"GitHub\"\n"}, {"a.py", "class Github: pass\n"}});
        QCOMPARE(repository.stet({"fix", "--rename", "Github=GitHub", "--commit"}).status, 0);
        QCOMPARE(repository.changedLines({"HEAD~"}), "-class Github: pass\n+class GitHub: pass\n");
    }

    void saysNothingWhenNothingIsLeft() { QCOMPARE(TestRepository({inEachContext[0]}).stet({"fix"}).errors, ""); }

    void scansOnlyTheGivenContexts()
    {
        const TestRepository repository(inEachContext);
        for (const QString context : {"comment", "prose", "string", "identifier", "filename"})
            QCOMPARE(contextsOf(repository.findings({"--context", context})), QStringList{context});
        QCOMPARE(contextsOf(repository.findings({"--context", "String, prose"})), (QStringList{"prose", "string"}));
        const QByteArray patch = repository.stet({"scan", "--format", "diff", "--context", "prose"}).output;
        QVERIFY(patch.contains("usually") && !patch.contains("necessary"));
        const ProgramResult unknown = repository.stet({"scan", "--context", "docs"});
        QCOMPARE(unknown.status, 2);
        QVERIFY2(unknown.errors.contains("comment, prose, string, identifier, filename"), unknown.errors);
    }

    void fixesOnlyTheGivenContexts()
    {
        const TestRepository repository(inEachContext);
        QCOMPARE(repository.stet({"fix", "--context", "comment"}).status, 0);
        QCOMPARE(repository.changedLines({}), "-# This step is neccessary.\n+# This step is necessary.\n");
        QCOMPARE(repository.stet({"fix", "--context", "comment", "--word", "recieved"}).output, "Nothing to fix.\n");
        QCOMPARE(repository.stet({"fix", "--context", "comment", "--rename", "max_lenght=max_length"}).status, 2);
    }

    void leavesALinkWithAnEndInAnotherContext()
    {
        const TestRepository repository(
            {{"a.md", "# The requirments\n\nRead them first.\n"}, {"a.py", "# See a.md#the-requirments for more.\n"}});
        const ProgramResult result = repository.stet({"fix", "--context", "prose"});
        QCOMPARE(repository.changedLines({}), "");
        QVERIFY2(result.errors.contains("a.py:1, which is outside the given contexts"), result.errors);
        QVERIFY2(result.errors.contains("1 linked to places outside the given paths or contexts"), result.errors);
    }
};

STET_TEST(FixTest)
#include "fixtest.moc"
