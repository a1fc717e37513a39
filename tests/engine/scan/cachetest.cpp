#include "engine/base/system.h"
#include "support/fixtures.h"

#include <QDir>
#include <QProcess>

#include <random>

using namespace stet;

namespace {

const QStringList scanAll{"scan", "--format=json", "--confidence=possible"};

/// A repository whose files share words, names, messages and headings, so that an edit bears on others.
class ChangingRepository {
public:
    explicit ChangingRepository(unsigned seed) : m_random(seed)
    {
        for (int i = 0; i < 24; ++i)
            files.write(newPath(), newText());
        // Beside it, small changes are not worth writing the cache for.
        if (seed % 2 == 0)
            files.write("large.md", QByteArray("Then start the quorblator again, and wait.\n").repeated(20'000));
        files.write(".stet-words.txt", "frobnitz\n");
        files.commitAll();
        files.git({"branch", "other"});
    }

    QByteArray change()
    {
        const QList<QByteArray> tracked = files.git({"ls-files", "*[0-9].*"}).trimmed().split('\n');
        const std::string path = oneOf(tracked).toStdString();
        const QString name = QString::fromStdString(path);
        switch (m_random() % 13) {
        case 0:
            return editKeepingSizeAndTime(path);
        case 1:
            return git({"mv", name, QString::fromStdString(newPath())});
        case 2:
            return git({"add", "-A"});
        case 3:
            git({"commit", "-qam", "Edit"});
            return git({"switch", "-q", oneOf(QList<QByteArray>{"main", "other"})});
        case 4:
        case 9: {
            const auto [settings, text] = oneOf(m_settings);
            files.write(settings, text);
            return "configure " + QByteArray::fromStdString(settings) + ": " + text;
        }
        case 5:
            files.write(m_random() % 2 == 0 ? ".stet-words.txt" : ".git/stet/words.txt", oneOf(m_words) + '\n');
            return "list a word";
        case 6:
            return git({"rm", "-qf", name});
        case 7:
            files.write(newPath(), newText());
            return "add an untracked file";
        case 8:
            git({"checkout", "-q", "HEAD", "--", "."});
            return git({"gc", "-q", "--prune=now"});
        default:
            files.write(path, m_random() % 8 == 0 ? "// Code generated. DO NOT EDIT.\n" + newText() : newText());
            return "edit " + name.toUtf8();
        }
    }

    QStringList narrowing()
    {
        const QString path = oneOf(files.git({"ls-files"}).trimmed().split('\n'));
        return oneOf(QList<QStringList>{{"--staged"},
                                        {"--staged", "--new-only"},
                                        {path},
                                        {"--since", "other"},
                                        {"--kind", "misspelling"},
                                        {"--confidence", "likely"}});
    }

    TestRepository files;

private:
    template<typename T>
    T oneOf(const QList<T> &choices)
    {
        return choices[qsizetype(m_random() % std::size_t(choices.size()))];
    }

    QByteArray git(const QStringList &arguments) const
    {
        files.run("git", arguments);
        return "git " + arguments.join(' ').toUtf8();
    }

    std::string newPath()
    {
        const QList<QByteArray> forms{"src/%1.c",   "src/%1.py",   "tests/test_%1.py",
                                      "docs/%1.md", "vendor/%1.c", "src/lenght%1.h"};
        return QString(oneOf(forms)).arg(++m_pathCount).toStdString();
    }

    QByteArray newText()
    {
        const QList<QByteArray> forms{"// Then start the WORD again.\n",
                                      "# We recieve the the WORD, which will be send later.\n",
                                      "int WORD_count;\n",
                                      "static int f(void) { int WORD = 1; return WORD; }\n",
                                      "#define WORD_count 1\n",
                                      "#define NAME_OF(name) #name\n",
                                      "static void g(void) { int WORD = 1; puts(NAME_OF(WORD)); }\n",
                                      "class Base:\n    def _WORD(self):\n        return vars(self)\n",
                                      "class Part(Base):\n    def f(self):\n        self._WORD = 1\n",
                                      "raise Error(\"cannot open the WORD here\")\n",
                                      "assert \"open the WORD here\" in output\n",
                                      "\n# The WORD guide\n\n",
                                      "See [it](1.md#the-WORD-guide), and call\\nWORD_count now.\n"};
        QByteArray text;
        for (auto left = m_random() % 9; left > 0; --left)
            text += oneOf(forms).replace("WORD", oneOf(m_words));
        return m_random() % 6 == 0 ? text.replace("\n", "\r\n") : text;
    }

    QByteArray editKeepingSizeAndTime(const std::string &path) const
    {
        QFile file(files.pathOf(QString::fromStdString(path)));
        if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly | QIODevice::Unbuffered))
            return "nothing";
        const QDateTime modified = file.fileTime(QFile::FileModificationTime);
        const QByteArray text = file.readAll().replace("quorblator", "quorblaotr").replace("lenght", "length");
        file.seek(0);
        file.write(text);
        file.setFileTime(modified, QFile::FileModificationTime);
        return "edit in place " + QByteArray::fromStdString(path);
    }

    const QList<QByteArray> m_words{"quorblator", "quorblator", "quorblator", "quorblaotr", "lenght",
                                    "length",     "seperate",   "separate",   "colour",     "devide"};
    const QList<std::pair<std::string, QByteArray>> m_settings{
        {".stet.toml", ""},
        {".stet.toml", "exclude = [\"docs/\"]\n"},
        {".stet.toml", "include = [\"vendor/\"]\n"},
        {".stet.toml", "locale = \"en-US\"\n"},
        {".stet.toml", "[corrections]\nseparate = \"apart\"\n"},
        {"src/_typos.toml", "[default.extend-words]\nlenght = \"lenght\"\n"},
        {"src/_typos.toml", "[default]\nextend-ignore-re = [\"the \\\\w+ here\"]\n"},
        {".codespellrc", "[codespell]\nignore-words = allowed.txt\n"},
        {"allowed.txt", "seperate\n"},
        {"allowed.txt", "devide\n"},
        {".editorconfig", "[*]\nmax_line_length = 31\n"},
        {".gitattributes", "src/*.c linguist-generated\n"}};
    std::mt19937 m_random;
    int m_pathCount = 0;
};

QStringList filesOfCache(const TestRepository &repository)
{
    QStringList paths;
    for (const QFileInfo &file : QDir(repository.pathOf(".git/stet/cache")).entryInfoList(QDir::Files))
        paths << ".git/stet/cache/" + file.fileName();
    return paths;
}

QByteArray resultOf(const TestRepository &repository, const QStringList &arguments)
{
    const ProgramResult result = repository.stet(arguments);
    return QByteArray::number(result.status) + '\n' + result.errors + result.output;
}

} // namespace

/// STET_SEQUENCES=FIRST-LAST runs other seeds.
class CacheTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void changesNoOutput_data() { addSeeds("1-4"); }

    void changesNoOutput()
    {
        QFETCH(const unsigned, seed);
        ChangingRepository repository(seed);
        QByteArray story;
        for (int step = 0; step < 12; ++step) {
            for (const QStringList &arguments : {scanAll + repository.narrowing(), scanAll}) {
                const QByteArray fresh = resultOf(repository.files, arguments + QStringList{"--no-cache"});
                QVERIFY2(arguments != scanAll || fresh.startsWith("1\n"), fresh);
                QVERIFY2(resultOf(repository.files, arguments) == fresh, story + arguments.join(' ').toUtf8());
            }
            const QStringList rename{"fix", "--dry-run", "--rename", "lenght_count=length_count"};
            QVERIFY2(resultOf(repository.files, rename)
                         == resultOf(repository.files, rename + QStringList{"--no-cache"}),
                     story);
            story += repository.change() + '\n' + repository.change() + '\n';
        }
        QVERIFY(!filesOfCache(repository.files).isEmpty());
    }

    void aPathGetsWhatTheWholeScanHasForIt()
    {
        const ChangingRepository repository(1);
        const QList<QJsonObject> all = repository.files.findings();
        QSet<QString> paths;
        for (const QJsonObject &finding : all)
            paths << finding["path"].toString();
        QCOMPARE_GT(paths.size(), 5);
        for (const QString &path : std::as_const(paths)) {
            QList<QJsonObject> expected = all;
            expected.removeIf([&](const QJsonObject &finding) { return finding["path"] != path; });
            QCOMPARE(repository.files.findings({path}), expected);
        }
    }

    void servesARepositoryWithSettings()
    {
        const ChangingRepository changing(1);
        const TestRepository &repository = changing.files;
        repository.write(".stet.toml", "[corrections]\nseparate = \"apart\"\n");
        repository.write(".git/stet/words.txt", "devide\n");
        // A file that is too fresh is read by each scan, since its next edit might leave its times as they are.
        QTRY_VERIFY(settledStampOf(repository.pathOf(".stet.toml").toStdString()).value != 0);
        const auto stampsAfterScan = [&] {
            repository.stet(scanAll);
            QList<std::uint64_t> stamps;
            for (const QString &path : filesOfCache(repository))
                stamps << stampOf(repository.pathOf(path).toStdString());
            return stamps;
        };
        const QList<std::uint64_t> first = stampsAfterScan();
        QCOMPARE(first.size(), 2);
        QCOMPARE(stampsAfterScan(), first);
    }

    void isForItsOwnerAloneAlsoInASharedRepository()
    {
        const TestRepository repository({{"a.md", "We recieve it.\n"}});
        repository.git({"config", "core.sharedRepository", "all"});
        repository.write(".git/stet/cache/findings-8a8420a3aa7f9fa1", "of an earlier release");
        repository.stet(scanAll);
        QCOMPARE(repository.sh("stat -c %a .git/stet/cache/*"), "600\n600\n");
    }

    void isNotWrittenThroughALink()
    {
        const TestRepository repository({{"a.md", "We recieve it.\n"}});
        repository.sh("mkdir -p .git/stet ../public && ln -s ../../../public .git/stet/cache");
        QCOMPARE(repository.findings().size(), 1);
        QCOMPARE(repository.sh("ls ../public"), "");
    }

    void survivesDamageAnywhere_data() { addSeeds("1-1"); }

    void survivesDamageAnywhere()
    {
        QFETCH(const unsigned, seed);
        const ChangingRepository changing(1);
        const TestRepository &repository = changing.files;
        const QByteArray fresh = resultOf(repository, scanAll);
        std::mt19937 random(seed);
        for (const QString &path : filesOfCache(repository)) {
            const QByteArray intact = repository.read(path.toStdString());
            constexpr qsizetype parts = 5;
            for (qsizetype part = 0; part < parts; ++part) {
                QByteArray bytes = intact;
                const qsizetype size = bytes.size() / parts;
                for (int count = 0; count < 20; ++count)
                    bytes[part * size + qsizetype(random() % std::size_t(size))] = char(random());
                repository.write(path.toStdString(), bytes);
                QCOMPARE(resultOf(repository, scanAll), fresh);
            }
        }
    }

    void isDisposable()
    {
        const ChangingRepository changing(1);
        const TestRepository &repository = changing.files;
        const QByteArray fresh = resultOf(repository, scanAll + QStringList{"--no-cache"});
        QVERIFY(!QFile::exists(repository.pathOf(".git/stet/cache")));
        const std::array<QByteArray (*)(const QByteArray &), 4> damages{
            [](const QByteArray &bytes) { return bytes.first(bytes.size() / 2); },
            [](const QByteArray &bytes) { return QByteArray(bytes).replace(bytes.size() / 2, 4, "\xff\xff\xff\xff"); },
            [](const QByteArray &bytes) { return QByteArray(bytes).replace(0, 8, "version2"); },
            [](const QByteArray &) { return QByteArray(); }};
        for (const auto damage : damages) {
            QCOMPARE(resultOf(repository, scanAll), fresh);
            const QStringList paths = filesOfCache(repository);
            QCOMPARE(paths.size(), 2);
            for (const QString &path : paths)
                repository.write(path.toStdString(), damage(repository.read(path.toStdString())));
        }
        QCOMPARE(resultOf(repository, scanAll), fresh);
        // Even root cannot write into this.
        QVERIFY(QDir(repository.pathOf(".git/stet/cache")).removeRecursively());
        repository.write(".git/stet/cache", "");
        QCOMPARE(resultOf(repository, scanAll), fresh);
    }

    void servesSeveralRunsAtOnce()
    {
        ChangingRepository repository(2);
        for (int round = 0; round < 2; ++round) {
            std::array<QProcess, 4> runs;
            for (QProcess &run : runs) {
                run.setWorkingDirectory(repository.files.root());
                run.start(stetProgram(), scanAll);
            }
            const QByteArray fresh = repository.files.stet(scanAll + QStringList{"--no-cache"}).output;
            for (QProcess &run : runs) {
                QVERIFY(run.waitForFinished(-1));
                QCOMPARE(run.readAllStandardOutput(), fresh);
            }
            repository.change();
        }
        QCOMPARE(filesOfCache(repository.files).size(), 2);
    }
};

STET_TEST(CacheTest)
#include "cachetest.moc"
