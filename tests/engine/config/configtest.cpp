#include "engine/base/error.h"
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
        typos("[type.mine]\nextend-glob = ['notes.md']\ncheck-file = false", "");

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
        cspell("dictionaryDefinitions: [{name: ours, path: ./list}]", "recieve seperate", "recieve\n");
        cspell("dictionaries: [ours]\ndictionaryDefinitions: [{name: ours, path: ./list}]", "seperate", "recieve\n");
        cspell("overrides: [{filename: '**/*.md', words: [recieve]}]", "seperate");

        QTest::newRow("import") << Files{{"cspell.yaml",
                                          "import: [./lists/more.json, '@cspell/dict-de/cspell-ext.json']"},
                                         {"lists/more.json", R"({"import": "../cspell.yaml", "dictionaries": ["ours"],
                                    "dictionaryDefinitions": [{"name": "ours", "path": "./ours"}]})"},
                                         {"lists/ours", "recieve\n"}}
                                << "seperate";

        row("exclude", ".stet.toml", "exclude = ['/docs']", "");
        row("corrections", ".stet.toml", "[corrections]\nparcel = 'packet'", "parcel recieve seperate");
        row("banned word", ".stet.toml", "corrections.parcel = ''", "parcel recieve seperate");
        row("word list", ".stet-words.txt", "# ours\n\n Recieve \n", "seperate");
        for (const char *line :
             {"recieve, seperate", "Recieve;seperate;", "recieve\tseperate", "\"recieve\" 'seperate'"})
            row(line, ".stet-words.txt", line, "");
        row("private list", ".git/stet/words.txt", "recieve,other # seperate\n", "seperate");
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

    void readsAsThePeerDoes_data()
    {
        QTest::addColumn<Files>("files");
        QTest::addColumn<QString>("left");
        const auto row = [](const char *path, const QByteArray &text, const char *left, Files others = {}) {
            others.emplace_back(path, text);
            QTest::newRow(path + (": " + text)) << others << left;
        };
        const char *both = "recieve seperate";
        const auto typos = [&](const QByteArray &text, const char *left) { row("typos.toml", text, left); };
        typos("[default]\nextend-words = {\n  recieve = 'recieve',\n}", "seperate");
        typos("files.extend-exclude = ['*.md', '!docs']", "");
        typos("files.extend-exclude = ['docs', '!notes.md']", "");
        typos("type.txt.check-file = false", both);
        typos("default.extend-words.recieve = 'recieve'\ntype.md.extend-words.recieve = 'receive'", both);
        typos("[type.mine]\nextend-glob = ['notes.*']\ncheck-file = false", both);
        typos("default.from-a-later-version = true", "recieve! seperate!");
        row("typos.toml", "[default]", "", {{".ignore", "docs/"}});
        row("typos.toml", "files.ignore-dot = false", both, {{".ignore", "docs/"}});
        row(".github/typos.toml", "default.extend-words.recieve = 'recieve'", "seperate");

        row(".codespellrc", "[codespell]\nskip = **/docs/*", "");
        row(".codespellrc", "[codespell]\n  skip = other\n  ignore-words-list = recieve", "seperate");
        row(".codespell/.codespellrc", "[codespell]\nignore-words = ./.codespell/list", "seperate",
            {{".codespell/list", "recieve"}});
        const auto hook = [&](const QByteArray &settings, const char *left, const Files &others = {}) {
            row(".pre-commit-config.yaml", "repos: [{repo: x, hooks: [{" + settings + "}]}]", left, others);
        };
        hook("id: codespell, args: [-L, 'recieve,other']", "seperate");
        hook("id: codespell, args: ['--skip=*.md']", "");
        hook("id: codespell, args: [--config, tools/a.cfg]", "seperate",
             {{"tools/a.cfg", "[codespell]\nignore-words-list = recieve"}});
        hook("id: typos, exclude: '(?x) ^docs/ | other'", "");
        hook("id: black, exclude: ^docs/", both);
        hook("id: codespell, files: '^(?!docs/)'", "");
        hook("id: codespell, files: notes", both);
        hook("id: cspell, types: [python]", "");
        hook("id: cspell, types: [text, markdown]", both);
        hook("id: typos, types_or: [python, rust]", "");
        hook("id: typos, types_or: [python, markdown]", both);
        hook("id: typos, files: ^src/, pass_filenames: false", both);
        hook("id: codespell, args: [src/, README.md], pass_filenames: FALSE", "");
        hook("id: typos, args: [--format, brief, ./docs], pass_filenames: false", both);
        hook("id: typos, args: [--format, brief], pass_filenames: false", both);
        hook("id: cspell, args: [lint, '**/*.md'], pass_filenames: false", both);
        hook("id: cspell, args: [lint, '**/*.py'], pass_filenames: false", "");
        hook("id: codespell, args: [src]", both);
        hook("id: typos, files: ^src/}, {id: codespell, files: ^docs/", both);
        hook("id: typos, files: ^src/}, {id: stet", both);
        hook("id: black, files: ^src/", both);
        row(".pre-commit-config.yaml", "files: ^src/\nrepos: [{repo: x, hooks: [{id: typos, files: md}]}]", "");
        hook("id: codespell, args: [-wL, recieve]", "seperate");
        hook("id: codespell, args: [--ignore-words-l=recieve, --count]", "seperate");
        hook("id: mine, entry: .venv/bin/codespell -q3 -Lrecieve", "seperate");
        hook("id: typos, args: [--no-check-files, --exclude, other]", "");
        hook("id: typos, args: [--no-check-filenames]", "",
             {{"seperate_part.txt", "Text.\n"}, {"typos.toml", "type.md.check-file = false"}});
        hook("id: cspell, args: [--no-progress, -e, 'other docs']", "");
        hook("id: cspell, args: [--dictionary, a]", "seperate",
             {{"cspell.yaml", "dictionaryDefinitions: [{name: a, words: [recieve]}]"}});
        hook("id: cspell, args: [--disable-dictionary, a]", both,
             {{"cspell.yaml", "dictionaries: [a]\ndictionaryDefinitions: [{name: a, words: [recieve]}]"}});
        hook("id: cspell, args: [--locale, de]", "seperate",
             {{"cspell.yaml", "languageSettings: [{locale: de, words: [recieve]}]"}});

        row("pyproject.toml", "[tool]\ncodespell.ignore-words-list = 'recieve'", "seperate");
        row("pyproject.toml", "[ tool . 'codespell' ]\nskip = 'docs'", "");
        row("pyproject.toml", "tool = {typos = {files.extend-exclude = ['docs']}}", "");
        row("Cargo.toml", "[package.metadata]\ntypos.default.extend-words.recieve = 'recieve'", "seperate");
        row("pyproject.toml", "[project]\ndependencies = ['codespell', 'typos']", both);
        row("cspell.yaml", "dictionaries: [a]\ndictionaryDefinitions: [{name: a, path: ./list, type: C}]", "",
            {{"list", "recieve, seperate\n"}});

        for (const char *path : {".config/cspell.json", ".vscode/cSpell.json"})
            row(path, R"({"ignorePaths": ["docs/notes.md"]})", "");
        const auto cspell = [&](const QByteArray &text, const char *left) { row("cspell.yaml", text, left); };
        cspell("globRoot: docs\nignorePaths: [/notes.md]", "");
        cspell("ignorePaths: ['**/*.@(md|rst)']", "");
        cspell("languageSettings: [{languageId: markdown, words: [recieve]}, {languageId: c, words: [seperate]}]",
               "seperate");
        cspell("enabled: false\noverrides: [{filename: 'docs/**', enabled: true}]", both);
        cspell("overrides: [{filename: 'docs/**', enabled: true}, {filename: '**/*.md', enabled: false}]", "");
        cspell(
            "dictionaryDefinitions: [{name: a, words: [recieve]}]\noverrides: [{filename: '*.md', dictionaries: [a]}]",
            "seperate");
        cspell("includeRegExpList: ['/They.*/g']", "seperate");
        cspell("patterns: [{name: a, pattern: /We.*/g}, {name: b, pattern: [a]}]\nignoreRegExpList: [b]", "seperate");
        row("cspell.yaml", "import: tools/a.yaml", "", {{"tools/a.yaml", "globRoot: ..\nignorePaths: [docs]"}});
        cspell("import: ../outside.json", "recieve! seperate!");
    }

    /// A mark stands after each finding that is warned of a rule, and then there is one notice.
    void readsAsThePeerDoes()
    {
        QFETCH(Files, files);
        QFETCH(const QString, left);
        files.emplace_back("docs/notes.md", notes);
        const TestRepository repository(files);
        const ScanResult scan = Scanner(repository.root(), {}).scan();
        QStringList typos;
        for (const Finding &finding : scan.findings)
            typos << toQString(finding.typo) + (finding.warning.id() == Coverage::warningId ? "!" : "");
        QCOMPARE(typos.join(' '), left);
        QCOMPARE(scan.config->notices.size(), int(left.contains('!')));
    }

    void namesALineThatAllowsNothing_data()
    {
        QTest::addColumn<Files>("files");
        // The name is how the notice begins.
        const auto row = [](const char *start, const Files &files) { QTest::newRow(start) << files; };
        const QByteArray list = "# Ours, all of them.\r\n\r\nrecieve, seperate\r\n";
        row(".stet-words.txt:2: “recieve->receive”", {{".stet-words.txt", "other\nrecieve->receive\n"}});
        row("list:3: codespell takes", {{".codespellrc", "[codespell]\nignore-words = list\n"}, {"list", list}});
        row("list:3: cspell takes",
            {{"cspell.yaml", "dictionaries: [a]\ndictionaryDefinitions: [{name: a, path: ./list}]"}, {"list", list}});
        row("cspell.yaml:2: cspell takes", {{"cspell.yaml", "words:\n  - recieve, seperate\n"}});
    }

    void namesALineThatAllowsNothing()
    {
        QFETCH(Files, files);
        files.emplace_back("docs/notes.md", notes);
        const ProgramResult scan = TestRepository(files).stet({"scan"});
        QCOMPARE(scan.output.count('\n'), 2);
        QVERIFY2(scan.errors.startsWith(QByteArray("stet: ") + QTest::currentDataTag()), scan.errors);
        QCOMPARE(scan.errors.count('\n'), 1);
    }

    void allowsCompoundsWhereCspellDoes_data()
    {
        QTest::addColumn<QByteArray>("settings");
        QTest::addColumn<QByteArray>("comment");
        QTest::addColumn<QString>("left");
        const auto row = [](const QByteArray &settings, const QByteArray &comment, const char *left) {
            QTest::newRow(settings + ' ' + comment) << settings << comment << left;
        };
        const char *all = "begining recieve usefull";
        row("allowCompoundWords: false", "", all);
        row("allowCompoundWords: true", "", "recieve");
        row("allowCompoundWords: true\nflagWords: [usefull]", "", "recieve usefull");
        row("allowCompoundWords: true\noverrides: [{filename: 'docs/**', allowCompoundWords: false}]", "", all);
        row("languageSettings: [{languageId: markdown, allowCompoundWords: true}]", "", "recieve");
        row("languageSettings: [{languageId: c, allowCompoundWords: true}]", "", all);
        row("words: []", "cspell:enableCompoundWords", "recieve");
        row("allowCompoundWords: true", "cspell:disableCompoundWords", all);
    }

    void allowsCompoundsWhereCspellDoes()
    {
        QFETCH(const QByteArray, settings);
        QFETCH(const QByteArray, comment);
        const QByteArray text = "In the begining, we recieve a usefull parcel.\n\n<!-- " + comment + " -->\n";
        QTEST(typosIn(TestRepository({{"cspell.yaml", settings}, {"docs/notes.md", text}})), "left");
    }

    void keepsDialects_data()
    {
        QTest::addColumn<Dialect>("dialect");
        QTest::addColumn<QByteArray>("marked");
        // The name is the pattern. What it matches stands between bars.
        const auto row = [](Dialect dialect, const char *pattern, const QByteArray &marked) {
            QTest::newRow(pattern) << dialect << marked;
        };
        row(Dialect::Rust, R"(\u{25B6}\w+)", "a |▶Zoë| b");
        row(Dialect::Rust, "[A-Z&&[^C]]+", "C|AB|C");
        row(Dialect::Rust, R"(\<one\>)", "ones |one| done");
        row(Dialect::Rust, "(?Rm)^b$", "a\n|b|\nbb");
        row(Dialect::Rust, R"(<(.|\n)*?>)", "a|<" + QByteArray("a line\n").repeated(300'000) + ">|>");
        row(Dialect::Python, R"(\u25b6\w+\Z)", "▶a |▶Zoë|");
        row(Dialect::Python, "[[a]+", "b|[a|]");
        row(Dialect::JavaScript, R"([\w-.]+)", "|a-b.c| é");
        row(Dialect::JavaScript, "a[^]b", "|a\nb|");
        row(Dialect::JavaScript, R"(\A\w)", "b |Ab|");
    }

    void keepsDialects()
    {
        QFETCH(const Dialect, dialect);
        QFETCH(const QByteArray, marked);
        const QByteArrayList parts = marked.split('|');
        const Pattern::Matches matches
            = Pattern(QTest::currentDataTag(), dialect, {}).matchesIn(parts.join().toStdString());
        QCOMPARE(matches.unknownFrom, npos);
        QCOMPARE(matches.ranges.size(), 1U);
        QCOMPARE(matches.ranges[0].begin, std::size_t(parts[0].size()));
        QCOMPARE(matches.ranges[0].size(), std::size_t(parts[1].size()));
    }

    void warnsWhereAPatternCannotBeApplied()
    {
        for (const auto &[path, text] : Files{{"typos.toml", R"(default.extend-ignore-re = ['We (\w*\s*)+[!?]'])"},
                                              {"cspell.yaml", "ignoreRegExpList: ['/(?<=We.*)\\w+/g']"}}) {
            const TestRepository repository(
                {{path, text}, {"a.md", "We recieve the parcel at the door, now!\n" + notes}});
            const ProgramResult scan = repository.stet({"scan", "--format", "json"});
            QCOMPARE(objectsIn(scan.output).value(2)["warning_kind"], "unapplied-rule");
            QVERIFY2(scan.errors.startsWith("stet: " + QByteArray::fromStdString(path) + ":1: "), scan.errors);
            QCOMPARE(scan.errors.count('\n'), 1);
        }
    }

    void fixesNoEntryThatHasARemark()
    {
        const TestRepository repository({{".codespellrc", "[codespell]\ndictionary = list\n"},
                                         {"list", "parcel->packet, unless it is post\n"},
                                         {"a.md", "We recieve the parcel.\n"}});
        QCOMPARE(repository.findings().size(), 2);
        QCOMPARE(repository.stet({"fix"}).status, 0);
        QCOMPARE(repository.read("a.md"), "We receive the parcel.\n");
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
        for (const char *comment : {"cspell:ignore-word recieve", "LocalWords: recieve",
                                    "cspell:ignoreRegExp /We \\w+/", "cspell:includeRegExp /They.*/"})
            QTest::newRow(comment) << "seperate";
        QTest::newRow("spell:disable") << "recieve";

        QTest::newRow("cspell:forbid parcel") << "parcel recieve seperate";
        for (const char *comment : {"codespell:ignore other", "cspell:disable cspell:enable"})
            QTest::newRow(comment) << "recieve seperate";
    }

    void honoursComments()
    {
        const QByteArray comment = " <!-- " + QByteArray(QTest::currentDataTag()) + " -->";
        QTEST(typosIn(TestRepository({{"docs/notes.md", QByteArray(notes).insert(notes.indexOf('\n'), comment)}})),
              "left");
    }

    void reachesPastABlankLine()
    {
        QCOMPARE(typosIn(TestRepository({{"docs/notes.md", "<!-- cspell:disable-next-line -->\n\n" + notes}})),
                 "seperate");
    }

    void takesNoDotsInTomlStringsOrCommentsForKeys_data()
    {
        QTest::addColumn<QByteArray>("text");
        const QByteArray dots = QByteArray("a.b|").repeated(150);
        QTest::newRow("a string") << QByteArray("x = \"\\\"" + dots + "\"\n");
        QTest::newRow("a literal string") << QByteArray("x = ['\\', '" + dots + "']\n");
        QTest::newRow("a multi-line string") << QByteArray("x = \"\"\"\\\n\"\"\n" + dots + "\n\"\"\"\"\n");
        QTest::newRow("a multi-line literal string") << QByteArray("x = '''\r\n" + dots + "\r\n''''\r\n");
        QTest::newRow("a comment") << QByteArray("x = 1.5#" + dots + "'''\n");
    }

    void takesNoDotsInTomlStringsOrCommentsForKeys()
    {
        QFETCH(QByteArray, text);
        const QByteArray settings = "default.extend-words.recieve = 'recieve'\n" + text;
        QCOMPARE(typosIn(TestRepository({{"typos.toml", settings}, {"docs/notes.md", notes}})), "seperate");

        const QByteArray deepKey = "a" + QByteArray(".a").repeated(200'000) + " = 1\n";
        QCOMPARE(errorOf(TestRepository({{"typos.toml", settings + deepKey}})),
                 QString("typos.toml:%1: the values are nested too deeply").arg(settings.count('\n') + 1));
    }

    void namesWhatIsBroken_data()
    {
        QTest::addColumn<QByteArray>("text");
        // The name is how the message begins.
        const auto row = [](const char *start, const QByteArray &text) { QTest::newRow(start) << text; };
        row("typos.toml:2: ", "[default]\nx = = 1\n");
        row("typos.toml:1: ", "[[[\n");
        row(".stet.toml:2: ", "\n[.a]\n");
        row(".stet.toml:3: ", "\n\nexclude = [}\n");
        row(".typos.toml:2: ", "[default]\nx = 2020-01-01Tx\n");
        row("typos.toml:2: the values are nested", "\na" + QByteArray(".a").repeated(200'000) + " = 1\n");
        row("typos.toml:1: the values are nested", "[a" + QByteArray(" . 'é' . \"b.c\"").repeated(100'000) + "]\n");
        row(".stet.toml:1: the values are nested",
            ("a" + QByteArray(".a").repeated(90) + " = {").repeated(250) + QByteArray(250, '}'));
        row("_typos.toml:3: the pattern is malformed", "[default]\nextend-ignore-re = [\n'(',\n]\n");
        row(".typos.toml:1: the pattern is malformed", "default.extend-ignore-re = ['(?<=a)b']\n");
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

    void readsLocaleAndPhrases()
    {
        const TestRepository repository(
            {{".stet.toml", "formatter = ['black', '-q']\n[corrections]\n'Can  not' = 'cannot'\n"},
             {"typos.toml", "default.locale = 'en-us'\ntype.md.locale = 'en-gb'\n"}});
        const Config config = Config::load(repository.root().toStdString(), {});
        QCOMPARE(config.formatterCommand, (QStringList{"black", "-q"}));
        QVERIFY(config.rulesFor("a.c").correctionOf("can not", "can not").words);
        QCOMPARE(config.rulesFor("a.c").locale(), Locale::American);
        QCOMPARE(config.rulesFor("a.md").locale(), Locale::British);
    }
};

STET_TEST(ConfigTest)
#include "configtest.moc"
