#include "support/fixtures.h"

#include <QJsonArray>
#include <QRandomGenerator>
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
        addFile("list of words in C", "a.c", "char *s = \"us thus as its this unless across plus bytes\";\n", "");
        addFile("comparative denied", "a.c", "// It is no nearer to what was typed than another word is.\n", "");
        addFile("message", "a.py", "log(\"after the first call the map should contains all of the keys\")\n",
                "contains>contain");
        addFile("code between", "a.c", "// what it is for\nint i;\n// for each file\n", "");
        addFile("example", "a.py", "def f():\n    \"\"\"Runs it.\n\n    >>> print(a if the the else b)\n    \"\"\"\n",
                "");
    }
    void readsAcrossLines() { verifyFile(); }

    void readsTheWholeSentence_data()
    {
        addFileColumns();
        addFile("replace", "a.md", "The price of a read is much higher that the price of a write.\n", "that>than");
        addFile("inflect", "a.go",
                "package a\n\n// This function is not thread safe, and it always return the same value.\n",
                "return>returns");
        addFile("delete", "a.py", "# The header holds a the size of the file in bytes.\n", "a the>the");
        addFile("insert", "a.rs", "/// The lock must held by the caller.\n", "must>must be");
        addFile("split", "a.md", "The report has atleast one line for each file.\n", "atleast>at least");
        addFile("possessive", "a.c", "// The map grows past it's initial size when the table is full.\n", "it's>its");
        addFile("possessive in prose", "a.md", "Each node keeps a pointer to it's parent.\n", "it's>its");
        addFile("possessive in a message", "a.py", "log(\"the server has closed all of it's connections\")\n",
                "it's>its");
        addFile("doubled word of any kind", "A.java",
                "// We do not need to truly implement implement the missing functions.\n",
                "implement implement>implement");
        addFile("rightly doubled", "a.c", "// The counter is an unsigned long long on all platforms.\n", "");
        addFile("half of a doubled word", "a.c", "// Return an error if it it not a valid name.\n", "it it>it is");
        addFile("acronym", "a.md", "The client talks to the host with a SSH connection.\n", "a>an");
        addFile("acronym said in two ways", "a.md", "It is a SQL query, or it is an SQL query.\n", "");
        addFile("name in backticks", "a.rs", "/// The result is a `Option` of the value.\n", "a>an");
        addFile("address", "a.md", "The pages are published to <https://example.org> for the next version.\n", "");
        addFile("line break in a string", "a.py",
                "log(\"When the flag is set, this field must be\\nencoded as text.\")\n", "");
    }
    void readsTheWholeSentence() { verifyFile(); }

    void readsASentenceAsItsFixWillLeaveIt_data()
    {
        addFileColumns();
        addFile("doubles a word", "a.c", "// Use the value of the teh header if there is one.\n", "of the>of, teh>the");
        addFile("article", "a.py", "# The call returns a erorr when the file is missing.\n", "a>an, erorr>error");
        addFile("form", "a.md", "The mesage will be send to the client.\n", "mesage>message, send>sent");
        addFile("next line", "a.rs",
                "/// Once the socket is writable again, the whole mesage will be\n/// send to the client.\n",
                "mesage>message, send>sent");
        addFile("two slips", "a.md",
                "The list can be use by several threads, and we need make sure that it is locked.\n",
                "use>used, need>need to");
        addFile("one of two ways to agree", "a.md", "All of this fields are optional.\n", "this>these");
        addFile("right once fixed", "a.c", "// The buffer must be alocated by the caller.\n", "alocated>allocated");
    }
    void readsASentenceAsItsFixWillLeaveIt() { verifyFile(); }

    void neverWritesAWordTwiceUnread()
    {
        const QByteArray text
            = "Check the teh value first.\n\nThen free teh the buffer.\n\nIt is recieved recieved late.\n";
        const TestRepository repository({{"a.md", text}});
        VERIFY_DONE(repository.stet({"fix"}));
        QCOMPARE(repository.read("a.md"), text);
    }

    void warnsOfADoubledWordThatATestHasAcrossTwoLiterals()
    {
        const TestRepository repository(
            {{"app.py", "def d():\n    raise ValueError(\"Could not open the the file for reading\")\n"},
             {"tests/test_a.py",
              "def test_a(e):\n    assert str(e) == (\"Could not open the \"\n        \"the file for reading\")\n"}});
        QCOMPARE(repository.findings().value(0)["warning_kind"], "unchangeable-text");
    }

    /// Whatever is wrong in a sentence, its findings can all be accepted together, and the tiers shown change none.
    void keepsTheFindingsOfASentenceApart()
    {
        const PlantedSentences planted;
        QRandomGenerator random(27);
        const QStringList intruders{"teh", "recieve", "the", "a", "is", "to", "ofthe", "it's", "`x`", "th enext"};
        QStringList lines;
        for (int round = 0; round < 3; ++round) {
            for (const QString &line : planted.wrong) {
                QStringList words = line.split(' ');
                for (int count = words.size() > 1 ? 2 : 0; count > 0; --count)
                    words.insert(1 + random.bounded(words.size()), intruders[random.bounded(intruders.size())]);
                lines << words.join(' ');
            }
        }
        const TestRepository repository({{"a.c", lines.join('\n').toUtf8()}});
        QList<QJsonObject> all = repository.findings({"--confidence", "possible"});
        QCOMPARE_GT(all.size(), planted.wrong.size());
        std::pair<int, qsizetype> end;
        for (const QJsonObject &finding : all) {
            const std::pair<int, qsizetype> begin(finding["line"].toInt(), finding["column"].toInt() - 1);
            const QString typo = finding["typo"].toString();
            QCOMPARE(lines[begin.first - 1].mid(begin.second, typo.size()), typo);
            QVERIFY2(begin >= end, qPrintable(lines[begin.first - 1]));
            end = {begin.first, begin.second + typo.size()};
        }
        all.removeIf([](const QJsonObject &finding) { return finding["confidence"] == "possible"; });
        QCOMPARE(repository.findings(), all);
    }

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
        addFile("plain word in backticks", "a.rs",
                "/// If `timeouts` is zero, there is no timeout.\npub fn wait(timeout: u64) {}\n", "timeouts>timeout");
        addFile(
            "backticks beside its description", "a.h",
            "/** Splits it into `num_part` pieces.\n * \\param num_parts how many\n */\nvoid split(int num_parts);\n",
            "num_part>num_parts");
        addFile("inside a macro's call", "a.rs",
                "cfg_net! {\n    /// Reads at most `limit_bytes` of it.\n    pub fn take(limit: u64) {}\n}\n",
                "limit_bytes>limit");
        addFile("member of the type", "a.rs",
                "/// Its `poll_ready_now` is called first.\npub trait Sink {\n    fn poll_ready(&self);\n}\n",
                "poll_ready_now>poll_ready");
        addFile("another library's style", "a.rs",
                "/// It is passed as `nInBufferSize`.\npub fn set(in_buffer_size: u32) {}\n", "");
        addFile("reference", "a.c",
                "// The flag stays until ring_clear_error() is called.\nint flag;\nvoid ring_clear_errors(void) {}\n",
                "ring_clear_error>ring_clear_errors");
        addFile("reference in another order", "a.py",
                "CONFIG_OOM_REPLICA = 1\n# The default is OOM_CONFIG_REPLICA here.\nlevel = 1\n",
                "OOM_CONFIG_REPLICA>CONFIG_OOM_REPLICA");
        addFile("reference without a word", "A.java",
                "class A {\nint defaultRootKeyId;\nvoid f() {\n// Removing defaultKeyId is an error.\nf();\n}\n}\n",
                "defaultKeyId>defaultRootKeyId");
        addFile("reference with two near names", "a.c",
                "// It is like max_key_size for values.\nint max_short_key_size, max_long_key_size;\n", "");
        addFile(
            "reference to an old name", "a.c",
            "// This was ring_clear_error, and is now ring_clear_errors.\nint flag;\nvoid ring_clear_errors(void) {}\n",
            "");
        addFile("go variable", "a.go",
                "package a\n\nvar (\n\t// ErrItemNotFound is returned for a wrong id.\n\tErrEntryNotFound = f()\n)\n",
                "ErrItemNotFound>ErrEntryNotFound");
        addFile(
            "go pasted constant", "a.go",
            "package a\n\nconst (\n\t// ZipRequired is a bit.\n\tZipRequired Bit = 1\n\n\t// ZipRequired is the next.\n\tZipOptional Bit = 2\n)\n",
            "ZipRequired>ZipOptional");
        addFile("go constructor", "a.go",
                "package a\n\n// ringBuffer creates one.\nfunc newRingBuffer() *ringBuffer { return nil }\n",
                "ringBuffer>newRingBuffer");
        addFile("no name", "A.java", "class A {\n/** @param the value to set */\nvoid set(int value) {}\n}\n", "");
    }
    void findsStaleNames() { verifyFile({"--kind", "stale-name"}); }

    void leavesAReferenceToAnotherFilesName()
    {
        const TestRepository repository(
            {{"a.c", "// It stays until ring_clear_error() is called.\nint flag;\nvoid ring_clear_errors(void) {}\n"}});
        QCOMPARE(editsIn(repository), "ring_clear_error>ring_clear_errors");
        repository.write("b.c", "void ring_clear_error(void) {}\n");
        repository.git({"add", "b.c"});
        QCOMPARE(editsIn(repository), "");
    }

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
