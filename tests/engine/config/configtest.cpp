#include "engine/config/writer.h"
#include "engine/error.h"
#include "engine/scan/scanner.h"
#include "support/testrepository.h"

using namespace stet;

namespace {

using Files = TestRepository::Files;

const QByteArray notes = "We recieve the parcel here.\nThey are seperate things now.\n";

QString typosIn(const TestRepository &repository)
{
    QStringList typos;
    for (const Finding &finding : Scanner(repository.root(), {}).scan().findings) {
        if (finding.place.path() == "docs/notes.md")
            typos << toQString(finding.typo);
    }
    typos.sort();
    return typos.join(' ');
}

QString errorOf(const TestRepository &repository)
try {
    return "no error, but: " + typosIn(repository);
} catch (const Error &error) {
    return error.message();
}

} // namespace

class ConfigTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() { isolateFromUser(); }

    void honoursFiles_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("left");
        const auto row
            = [](const char *name, const char *path, const QByteArray &text, const char *left,
                 const QByteArray &list = {}) { QTest::newRow(name) << Files{{path, text}, {"list", list}} << left; };
        const QByteArray word = "default.extend-words]\nrecieve = 'recieve'\n";
        row("nothing", "other.toml", "", "recieve seperate");
        for (const char *path : {"typos.toml", "_typos.toml", ".typos.toml", "docs/typos.toml"})
            row(path, path, '[' + word, "seperate");
        row("another folder", "src/typos.toml", '[' + word, "recieve seperate");
        row("workspace", "Cargo.toml", "[workspace.metadata.typos." + word, "seperate");
        row("package", "Cargo.toml", "[package.metadata.typos." + word, "seperate");
        row("tool.typos", "pyproject.toml", "[tool.typos." + word, "seperate");
        const auto typos = [&](const QByteArray &text, const char *left) { row(text, "typos.toml", text, left); };
        typos("files.extend-exclude = ['docs/']", "");
        typos("files.extend-exclude = ['*.md', '!notes.md']", "recieve seperate");
        typos("default.extend-identifiers.recieve = 'recieve'", "seperate");
        typos("default.extend-words.parcel = 'packet'", "parcel recieve seperate");
        typos("default.extend-words.parcel = ''", "parcel recieve seperate");
        typos("default.extend-identifiers.parcel = 'packet'", "parcel recieve seperate");
        typos("default.extend-ignore-re = ['(?Rm)^.*here\\.$']", "seperate");
        typos("default.extend-ignore-words-re = ['^rec']", "seperate");
        typos("default.extend-ignore-identifiers-re = ['^sep']", "recieve");
        typos("default.check-file = false", "");
        typos("default.check-file = false\ntype.md.check-file = true", "recieve seperate");
        typos("type.md.extend-words.recieve = 'recieve'", "seperate");
        typos("type.py.extend-words.recieve = 'recieve'", "recieve seperate");
        typos("[type.mine]\nextend-glob = ['notes.*']\ncheck-file = false", "");

        row("setup.cfg", "setup.cfg", "[codespell]\nignore-words-list = a,\n  recieve\n", "seperate");
        row("tool.codespell", "pyproject.toml", "[tool.codespell]\nignore-words-list = ['recieve']\n", "seperate");
        const auto codespell = [&](const QByteArray &text, const char *left, const QByteArray &list = {}) {
            row(text, ".codespellrc", "[codespell]\n" + text + '\n', left, list);
        };
        codespell("skip = *.md", "");
        codespell("skip = x,./docs", "");
        codespell("ignore-words-list = Recieve", "recieve seperate");
        codespell("ignore-words-list = \"recieve,seperate\"", "");
        codespell("ignore-words = list", "seperate", "recieve\r\n");
        row("old Mac line ends", ".codespellrc", "[codespell]\rignore-words = list\r", "", "recieve\rseperate\r");
        codespell("ignore-regex = We \\w+", "seperate");
        codespell("ignore-multiline-regex = here.*things", "recieve");
        codespell("exclude-file = list", "seperate", "We recieve the parcel here.\n");
        codespell("dictionary = -,list", "parcel recieve seperate", "parcel->packet\n");
        QTest::newRow("later file wins") << Files{{"setup.cfg", "[codespell]\nignore-words-list = seperate\n"},
                                                  {".codespellrc", "[codespell]\nignore-words-list = recieve\n"}}
                                         << "seperate";

        for (const char *path : {"cspell.json", ".cspell.json", "cSpell.json", "cspell.jsonc", "cspell.config.json"})
            row(path, path, "{ /* ours */\n\"words\": [\"Recieve\",],\n}", "seperate");
        row("package.json", "package.json", "{\"cspell\": {\"words\": [\"recieve\"]}}", "seperate");
        row("a program", "cspell.config.js", "module.exports = {words: ['recieve']}", "recieve seperate");
        const auto cspell = [&](const QByteArray &text, const char *left, const QByteArray &list = {}) {
            row(text, "cspell.yaml", text, left, list);
        };
        cspell("ignoreWords:\n  - recieve\n", "seperate");
        cspell("flagWords: [parcel->packet]", "parcel recieve seperate");
        cspell("ignorePaths: ['docs/**']", "");
        cspell("ignoreRegExpList: ['/WE \\w+/gi']", "seperate");
        cspell("dictionaryDefinitions: [{name: ours, path: ./list}]", "seperate", "recieve\n");
        cspell("overrides: [{filename: '**/*.md', words: [recieve]}]", "seperate");

        QTest::newRow("import") << Files{
            {"cspell.yaml", "import: [./lists/more.json, '@cspell/dict-de/cspell-ext.json']"},
            {"lists/more.json", R"({"import": "../cspell.yaml", "dictionaryDefinitions": [{"path": "./ours"}]})"},
            {"lists/ours",
             "recieve\n"}} << "seperate";

        row("exclude", ".stet.toml", "exclude = ['/docs']", "");
        row("corrections", ".stet.toml", "[corrections]\nparcel = 'packet'", "parcel recieve seperate");
        row("word list", ".stet-words.txt", "# ours\n\n Recieve \n", "seperate");
    }

    void honoursFiles()
    {
        QFETCH(Files, files);
        files.emplace_back("docs/notes.md", notes);
        const TestRepository repository(files);
        QTEST(typosIn(repository), "left");
        repository.write(files[0].first, "\xef\xbb\xbf" + files[0].second.replace("\n", "\r\n"));
        QTEST(typosIn(repository), "left");
    }

    void honoursComments_data()
    {
        QTest::addColumn<QString>("left");
        // The name is the comment at the end of the first of the two lines.
        for (const char *comment : {"stet:ignore", "codespell:ignore", "codespell:ignore a,recieve",
                                    "cspell:disable-line", "spell-checker: disable-line", "cSpell:words recieve"})
            QTest::newRow(comment) << "seperate";
        for (const char *comment : {"spellchecker:disable", "cspell:ignore a seperate", "cspell:disable-next-line",
                                    "codespell:ignore-next-line", "stet:ignore-next-line"})
            QTest::newRow(comment) << "recieve";
        for (const char *comment : {"codespell:ignore other", "cspell:disable cspell:enable"})
            QTest::newRow(comment) << "recieve seperate";
    }

    void honoursComments()
    {
        const QByteArray comment = " <!-- " + QByteArray(QTest::currentDataTag()) + " -->";
        QTEST(typosIn(TestRepository({{"docs/notes.md", QByteArray(notes).insert(notes.indexOf('\n'), comment)}})),
              "left");
    }

    void namesWhatIsBroken_data()
    {
        QTest::addColumn<QByteArray>("text");
        // The name is how the message begins.
        const auto row = [](const char *start, const QByteArray &text) { QTest::newRow(start) << text; };
        row("typos.toml:2: ", "[default]\nx = = 1\n");
        row("_typos.toml:3: the pattern is malformed", "[default]\nextend-ignore-re = [\n'(',\n]\n");
        row(".typos.toml:1: the pattern backtracks", "default.extend-ignore-re = ['(.*.*)*(.*.*)*\\d\\d']\n");
        row(".codespellrc:2: ", "[codespell]\nno value\n");
        row("cspell.json:2: ", "{\n\"words\" []\n}\n");
        row("cspell.yaml:2: expected a list", "version: 1\nwords: one\n");
        row(".stet.toml:1: expected a list", "exclude = 'docs'\n");
    }

    void namesWhatIsBroken()
    {
        QFETCH(QByteArray, text);
        const QString start = QTest::currentDataTag();
        const QString message
            = errorOf(TestRepository({{start.section(':', 0, 0).toStdString(), text}, {"docs/notes.md", notes}}));
        QVERIFY2(message.startsWith(start), qPrintable(message));
    }

    void readsOwnSettings()
    {
        const TestRepository repository(
            {{".stet.toml", "message = 'docs: {subject}'\ncheck = 'make test'\ninclude = ['vendor/']\nnew = 1\n"}});
        const Config config = Config::load(repository.root().toStdString(), {});
        QCOMPARE(config.messageTemplate, "docs: {subject}");
        QCOMPARE(config.checkCommand, (QStringList{"make", "test"}));
        QVERIFY(config.included.matches("vendor/a.c"));
        QVERIFY(config.notices.value(0).startsWith(".stet.toml:4: "));
    }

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
};

QTEST_GUILESS_MAIN(ConfigTest)
#include "configtest.moc"
