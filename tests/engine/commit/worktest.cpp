#include "engine/commit/commit.h"
#include "engine/scan/scanner.h"
#include "support/fixtures.h"

#include <QStringEncoder>

#include <random>

using namespace stet;

namespace {

CommitRequest requestForAll(const TestRepository &repository)
{
    Batch batch{.message = "Fix typos"};
    for (const Finding &finding : Scanner(repository.root(), {}).scan().findings)
        batch.fixes.push_back(Fix::of(finding, finding.suggestions[0]));
    return {.parts = {batch}};
}

QByteArray inUtf16(const QByteArray &text, QStringEncoder::Encoding encoding)
{
    return QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(text));
}

/// A file as HEAD, the index and the work tree have it. Each line is different, and knows where it stands.
struct RandomFile {
    enum Where : std::uint8_t { Head = 1, Index = 2, Work = 4 };

    struct Line {
        QByteArray text;
        int places = 0;
        bool isAccepted = false;
    };

    explicit RandomFile(std::mt19937 &random) : encoding(random() % 6)
    {
        constexpr std::array states{7, 7, 7, 7, 7, Index | Work, int(Work), int(Head), Head | Index, int(Index)};
        const QByteArrayList texts{"We recieve the parcel", "They recieve é and 文 here", "All is well",
                                   "\tSo is this  "};
        const QByteArrayList ends{"\n", "\r\n"};
        const std::size_t style = random() % 3;
        const std::size_t count = 1 + random() % 14;
        for (std::size_t i = 0; i < count; ++i) {
            lines.push_back({texts[qsizetype(random() % 4)] + ' ' + QByteArray::number(qulonglong(i))
                                 + (encoding == 1 && random() % 3 == 0 ? " \xff" : "")
                                 + ends[qsizetype(style == 2 ? random() % 2 : style)],
                             states.at(random() % states.size())});
        }
        if (random() % 2)
            lines.push_back({"We recieve no line end", 7});
    }

    QByteArray bytes(Where where, bool isFixed) const
    {
        QByteArray text;
        for (const Line &line : lines) {
            if (line.places & where)
                text += isFixed && line.isAccepted ? QByteArray(line.text).replace("recieve", "receive") : line.text;
        }
        return encoding == 2 ? "\xef\xbb\xbf" + text : encoding == 3 ? inUtf16(text, QStringEncoder::Utf16LE) : text;
    }

    std::size_t encoding;
    std::vector<Line> lines;
};

} // namespace

/// A commit changes the accepted bytes, and leaves the user's own work as it was.
class WorkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void leavesOtherWorkAlone()
    {
        const TestRepository repository({{"a.md", "One.\n\n" + wrongText}, {"b.md", "Old.\n"}, {"gone.md", wrongText}});
        repository.write("a.md", "Staged.\nOne.\n\n" + wrongText);
        repository.write("b.md", "New.\n");
        repository.git({"add", "."});
        repository.write("a.md", "Unstaged.\nStaged.\nOne.\n\n" + wrongText);
        repository.write("untracked.md", wrongText);
        repository.write("intended.md", "Later.\n");
        repository.git({"add", "-N", "intended.md"});
        QFile::remove(repository.pathOf("gone.md"));
        const auto ownWork = [&] {
            return repository.git({"status", "--short"}) + repository.changedLines({"--cached"})
                + repository.changedLines({}) + repository.read("untracked.md");
        };
        const QByteArray before = ownWork();
        VERIFY_DONE(repository.stet(fixAndCommit));
        QCOMPARE(repository.changedLines(lastCommit), theFix);
        QCOMPARE(ownWork(), before);
    }

    void keepsAStagedWordOfTheList()
    {
        const TestRepository repository({{".stet-words.txt", "alpha\nomega\n"}});
        repository.write(".stet-words.txt", "alpha\nomega\nstaged\n");
        repository.git({"add", "."});
        repository.write(".stet-words.txt", "added\nalpha\nomega\n");
        commit(Repository(repository.root()), {.parts = {{.wholeFiles = {".stet-words.txt"}}}});
        QCOMPARE(repository.changedLines(lastCommit), "+added\n");
        QCOMPARE(repository.changedLines({"--cached"}), "+staged\n");
        QCOMPARE(repository.read(".stet-words.txt"), "added\nalpha\nomega\n");
    }

    void fixesANewLineInPlaceOnly()
    {
        const TestRepository repository({{"a.md", wrongText}});
        repository.write("a.md", "It is a seperate line.\n" + wrongText);
        VERIFY_EXIT(repository.stet(fixAndCommit), 0, "a.md:1: the fix goes into the file but not the commit");
        QCOMPARE(repository.changedLines(lastCommit), theFix);
        QCOMPARE(repository.changedLines({}), "+It is a separate line.\n");
    }

    void findsAPlaceAgainOrReportsIt()
    {
        const TestRepository repository({{"moved.md", wrongText}, {"rewritten.md", wrongText}});
        const CommitRequest request = requestForAll(repository);
        repository.write("moved.md", "A new line.\n" + wrongText);
        repository.write("rewritten.md", "Nothing of it is left.\n");
        const CommitOutcome outcome = commit(Repository(repository.root()), request);
        QCOMPARE(repository.read("moved.md"), "A new line.\n" + rightText);
        QCOMPARE(repository.read("rewritten.md"), "Nothing of it is left.\n");
        QCOMPARE(repository.changedLines(lastCommit), theFix);
        QVERIFY(outcome.notes.join(' ').startsWith("rewritten.md:1"));
    }

    void keepsEveryOtherByte_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row
            = [](const char *name, const auto &save) { QTest::newRow(name) << save(wrongLine) << save(rightLine); };
        const auto between = [](const QByteArray &head, const QByteArray &tail) {
            return [=](const QByteArray &line) -> QByteArray { return head + line + tail; };
        };
        row("CRLF", between("One.\r\n", "\r\n"));
        row("mixed line ends", between("One.\n", "\r\nTwo.\rThree.\n"));
        row("BOM", between("\xef\xbb\xbf", "\n"));
        row("no last newline", between("", ""));
        row("Latin-1", between("Caf\xe9 \xff\n", "\nIt is a seperate\xe9 part, as is this \xe9seperate one.\n"));
        row("UTF-16 LE",
            [](const QByteArray &line) { return inUtf16("😀 é\r\n" + line + "\r\n", QStringEncoder::Utf16LE); });
        row("UTF-16 BE", [](const QByteArray &line) { return inUtf16("文 " + line, QStringEncoder::Utf16BE); });
    }

    void keepsEveryOtherByte()
    {
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        const TestRepository repository({{"a.md", before}});
        VERIFY_DONE(repository.stet(fixAndCommit));
        QCOMPARE(repository.read("a.md"), after);
        QCOMPARE(repository.git({"cat-file", "blob", "HEAD:a.md"}), after);
        QCOMPARE(repository.git({"status", "--short"}), "");
    }

    void respectsAutocrlf()
    {
        const TestRepository repository;
        repository.git({"config", "core.autocrlf", "true"});
        repository.write("a.md", "One.\r\n" + wrongLine + "\r\n");
        repository.commitAll();
        VERIFY_DONE(repository.stet(fixAndCommit));
        QCOMPARE(repository.read("a.md"), "One.\r\n" + rightLine + "\r\n");
        QCOMPARE(repository.git({"cat-file", "blob", "HEAD:a.md"}), "One.\n" + rightText);
        QCOMPARE(repository.git({"status", "--short"}), "");
    }

    void keepsModesAndOddNames()
    {
        const std::vector<std::string> names{"-rf.md", "a b.md",  "q\"'.md",    "new\nline.md", "t\tab.md",
                                             "é文.md", "\xff.md", ":(top)*.md", "$(x).md",      "back\\slash.md"};
        const TestRepository repository;
        for (const std::string &name : names)
            repository.write(name, wrongText);
        repository.writeScript("run.sh", "# " + wrongLine);
        repository.commitAll();
        VERIFY_DONE(repository.stet(fixAndCommit));
        for (const std::string &name : names)
            QCOMPARE(repository.read(name), rightText);
        QCOMPARE(repository.git({"diff", "--summary", "HEAD~"}), "");
        QVERIFY(repository.git({"diff", "--shortstat", "HEAD~", "HEAD"}).startsWith(" 11 files changed"));
        QCOMPARE(repository.git({"status", "--short"}), "");
        // QTemporaryDir cannot remove a name that is not UTF-8.
        repository.git({"rm", "-qr", "."});
    }

    void writesNothingThroughALink()
    {
        const TestRepository repository({{"a.md", wrongText}, {"folder/a.md", wrongText}, {"b.md", wrongText}});
        const CommitRequest request = requestForAll(repository);
        QVERIFY(QFile::rename(repository.pathOf("folder"), repository.outside("folder")));
        QVERIFY(QFile::link(repository.outside("folder"), repository.pathOf("folder")));
        QVERIFY(QFile::remove(repository.pathOf("a.md")));
        QVERIFY(QFile::link(repository.outside("folder/a.md"), repository.pathOf("a.md")));
        commit(Repository(repository.root()), request);
        VERIFY_DONE(repository.stet({"fix"}));
        QCOMPARE(repository.read("../folder/a.md"), wrongText);
        QCOMPARE(repository.read("b.md"), rightText);
        QVERIFY(QFileInfo(repository.pathOf("a.md")).isSymLink());
    }

    void changesOnlyWhatIsAcceptedAndUndoesItExactly_data()
    {
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 1; seed <= 40; ++seed)
            QTest::addRow("%u", seed) << seed;
    }

    void changesOnlyWhatIsAcceptedAndUndoesItExactly()
    {
        QFETCH(const unsigned, seed);
        std::mt19937 random(seed);
        std::map<std::string, RandomFile> files;
        for (const char *path : {"a.md", "b/c.txt", "b/d e.md"})
            files.emplace(path, random);
        const TestRepository repository;
        for (const auto where : {RandomFile::Head, RandomFile::Index, RandomFile::Work}) {
            for (const auto &[path, file] : files)
                repository.write(path, file.bytes(where, false));
            if (where == RandomFile::Head)
                repository.commitAll();
            else if (where == RandomFile::Index)
                repository.git({"add", "."});
        }
        const QByteArray before = repository.snapshot();

        CommitRequest request = requestForAll(repository);
        std::erase_if(request.parts[0].fixes, [&](const Fix &) { return random() % 4 == 0; });
        for (const Fix &fix : request.parts[0].fixes) {
            int number = 0;
            for (RandomFile::Line &line : files.at(fix.place.path()).lines)
                line.isAccepted |= (line.places & RandomFile::Work) && ++number == fix.place.line->number;
        }
        const Repository git(repository.root());
        commit(git, request);
        for (const auto &[path, file] : files) {
            QCOMPARE(repository.git({"cat-file", "blob", "HEAD:" + toQString(path)}),
                     file.bytes(RandomFile::Head, true));
            QCOMPARE(repository.git({"cat-file", "blob", ':' + toQString(path)}), file.bytes(RandomFile::Index, true));
            QCOMPARE(repository.read(path), file.bytes(RandomFile::Work, true));
        }
        undoLastBatch(git);
        QCOMPARE(repository.snapshot(), before);
    }
};

STET_TEST(WorkTest)
#include "worktest.moc"
