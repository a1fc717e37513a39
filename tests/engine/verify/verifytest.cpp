#include "engine/commit/commit.h"
#include "engine/scan/scanner.h"
#include "engine/verify/difference.h"
#include "support/fixtures.h"

#include <random>

using namespace stet;

namespace {

std::vector<Difference> compared(const std::string &path, std::string_view before, std::string_view after)
{
    static const Lexicon lexicon;
    return compareTexts(path, before, after, lexicon);
}

/// The classes, each once, in the order of the lines.
QString classesOf(const std::vector<Difference> &differences)
{
    QStringList classes;
    for (const Difference &difference : differences)
        classes << nameOf(difference.kind);
    classes.removeDuplicates();
    return classes.join(' ');
}

} // namespace

class VerifyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void classesADifference_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::addColumn<QString>("classes");
        const auto row = [](const char *pathAndTitle, const char *before, const char *after, const char *classes) {
            QTest::newRow(pathAndTitle) << QByteArray(before) << QByteArray(after) << classes;
        };
        row("a.c a known word", "// We recieve it.\n", "// We receive it.\n", "wording");
        row("a.py other words", "# We recieve it.\n", "# It is sent to us.\n", "wording");
        row("a.go a new comment", "package a\n", "// It is new.\npackage a\n", "wording");
        row("a.rb a message", "puts 'We recieve it'\n", "puts 'We receive it'\n", "wording");
        row("a.js a key", "m['we recieve'] = 1\n", "m['we receive'] = 1\n", "code");
        row("a.c a directive of a test", "// CHECK: we recieve\n", "// CHECK: we receive\n", "code");
        row("a.md an address", "[a](https://a.org/recieve)\n", "[a](https://a.org/receive)\n", "code");
        row("a.md another block", "One\ntwo words\n", "One\n- words\n", "wording");
        row("a.c an operator", "int f(int a) { return a & 1; }\n", "int f(int a) { return a && 1; }\n", "code");
        row("a.c a number", "int a = 1;\n", "int a = 2;\n", "code");
        row("a.java spaces", "class A { int a=1; }\n", "class A {\n    int a = 1;\n}\n", "layout");
        row("a.rs a wrapped comment", "// One two\n// three\n", "// One\n// two three\n", "layout");
        row("a.py indentation", "if a:\n    b()\n    c()\n", "if a:\n    b()\nc()\n", "code");
        row("a.sh an apostrophe", "echo it doesnt fit\nrun\n", "echo it doesn't fit\nrun\n", "code");
        row("a.kt a local", "fun f(a: Int) = a + 1\n", "fun f(b: Int) = b + 1\n", "rename");
        row("a.lua half a rename", "local function f(a) return a end\n", "local function f(b) return a end\n", "code");
        row("a.cs a captured name", "class A { int b; int F(int a) => a + b; }\n",
            "class A { int b; int F(int b) => b + b; }\n", "code");
        row("a.py a name that becomes a keyword", "def f(a): pass\n", "def f(a): raise\n", "code");
    }

    void classesADifference()
    {
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        const std::string path = QString(QTest::currentDataTag()).section(' ', 0, 0).toStdString();
        for (const char *lineEnd : {"\n", "\r\n"}) {
            const auto saved = [lineEnd](QByteArray text) { return text.replace("\n", lineEnd).toStdString(); };
            QTEST(classesOf(compared(path, saved(before), saved(after))), "classes");
        }
    }

    void namesWhatReadsAChange_data()
    {
        QFile file(QFINDTESTDATA("changes.txt"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QTest::addColumn<QString>("line");
        for (const QString &line : QString::fromUtf8(file.readAll()).section("\n\n", 1).split('\n', Qt::SkipEmptyParts))
            QTest::newRow(qPrintable(line)) << line;
    }

    void namesWhatReadsAChange()
    {
        QFETCH(const QString, line);
        const QStringList causes{"harmless", "UnknownReader",      "QuotedCode", "ToolComment", "Address",
                                 "Markup",   "DeceptiveCharacter", "Unparsed",   "Structure"};
        const QString text = line.section(' ', 2)
                                 .replace("⏎", "\n")
                                 .replace("\\u200b", "\u200b")
                                 .replace("\\u2028", "\u2028")
                                 .replace("\\u00a0", "\u00a0")
                                 .replace("\\u000d", "\r")
            + '\n';
        const auto side = [&](const char *which) {
            return QString(text).replace(QRegularExpression("«([^¦]*)¦([^»]*)»"), which).toStdString();
        };
        QStringList found;
        for (const Difference &each : compared(line.section(' ', 1, 1).toStdString(), side("\\1"), side("\\2")))
            found << causes.value(int(each.cause));
        const QString expected = line.section(' ', 0, 0);
        QVERIFY2(found.contains(expected), qPrintable(found.join(' ')));
        if (expected == "harmless" || text.count("«") > 1)
            QCOMPARE(found.count(expected), found.size());
    }

    void noChangeOfASignInCodeIsHarmless()
    {
        const std::string before = "int f(int a, int b) { /* we recieve */ return a < b ? g(\"x\", a + 1) : -b; }\n";
        std::mt19937 chance(1);
        for (int round = 0; round < 200; ++round) {
            const std::size_t offset = before.find_first_of("(){}<?:+-,;", chance() % (before.size() - 2));
            std::string after = before;
            after.replace(offset, chance() % 2, 1, "&|!=>^~%"[chance() % 8]);
            QVERIFY2(classesOf(compared("a.c", before, after)).contains("code"), after.c_str());
        }
    }

    void noByteIsPassedOver()
    {
        const std::array<std::pair<const char *, std::string>, 4> files{{
            {"a.c", "#define A 1 // One\n/* We do\n * it. */\nint f(int a) {\n    return g(\"x %d\\n\", a);\n}\n"},
            {"a.py", "def f(a):\n    \"\"\"Do it.\n\n    >>> f(1)\n    \"\"\"\n    return f'{a} b'  # Why\n"},
            {"a.md", "Title\n=====\n\n- A [link](b.md) and `code`.\n\n```sh\nrun it # now\n```\n"},
            {"a.yml", "# The keys\na: 1\nb:\n  - c d  # Why\n"},
        }};
        constexpr std::array pieces{"", " ", "\n", "word", "*/", "//", "#", "\"", "`", "\\", "===", "\r", "é", "\xff"};
        std::mt19937 chance(1);
        for (int round = 0; round < 600; ++round) {
            const auto &[path, before] = files.at(chance() % files.size());
            std::string after = before;
            for (unsigned edits = 1 + chance() % 3; edits > 0; --edits)
                after.replace(chance() % (after.size() + 1), chance() % 6, pieces.at(chance() % pieces.size()));
            std::vector<Edit> edits;
            for (const Difference &each : compared(path, before, after))
                edits.push_back(
                    {each.before.begin, std::string(each.before.in(before)), std::string(each.after.in(after))});
            QCOMPARE(Document(before).spliced(edits), after);
        }
    }

    void comparesTrees()
    {
        const TestRepository repository({{"a.py", "# We recieve it.\n"}, {"b.sh", "true\n"}, {"c.md", "Text.\n"}});
        repository.sh("sed -i s/recieve/receive/ a.py; chmod +x b.sh; git mv c.md d.md; git commit -qam Change");
        const Repository opened(repository.root());
        QStringList rows;
        for (const FileComparison &file :
             compareTrees(opened, opened.resolve("HEAD~"), opened.resolve("HEAD"), Lexicon())) {
            for (const Difference &each : file.differences)
                rows << QString("%1 %2>%3 %4")
                            .arg(toQString(file.path), toQString(each.before.in(file.oldText)),
                                 toQString(each.after.in(file.newText)), classesOf({each}));
        }
        QCOMPARE(rows, (QStringList{"a.py recieve>receive wording", "b.sh > code", "c.md > code", "d.md > code"}));
    }

    void holdsBackAFixThatChangesTheTree_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("word");
        QTest::newRow("a.c") << QByteArray("/* We recieve it, untill noon. */\nint a;\n") << "recieve=get */ it";
        QTest::newRow("a.py") << QByteArray("print(\"We recieve it\")\n# We wait untill noon.\n")
                              << "recieve=\" + get + \"";
        QTest::newRow("a.md") << QByteArray("We wait untill noon,\nrecieve it and go.\n") << "recieve=# Get";
    }

    void holdsBackAFixThatChangesTheTree()
    {
        QFETCH(QByteArray, text);
        QFETCH(const QString, word);
        const TestRepository repository({{QTest::currentDataTag(), text}});
        VERIFY_EXIT(repository.stet({"fix", "--word", word}), 2, "“recieve” was held back");
        QCOMPARE(repository.git({"status", "-s"}), "");
        VERIFY_EXIT(repository.stet({"fix", "--word", word, "--word", "untill", "--commit"}), 0,
                    "would be parsed differently");
        QCOMPARE(repository.git({"show", QString("HEAD:") + QTest::currentDataTag()}), text.replace("untill", "until"));
        QCOMPARE(repository.git({"status", "-s"}), "");
    }

    void holdsBackARenameAfterWhichANameMeansAnother()
    {
        // No scan makes this link, which has only one of the two places.
        const TestRepository repository({{"a.js", "function f(lenght) { return lenght; }\n// We wait untill noon.\n"}});
        const ScanResult scan = Scanner(repository.root(), {}).scan();
        Link half = scan.links.at(0);
        half.kind = Link::Kind::Message;
        half.uses.pop_back();
        half.uses[0].text = "lenght";
        const Batch batch{.fixes = {Fix::of(scan.findings.back(), "until")}, .links = {{half}}};
        const Plan plan = makePlan(Repository(repository.root()), {.parts = {batch}});
        QVERIFY2(plan.notes.join(' ').contains("a name would mean something else"), qPrintable(plan.notes.join(' ')));
        QVERIFY(plan.placement->patch().contains("until noon") && !plan.placement->patch().contains("length"));
    }

    void keepsALineInOrder_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char *path, const char *before, const char *after) {
            QTest::newRow(path) << QByteArray(before) << QByteArray(after);
        };
        row("a.c", "/*\n * The enviroment\n * --------------\n */\n",
            "/*\n * The environment\n * ---------------\n */\n");
        row("a.py", "'''\nThe enviroment\n==============\n'''\n", "'''\nThe environment\n===============\n'''\n");
        row("b.py", "# The enviroment\n# ------------------\n", "# The environment\n# ------------------\n");
        row("a.rs", "    /// We set up an enviroment here\n    /// and go.\n",
            "    /// We set up an environment\n    /// here and go.\n");
        row("a.sh", "# We first set up all the enviroment\n# and go.",
            "# We first set up all the\n# environment and go.");
        row("a.md", "We first set up the whole enviroment\nand go.\n",
            "We first set up the whole\nenvironment and go.\n");
        row("b.sh", "# We first set up all the enviroment\nrun\n", "# We first set up all the enviroment\nrun\n");
        row("c.sh", "# An enviroment must pass shellcheck\n# and go.\n",
            "# An enviroment must pass shellcheck\n# and go.\n");
        row("a.go", "// This enviroment is past the limit now.\n", "// This environment is past the limit now.\n");
    }

    void keepsALineInOrder()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, after);
        for (const char *lineEnd : {"\n", "\r\n"}) {
            const char *path = QTest::currentDataTag();
            const TestRepository repository(
                {{path, QByteArray(before).replace("\n", lineEnd)},
                 {".editorconfig", QByteArray("[*]\nmax_line_length = 36\n").replace("\n", lineEnd)}});
            const QByteArray start = repository.snapshot();
            VERIFY_DONE(repository.stet({"fix", "--commit"}));
            QCOMPARE(repository.read(path), QByteArray(after).replace("\n", lineEnd));
            VERIFY_DONE(repository.stet({"undo"}));
            QCOMPARE(repository.snapshot(), start);
        }
    }
};

STET_TEST(VerifyTest)
#include "verifytest.moc"
