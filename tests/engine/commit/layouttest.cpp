#include "engine/commit/layoutchanges.h"
#include "support/branchfixture.h"
#include "support/fixtures.h"

using namespace stet;

/// What a fix does to the layout around it: a formatter's changes, and a heading's underline.
class LayoutTest : public BranchFixture {
    Q_OBJECT

private Q_SLOTS:
    void theFormatterChangesOnlyWhatAFixDisturbed()
    {
        startWith(
            {{".clang-format", "BasedOnStyle: LLVM\nColumnLimit: 40\n"},
             {"a.md", "Some   text that is far longer than forty columns, with `occurence` in it.\n"},
             {"a.c",
              "static int sum(int first, int second) {\n  int   untidy  =  1;\n  int occurence = first + second + 1000;\n"
              "  return occurence;\n}\n"},
             {"b.md", secondPage}});
        sh("echo '// Mine.' >>a.c; stet fix --branch typos --rename occurence=occurrence --word occured --formatter 'clang-format -i'");
        const QByteArray wrapped = "  int   untidy  =  1;\n  int occurrence =\n      first + second + 1000;\n";
        QVERIFY2(sh("git show HEAD:a.c").contains(wrapped), sh("git show"));
        QCOMPARE(m_repository->changedLines({"HEAD"}), "+// Mine.\n");
        QCOMPARE(sh("git show HEAD:a.md | wc -l"), "1\n");
        sh("stet drop occured; git checkout -q .");
        QVERIFY(m_repository->read("a.c").contains(wrapped));
        moveUpstream("echo 'int more;' >>a.c");
        sh("stet rebase main --formatter 'clang-format -i'");
        QVERIFY(m_repository->read("a.c").contains(wrapped));
        VERIFY_EXIT(m_repository->stet({"fix", "--commit", "--formatter", "false"}), 2, "formatter failed");
    }

    void clangFormatGetsOnlyTheLanguagesThatItIsSetUpFor_data()
    {
        QTest::addColumn<QByteArray>("style");
        QTest::addColumn<int>("lines");
        QTest::newRow("all") << QByteArray("---\nColumnLimit: 30\n") << 2;
        QTest::newRow("C++") << QByteArray("# Ours.\n---\nLanguage: Cpp\nColumnLimit: 30\n...\n") << 1;
        QTest::newRow("JavaScript") << QByteArray("Language: JavaScript\r\nColumnLimit: 30\r\n") << 1;
        QTest::newRow("both") << QByteArray("Language: Cpp\n---\nLanguage: 'Java'\nColumnLimit: 30\n") << 2;
    }

    void clangFormatGetsOnlyTheLanguagesThatItIsSetUpFor()
    {
        QFETCH(const QByteArray, style);
        startWith({{".clang-format", style}, {"A.java", "// The big error occured here.\n"}});
        sh("stet fix --commit --formatter 'clang-format -i'");
        QVERIFY(m_repository->read("A.java").contains("occurred"));
        QTEST(int(m_repository->read("A.java").count('\n')), "lines");
    }

    void takesOnlyCausedLayout_data()
    {
        QTest::addColumn<QByteArrayList>("texts");
        const auto row = [](const char *name, const QByteArrayList &texts) { QTest::newRow(name) << texts; };
        // Unfixed and fixed, each before and after the formatter; and the result.
        row("alignment",
            {"a; // x\nb; // y\n", "a; // x\nb; // y\n", "aa; // x\nb; // y\n", "aa; // x\nb;  // y\n",
             "aa; // x\nb;  // y\n"});
        row("untidy before", {"f( a );\n", "f(a);\n", "f( b );\n", "f(b);\n", "f( b );\n"});
        row("sorted", {"a\nc\nz\ny\n", "a\nc\ny\nz\n", "d\nc\nz\ny\n", "c\nd\ny\nz\n", "c\nd\ny\nz\n"});
        row("a block indented otherwise",
            {"if a:\n f(b)\n g()\n", "if a:\n  f(b)\n  g()\n", "if a:\n f(bb)\n g()\n", "if a:\n  f(\n  bb)\n  g()\n",
             "if a:\n f(bb)\n g()\n"});
        row("CRLF", {"f(a);\r\n", "f(a);\r\n", "f(aa);\r\n", "f(\r\naa);\r\n", "f(\r\naa);\r\n"});
    }

    void takesOnlyCausedLayout()
    {
        QFETCH(const QByteArrayList, texts);
        const auto text = [&](int index) { return texts[index].toStdString(); };
        QCOMPARE(withCausedLayout({text(0), text(1)}, {text(2), text(3)}), text(4));
    }

    void keepsAnUnderlineInStep_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char *name, const QByteArray &before, const QByteArray &after) {
            QTest::newRow(name) << before << after;
        };
        row("longer", "An occurence\n============\n", "An occurrence\n=============\n");
        row("shorter, CRLF", "Not neccessary\r\n--------------\r\n", "Not necessary\r\n-------------\r\n");
        row("overline", "************\nAn occurence\n************\n", "*************\nAn occurrence\n*************\n");
        row("roomy", "An occurence\n====================\n", "An occurrence\n====================\n");
        row("wide", "文 occurence\n============\n", "文 occurrence\n=============\n");
    }

    void keepsAnUnderlineInStep()
    {
        QFETCH(const QByteArray, before);
        startWith({{"a.rst", before}});
        sh("stet fix --commit");
        QTEST(m_repository->read("a.rst"), "after");
    }
};

STET_TEST(LayoutTest)
#include "layouttest.moc"
