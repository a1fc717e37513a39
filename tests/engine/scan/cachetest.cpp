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
        files.commitAll();
        files.git({"branch", "other"});
    }

    QByteArray change()
    {
        const QList<QByteArray> tracked = files.git({"ls-files", "*[0-9].*"}).trimmed().split('\n');
        const std::string path = oneOf(tracked).toStdString();
        const QString name = QString::fromStdString(path);
        switch (m_random() % 12) {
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
            files.write(".stet.toml", oneOf(m_configurations));
            return "configure";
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
        return oneOf(QList<QStringList>{{"--staged"}, {"--staged", "--new-only"}, {path}, {"--since", "other"}});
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
    const QList<QByteArray> m_configurations{"", "exclude = [\"docs/\"]\n", "include = [\"vendor/\"]\n",
                                             "locale = \"en-US\"\n", "[corrections]\nseparate = \"apart\"\n"};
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
            QCOMPARE(paths.size(), 3);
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
        QCOMPARE(filesOfCache(repository.files).size(), 3);
    }
};

STET_TEST(CacheTest)
#include "cachetest.moc"
