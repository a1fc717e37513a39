#include "support/fixtures.h"

#include <QJsonArray>
#include <QRegularExpression>

using namespace stet;

namespace {

/// As "typo>suggestion", in order.
QString editsIn(const TestRepository &repository, const QStringList &arguments = {})
{
    QStringList edits;
    for (const QJsonObject &finding : repository.findings(arguments))
        edits << finding["typo"].toString() + '>' + finding["suggestions"][0].toString();
    return edits.join(", ");
}

void addFileColumns()
{
    QTest::addColumn<QString>("path");
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("expected");
}

void addFile(const char *name, const char *path, const char *text, const char *expected)
{
    QTest::newRow(name) << QString(path) << QByteArray(text) << QString(expected);
}

/// The row's file as it stands, and as an editor on Windows saves it.
void verifyFile(const QStringList &arguments = {})
{
    QFETCH(const QString, path);
    QFETCH(const QByteArray, text);
    QFETCH(const QString, expected);
    const TestRepository repository({{path.toStdString(), text}});
    QCOMPARE(editsIn(repository, arguments), expected);
    repository.write(path.toStdString(), "\xef\xbb\xbf" + QByteArray(text).replace("\n", "\r\n"));
    QCOMPARE(editsIn(repository, arguments), expected);
}

} // namespace

/// The comments of planted.txt, with a statement between each two.
struct PlantedSentences {
    PlantedSentences()
    {
        static const QRegularExpression plant(R"(\[(.*)\|(.*)\])");
        QFile file(QFINDTESTDATA("planted.txt"));
        QString section;
        for (const QString &line : QString(file.open(QIODevice::ReadOnly) ? file.readAll() : "").split('\n')) {
            if (line.startsWith("## "))
                section = line.sliced(3);
            if (line.isEmpty() || line.startsWith('#'))
                continue;
            wrong << "// " + QString(line).replace(plant, "\\1") << "f();";
            right << "// " + QString(line).replace(plant, "\\2") << "f();";
            sections << section << "";
        }
    }

    QStringList wrong, right, sections;
};

class ProseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void keepsItsRecallAndPrecision_data()
    {
        QTest::addColumn<QString>("tier");
        QTest::addColumn<double>("leastRecall");
        QTest::newRow("likely") << "likely" << 0.5;
        QTest::newRow("possible") << "possible" << 0.7;
    }

    void keepsItsRecallAndPrecision()
    {
        const PlantedSentences planted;
        QFETCH(const QString, tier);
        const auto findingsIn = [&](const QStringList &lines) {
            return TestRepository({{"a.c", lines.join('\n').toUtf8()}}).findings({"--confidence", tier});
        };
        QMap<QString, int> mended;
        QStringList falseAlarms;
        for (const QJsonObject &finding : findingsIn(planted.wrong)) {
            const int index = finding["line"].toInt() - 1;
            const QString fixed = QString(planted.wrong[index])
                                      .replace(finding["column"].toInt() - 1, finding["typo"].toString().size(),
                                               finding["suggestions"][0].toString());
            if (fixed == planted.right[index])
                ++mended[planted.sections[index]];
            else
                falseAlarms << fixed;
        }
        for (const QJsonObject &finding : findingsIn(planted.right))
            falseAlarms << planted.right[finding["line"].toInt() - 1];

        const auto recallOf
            = [&](const QString &kind) { return double(mended[kind]) / double(planted.sections.count(kind)); };
        const double found = mended["misspelling"] + mended["sentence"];
        const double precision = found / (found + double(falseAlarms.size()));
        QVERIFY2(recallOf("misspelling") >= 0.9, QByteArray::number(recallOf("misspelling")));
        QFETCH(const double, leastRecall);
        QCOMPARE_GE(recallOf("sentence"), leastRecall);
        QVERIFY2(precision >= (tier == "likely" ? 0.95 : 0.9), qPrintable(falseAlarms.join('\n')));
    }

    void readsAcrossLines_data()
    {
        addFileColumns();
        addFile("doubled in a block", "a.c", "/* Copy all of the\n * the bytes at once. */\n", "the bytes>bytes");
        addFile("doubled at the end", "a.py", "# It is the first one we look for\n# for.\n", "look for>look");
        addFile("doubled in prose", "a.md", "> Copy all of the\n> the bytes at once.\n", "the bytes>bytes");
        addFile("article", "a.go", "package a\n\n// On failure it returns a\n// error to the caller.\n", "a>an");
        addFile("form", "a.rs", "/// Once the socket is writable again, the message will be\n/// send to the client.\n",
                "send>sent");
        addFile("modal", "a.java", "// After the first call, the map should\n// contains all of the keys.\n",
                "contains>contain");
        addFile("set phrase", "a.c", "// The key is no\n// smaller than the first one in the file.\n", "");
        addFile("two paragraphs", "a.c", "// What to look for\n//\n// for each file, read the header\n", "");
        addFile("two items", "a.md", "- what it is for\n- for whom it is\n", "");
        addFile("list of words", "a.py", "NOISE = \"is are was were has have had does do did\".split()\n", "");
        addFile("message", "a.py", "log(\"after the first call the map should contains all of the keys\")\n",
                "contains>contain");
        addFile("code between", "a.c", "// what it is for\nint i;\n// for each file\n", "");
        addFile("example", "a.py", "def f():\n    \"\"\"Runs it.\n\n    >>> print(a if the the else b)\n    \"\"\"\n",
                "");
    }
    void readsAcrossLines() { verifyFile(); }

    void findsStaleNames_data()
    {
        addFileColumns();
        addFile("go function", "a.go",
                "package a\n\n// ReadHeader returns the head.\nfunc (r *Reader) ReadHeaders() {}\n",
                "ReadHeader>ReadHeaders");
        addFile("go copy", "a.go",
                "package a\n\n// OpenFile opens it.\nfunc OpenFile() {}\n\n// OpenFile closes it.\nfunc Shut() {}\n",
                "OpenFile>Shut");
        addFile("go type", "a.go", "package a\n\n// RingBuffer holds the bytes.\ntype ringBuffer struct{}\n",
                "RingBuffer>ringBuffer");
        addFile(
            "go sentence", "a.go",
            "package a\n\n// Open the file first.\nfunc open() {}\n\n// ReadAll should stop.\nfunc TestReadAll() {}\n",
            "");
        addFile("go group", "a.go", "package a\n\nconst (\n\t// Limits of the pool.\n\tmaxIdle = 1\n)\n", "");
        addFile(
            "javadoc", "A.java",
            "class A {\n/**\n * @param key the key\n * @param timeout how long\n */\n@Override\nvoid put(Map<K, V> key, long timeoutMs) {}\n}\n",
            "timeout>timeoutMs");
        addFile(
            "doxygen", "a.h",
            "/// \\param[in] buf the bytes\n/// \\param n their number\nint\nsend(const char *buffer, size_t n = 0);\n",
            "buf>buffer");
        addFile("kernel", "a.c",
                "/**\n * ring_pop() - take one\n * @rng: the ring\n */\nint ring_pop_one(struct ring *ring)\n{\n}\n",
                "ring_pop>ring_pop_one, rng>ring");
        addFile("jsdoc", "a.js", "/**\n * @param {string} [fileName] where\n */\nfunction load(filename) {}\n",
                "fileName>filename");
        addFile("sphinx", "a.py",
                "def load(path: str, retries=3):\n    \"\"\"Loads it.\n\n    :param str paths: where\n    \"\"\"\n",
                "paths>path");
        addFile(
            "google", "a.py",
            "class A:\n    \"\"\"Holds it.\n\n    Args:\n        max_len (int): the limit.\n            note: in bytes\n    \"\"\"\n\n    def __init__(self, max_length):\n        pass\n",
            "max_len>max_length");
        addFile(
            "numpy", "a.py",
            "def f(axes):\n    \"\"\"Sums.\n\n    Parameters\n    ----------\n    axis : int\n\n    Returns\n    -------\n    axe : int\n    \"\"\"\n",
            "axis>axes");
        addFile("backticks", "a.rs",
                "/// Waits for `max_delay` at most.\n#[inline]\npub fn wait(max_delay_ms: u64) {}\n",
                "max_delay>max_delay_ms");
        addFile("backticks of another", "a.rs",
                "/// Unlike `read_line`, it goes on.\nfn read_lines() { read_line() }\n", "");
        addFile(
            "keywords", "a.py",
            "def f(size, **options):\n    \"\"\"Draws.\n\n    :param size: how large\n    :param color: passed on\n    \"\"\"\n",
            "");
        addFile("no name", "A.java", "class A {\n/** @param the value to set */\nvoid set(int value) {}\n}\n", "");
    }
    void findsStaleNames() { verifyFile({"--kind", "stale-name"}); }

    void offersTheRenameWhereTheCommentIsRight()
    {
        const TestRepository repository(
            {{"a.go",
              "package a\n\n// dropStale forgets old keys.\nfunc dropStalle() {}\n\nfunc f() { dropStalle() }\n"}});
        const QJsonObject finding = repository.findings().value(0);
        QCOMPARE(finding["context"], "identifier");
        QCOMPARE(finding["line"], 4);
        QCOMPARE(finding["suggestions"][0], "Stale");
        QCOMPARE(editsIn(repository, {"--kind", "stale-name"}), "");
    }

    void findsWhatHides_data()
    {
        addFileColumns();
        addFile("reference link", "a.md", "See [Instalation][setup] first.\n\n[setup]: setup.md\n",
                "Instalation>Installation");
        addFile("reST link", "a.rst", "See `the documention <https://example.org/recieve>`_ first.\n",
                "documention>documentation");
        addFile("code tag", "A.java", "/** Calls {@code recieve} and <code>a.lenght</code>. */\n",
                "recieve>receive, lenght>length");
        addFile("dotted name", "a.rs", "// See `Options::threshhold`, but `recieve` is an example.\n",
                "threshhold>threshold");
        addFile("test string", "tests/a_test.py", "assert x, \"the vaule is wrong\"\n", "vaule>value");
        addFile("Chinese", "a.py", "# 返回adress/端口，参数是paramter\n", "adress>address, paramter>parameter");
        addFile("cut off", "a.c", "char *s = \"unknow type\";\n", "unknow>unknown");
    }
    void findsWhatHides() { verifyFile(); }

    void warnsOfAQuotedName()
    {
        QCOMPARE(
            TestRepository({{"A.java", "/** Calls {@code recieve} first. */\n"}}).findings().value(0)["warning_kind"],
            "quoted-name");
    }

    void takesASplitWordForOne_data()
    {
        addFileColumns();
        addFile("hotkey", "a.py", "ask(\"Use an (a)pplication, (c)ontinue or [e]nvironment?\")\n", "");
        addFile("emphasis", "a.md", "It stands for **_a_**pplication, __a__pplication and **(A)**pplication.\n", "");
        addFile("quotes", "a.md", "It stands for \"a\"pplication, “a”pplication and `a`pplication.\n", "");
        addFile("tags", "a.md", "It stands for <u>a</u>pplication and applicatio<b>n</b> here.\n", "");
        addFile("last letter", "a.c", "// Press n for the applicatio(n) menu, or p for a(p)plication.\n", "");
        addFile("mnemonic", "a.c", "char *s = \"Open the A_pplication or the A&pplication menu\";\n", "");
        addFile("misspelled rest", "a.md", "Pick the (a)pplicaton first.\n", "");
        addFile("plural", "a.md", "Pick the seperator(s) first, and **recieve** them.\n",
                "seperator>separator, recieve>receive");
        addFile("font", "a.1", ".TH A 1\nUse the \\fIprefered\\fP one, or the \\fIa\\fPpplication.\n",
                "prefered>preferred");
    }
    void takesASplitWordForOne() { verifyFile({"--confidence", "possible"}); }

    void isNotSureBesideAnotherReading_data()
    {
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char *name, const char *text) { QTest::newRow(name) << QByteArray(text); };
        add("topic", "// Add them up and devide by their number.\nint find(struct device *device);\n");
        add("own name", "// Send the data over the commnet first.\nclass CommNet {};\n");
        add("grammar", "// It has a list of entries, whichs holds the newest one first.\n");
        add("closer word", "// Increment the counter atomtically, so no thread sees half of it.\n");
        add("form", "// This kind of layout is not suupport.\n");
    }
    void isNotSureBesideAnotherReading()
    {
        QFETCH(const QByteArray, text);
        const QList<QJsonObject> findings = TestRepository({{"a.cpp", text}}).findings();
        QCOMPARE(findings.size(), 1);
        QCOMPARE(findings[0]["confidence"], "likely");
    }

    void asksForOneSpellingOnlyOnRequest()
    {
        const TestRepository repository(
            {{"a.md", "The Colour of the tokeniser is gray, and we analyze its license.\n"}});
        QCOMPARE(editsIn(repository), "");
        QCOMPARE(editsIn(repository, {"--locale", "en-US"}), "Colour>Color, tokeniser>tokenizer");
        QCOMPARE(editsIn(repository, {"--locale", "en-GB", "--kind", "variant"}), "gray>grey, analyze>analyse");
        repository.write("_typos.toml", "[default]\nlocale = \"en-us\"\n");
        QCOMPARE(editsIn(repository), "Colour>Color, tokeniser>tokenizer");
        QCOMPARE(editsIn(repository, {"--locale", "en"}), "");
    }

    void correctsAPhrase()
    {
        const TestRepository repository(
            {{".stet.toml",
              "[corrections]\n\"can not\" = \"cannot\"\n\"e-mail\" = \"email\"\n\"can not be\" = \"is never\"\n"},
             {"a.md", "Can not say. We can  not, we can note, we scan not.\nAn e-mail can not be lost. We can\n"}});
        QCOMPARE(editsIn(repository, {"--kind", "custom"}),
                 "Can not>Cannot, can  not>cannot, e-mail>email, can not be>is never");
        VERIFY_DONE(repository.stet({"fix"}));
        QCOMPARE(repository.read("a.md"),
                 "Cannot say. We cannot, we can note, we scan not.\nAn email is never lost. We can\n");
    }

    void fixesOnlyWhenAskedByWord()
    {
        const QByteArray text
            = "package a\n\n// read_head2 returns the colour that will be send to the client.\nfunc read_head() {}\n";
        const TestRepository repository({{".stet.toml", "locale = \"en-US\"\n"}, {"a.go", text}});
        QStringList kinds;
        for (const QJsonObject &finding : repository.findings())
            kinds << finding["kind"].toString();
        QCOMPARE(kinds.join(' '), "stale-name variant sentence");
        QCOMPARE(repository.stet({"scan", "--format", "diff"}).output, "");
        VERIFY_DONE(repository.stet({"fix"}));
        QCOMPARE(repository.read("a.go"), text);
        VERIFY_DONE(repository.stet({"fix", "--word", "be far-off"}));
        VERIFY_EXIT(repository.stet({"fix", "--word", "read_head"}), 2, "For a name, use --rename");
        VERIFY_DONE(repository.stet({"fix", "--word", "read_head2", "--word", "colour", "--word", "send"}));
        QCOMPARE(repository.read("a.go"),
                 "package a\n\n// read_head returns the color that will be sent to the client.\nfunc read_head() {}\n");
    }
};

STET_TEST(ProseTest)
#include "prosetest.moc"
