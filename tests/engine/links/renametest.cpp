#include "engine/commit/commit.h"
#include "engine/scan/scanner.h"
#include "support/casefile.h"
#include "support/fixtures.h"

using namespace stet;

namespace {

QString describe(const Link &rename)
{
    const QString state = !rename.block.isEmpty() ? "blocked: " + rename.block.text()
        : !rename.warning.isEmpty()               ? "warned: " + rename.warning.text()
                                                  : QString("self-contained");
    return QString("%1 > %2, %3 places, %4")
        .arg(toQString(rename.oldName), toQString(rename.newName), QString::number(rename.uses.size()), state);
}

const TestRepository::Files program{{"a.c", "// See recieve_all().\nint recieve_all(void) { return 0; }\n"},
                                    {"b/b.py", "getattr(lib, 'recieve_all')()\nprint(f'{lib.recieve_all}')\n"}};
const QStringList renameAndCommit{"fix", "--rename", "recieve_all=receive_all", "--commit"};

} // namespace

class RenameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void groupsWarnsAndBlocks_data()
    {
        QTest::addColumn<QString>("text");
        addCases(QFINDTESTDATA("cases.txt"));
    }

    void groupsWarnsAndBlocks()
    {
        QFETCH(const QString, text);
        verifyCase(text, ".*", [](const TestRepository &repository) {
            QStringList rows;
            for (const Link &rename : Scanner(repository.root(), {}).scan().links)
                rows << describe(rename);
            return rows;
        });
    }

    void renamesBeyondThePathAndPastWarnings()
    {
        const TestRepository repository(program);
        VERIFY_EXIT(repository.stet(renameAndCommit + QStringList{"b"}), 0, "warning: recieve_all");
        for (const auto &[path, bytes] : program)
            QCOMPARE(repository.read(path), QByteArray(bytes).replace("recieve", "receive"));
        QCOMPARE(repository.git({"status", "-s"}), "");
    }

    void isWholeInHeadIndexAndWorkTree()
    {
        const TestRepository repository(program);
        repository.write("staged.c", "int x = recieve_all();\n");
        repository.git({"add", "."});
        repository.write("b/b.py", "pass\n");
        repository.write("a.c", program[0].second + "int y = recieve_all();\n");
        const QByteArray before = repository.snapshot();
        const QByteArray status = repository.git({"status", "-s"});
        VERIFY_DONE(repository.stet(renameAndCommit));
        QCOMPARE(repository.git({"grep", "-c", "receive_all", "HEAD"}), "HEAD:a.c:2\nHEAD:b/b.py:2\n");
        QCOMPARE(repository.git({"grep", "-c", "--cached", "receive_all"}), "a.c:2\nb/b.py:2\nstaged.c:1\n");
        QCOMPARE(repository.git({"grep", "-c", "receive_all"}), "a.c:3\nstaged.c:1\n");
        QCOMPARE(repository.git({"status", "-s"}), status);
        VERIFY_DONE(repository.stet({"undo"}));
        QCOMPARE(repository.snapshot(), before);
    }

    void leavesAMentionThatIsTakenOut()
    {
        const TestRepository repository(program);
        const Link rename = Scanner(repository.root(), {}).scan().links.at(0);
        // The second is code, which cannot be taken out.
        const Batch batch{.links = {{rename, {rename.uses.at(2).place, rename.uses.at(3).place}}}, .message = "Rename"};
        commit(Repository(repository.root()), {.parts = {batch}});
        QCOMPARE(repository.read("b/b.py"), "getattr(lib, 'recieve_all')()\nprint(f'{lib.receive_all}')\n");
    }

    void refusesABlockedRename_data()
    {
        QTest::addColumn<QByteArray>("cause");
        QTest::newRow("one=while") << QByteArray("“one” to “while”: “while” is a keyword at a.c:1");
        QTest::newRow("one=a-b") << QByteArray("not a valid");
        QTest::newRow("one=two") << QByteArray("“one” to “two”: “two” is already in use at a.c:2");
        QTest::newRow("one=three --rename two=three") << QByteArray("also being renamed");
    }

    void refusesABlockedRename()
    {
        QFETCH(const QByteArray, cause);
        const TestRepository repository({{"a.c", "static int one;\nstatic int two;\n"}});
        const QByteArray before = repository.snapshot();
        VERIFY_EXIT(repository.stet(QString("fix --rename %1").arg(QTest::currentDataTag()).split(' ')), 2, cause);
        QCOMPARE(repository.snapshot(), before);
    }

    void warnsOfAnUntrackedUse()
    {
        const TestRepository repository({{"a.py", "def _recieve(): pass\n_recieve()\n"}});
        repository.write("b.py", "from a import _recieve\n");
        QVERIFY(repository.findings().at(0)["warning"].toString().contains("b.py:1"));
    }

    void movesFilesAndFolders()
    {
        const TestRepository::Files files{{"src/reciever.h", "int x;\n"},
                                          {"src/main.c", "#include \"reciever.h\"\n"},
                                          {"CMakeLists.txt", "add_library(a src/reciever.h)\n"},
                                          {"reciever/tool.py", "import reciever.tool\n"},
                                          {"README.md", "[The header](src/reciever.h)\n"}};
        const TestRepository repository(files);
        const QByteArray before = repository.snapshot();
        QCOMPARE(repository.findings({"src/reciever.h"}).at(0)["context"], "filename");
        VERIFY_DONE(repository.stet({"fix", "--rename", "reciever=receiver", "--commit"}));
        for (const auto &[path, bytes] : files)
            QCOMPARE(repository.read(withNameReplaced(path, "reciever", "receiver")),
                     QByteArray(bytes).replace("reciever", "receiver"));
        QCOMPARE(repository.git({"status", "-s"}), "");
        QVERIFY(!QFile::exists(repository.pathOf("reciever")));
        VERIFY_DONE(repository.stet({"undo"}));
        QCOMPARE(repository.snapshot(), before);

        repository.write("src/receiver.h", "Mine.\n");
        VERIFY_EXIT(repository.stet({"fix", "--rename", "reciever=receiver"}), 2, "src/receiver.h exists already");
        QCOMPARE(repository.read("src/receiver.h"), "Mine.\n");
    }
};

STET_TEST(RenameTest)
#include "renametest.moc"
