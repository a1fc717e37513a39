#include "engine/config/writer.h"
#include "support/testrepository.h"

using namespace stet;

class WriterTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolateFromUser(); }

    void addsWord_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("marked");
        // What stands between the bars is what has to be added.
        const auto row = [](const char *name, const QString &path, const QByteArray &marked) {
            QTest::newRow(name) << path << marked;
        };
        row("typos table", "typos.toml", "# ours\r\n[default.extend-words] # why\r\n|foo = \"foo\"\r\n|a = 'a'\r\n");
        row("typos inline", "typos.toml", "[default]\nextend-words = {| foo = \"foo\",| a = 'a' }\n");
        row("typos dotted", "typos.toml", "[default]\n|extend-words.foo = \"foo\"\n|extend-words.a = 'a'\n");
        row("typos new", "pyproject.toml", "[tool.typos]\n|\n[tool.typos.default.extend-words]\nfoo = \"foo\"\n|");
        row("codespell", ".codespellrc", "[codespell]\n# why\nignore-words-list = |foo,|a,b\n");
        row("codespell below", ".codespellrc", "[codespell]\nignore-words-list =| foo,|\n  a,\n  b\n");
        row("codespell new", "setup.cfg", "[codespell]\n|ignore-words-list = foo\n|skip = a\n");
        row("codespell string", "pyproject.toml", "[tool.codespell]\nignore-words-list = '|foo,|a'\n");
        row("codespell empty", "pyproject.toml", "[tool.codespell]\nignore-words-list = '|foo|'\n");
        row("codespell list", "pyproject.toml", "[tool.codespell]\nignore-words-list = [\n|  \"foo\",\n|  'a',\n]\n");
        row("codespell table", "pyproject.toml", "[tool.codespell]\n|ignore-words-list = \"foo\"\n|skip = 'a'\n");
        row("codespell dotted", "pyproject.toml",
            "[tool]\n|codespell.ignore-words-list = \"foo\"\n|codespell.skip = 'a'\n");
        row("codespell inline", "pyproject.toml",
            "[tool]\ncodespell = {| ignore-words-list = \"foo\",| skip = 'a' }\n");
        row("typos under dotted", "pyproject.toml",
            "[tool]\ntypos.default.check-file = true\n|\n[tool.typos.default.extend-words]\nfoo = \"foo\"\n|");
        row("json", "cspell.json", "{ /* ours */\n\t\"words\": [\n|\t\t\"foo\",\n|\t\t\"a\"\n\t]\n}\n");
        row("json line", "cspell.json", "{\"words\": [|\"foo\", |\"passwords\"], \"x\": []}\n");
        row("json new", "cspell.json", "{|\n  \"words\": [\"foo\"],|\n  \"version\": \"0.2\"\n}\n");
        row("yaml", "cspell.yaml", "words:\n  # why\n|  - foo\n|  - a\n");
        row("yaml new", "cspell.yaml", "version: 1\n|words:\n  - foo\n|");
    }

    void addsWord()
    {
        QFETCH(QString, path);
        QFETCH(QByteArray, marked);
        const QByteArrayList parts = marked.split('|');
        const TestRepository repository({{path.toStdString(), parts[0] + parts[2]}});
        const std::string root = repository.root().toStdString();
        const Config::WordList list = Config::load(root, {}).projectList.value_or(Config::WordList());
        const FileAddition addition = FileAddition::prepare(
            root, list.path, [&](std::string_view text) { return withWordAdded(list, text, "foo"); });
        addition.apply(root);
        QCOMPARE(repository.read(list.path), parts.join());
        QVERIFY(Config::load(root, {}).rulesFor("a.md").allows("foo", "foo"));
        addition.revert(root);
        QCOMPARE(repository.read(list.path), parts[0] + parts[2]);
    }

    void excludesPath()
    {
        QCOMPARE(withPathExcluded("", "a"), "exclude = [\"/a\"]\n");
        QCOMPARE(withPathExcluded("exclude = ['b'] # exclude\n", "a"), "exclude = [\"/a\", 'b'] # exclude\n");
    }

    void refusesAFileThatHasLostItsSection()
    {
        using enum Config::WordList::Format;
        QVERIFY_THROWS_EXCEPTION(Error, withWordAdded({"setup.cfg", Codespell}, "[flake8]\n", "abc"));
        QVERIFY_THROWS_EXCEPTION(Error, withWordAdded({"pyproject.toml", Codespell}, "[project]\n", "abc"));
        QVERIFY_THROWS_EXCEPTION(Error, withWordAdded({"package.json", Cspell}, "{}\n", "abc"));
    }
};

STET_TEST(WriterTest)
#include "engine/base/error.h"
#include "writertest.moc"
