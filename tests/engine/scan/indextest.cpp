#include "engine/base/limits.h"
#include "engine/base/system.h"
#include "engine/scan/indexer.h"
#include "engine/scan/namesearch.h"
#include "engine/scan/scanner.h"
#include "engine/scan/searcher.h"
#include "support/fixtures.h"

#include <random>

using namespace stet;

namespace {

/// Each way of writing a word that a search has to see through, in small files and far apart in large ones.
TestRepository::Files filesWithHiddenWords(unsigned seed)
{
    std::mt19937 random(seed);
    const QList<QByteArray> forms{"// We recieve it.\n",
                                  "puts(\"first\\nrecieve it\");\n",
                                  "match(\"\\brecieve\\b\");\n",
                                  "\\fIrecieve\\fR\n",
                                  "cc -Dlenght_max -DLENGHT_MAX -Dlength_max\n",
                                  "int lenght_max = LENGHT_MAX + length_max;\n",
                                  "puts(\"first\\nlenght_max\");\n",
                                  "\x1b[31mrecieve\n",
                                  "/* this is a error here */\n",
                                  "# this is\n# a\n# error here\n",
                                  "this(is); /* a */ error(here);\n",
                                  "match(\"this is\\ta\\nerror here\");\n",
                                  "check(\"a error\");\n",
                                  "// " + QByteArray("word ").repeated(maxLineLength / 5)
                                      + "recieve lenght_max, this is a error here\n",
                                  "// this is " + QByteArray("0 ").repeated(9000) + "a error here\n"};
    const QList<QByteArray> paths{"src/%1.c",    "src/%1.py",       "docs/%1.md",          "man/%1.1",
                                  "vendor/%1.c", "tests/test_%1.c", "tests/golden/%1.out", "%1.mk"};
    TestRepository::Files files;
    for (int number = 0; number < 48; ++number) {
        QByteArray text;
        for (auto left = random() % 4; left > 0; --left) {
            // Lines of five bytes put what follows at about the end of a section.
            const auto lines
                = qsizetype(random() % 2 == 0 ? 0 : (1 + random() % 3) * WordBatch::size / 5 - random() % 8);
            text += QByteArray("x(0)\n").repeated(lines) + forms[qsizetype(random() % std::size_t(forms.size()))];
        }
        files.emplace_back(QString(paths[number % paths.size()]).arg(number).toStdString(), text);
    }
    return files;
}

Searcher::Wanted hiddenWords()
{
    const auto slip = [](std::string_view before, std::string_view after, std::string_view further,
                         OccurrenceFinder::TypoQuery::Reach reach) {
        const auto key = [](std::string_view word) { return word.empty() ? 0 : keyOf(word); };
        return OccurrenceFinder::TypoQuery{
            .typo = "a", .before = key(before), .after = key(after), .further = key(further), .reach = reach};
    };
    using enum OccurrenceFinder::TypoQuery::Reach;
    return {{{"lenght_max", "length_max"}, {"LENGHT_MAX", "LENGTH_MAX"}},
            {{"recieve"},
             slip("is", "", "this", Anywhere),
             slip("is", "error", "here", Anywhere),
             slip("is", "error", "", AlsoInPart)}};
}

/// What the first pass and a search find.
class SearchedRepository {
public:
    SearchedRepository(const QString &root, const Searcher::Wanted &wanted, bool usesIndex) : m_repository(root)
    {
        const auto fileAt = [this](std::size_t index) -> WorkFile & { return m_files[index]; };
        describeFiles(m_repository, m_tracked, {}, {}, fileAt);
        for (ScannedFile &file : m_files)
            file.isListedForChecking = !file.leftOut;
        if (usesIndex)
            m_indexer.indexFiles(m_tracked, m_files, [](ScannedFile &, const SourceText &) {});
        const FileFinder finder(m_indexer.index(), m_files);
        const RepositorySearch search = m_searcher.search({m_tracked, m_files, finder, m_cache, [] {}}, wanted);
        for (const auto &[name, files] : search.uses)
            addUses(name, files);
        for (const auto &[name, files] : search.readOnlyUses)
            addUses(name, files);
        for (const auto &[typo, occurrences] : search.occurrences) {
            for (const Occurrence *occurrence : occurrences) {
                // The index leaves out the pairs of words amid code, where a slip of a sentence cannot stand.
                if (typo != "a" || occurrence->kind != Occurrence::Kind::Code)
                    places << toQString(typo) + ' ' + occurrence->use.place.label() + ' '
                            + QString::number(occurrence->use.offset);
            }
        }
        places.sort();
    }

    QStringList places;

private:
    void addUses(std::string_view name, const UsesInFiles &files)
    {
        for (const Use &use : files | std::views::join)
            places << toQString(name) + ' ' + use.place.label() + ' ' + QString::number(use.offset);
    }

    Repository m_repository;
    Lexicon m_lexicon;
    Progress m_progress{{}, [](ScanProgress) {}};
    std::vector<TrackedFile> m_tracked = trackedFiles(m_repository);
    std::vector<ScannedFile> m_files{m_tracked.size()};
    Indexer m_indexer{m_repository, m_lexicon, Indexer::CacheUse::None, m_progress};
    ResultCache m_cache;
    Searcher m_searcher{m_repository, Searcher::Subject::WorkTree, m_progress};
};

/// By this process, and not through a mapping.
qint64 bytesReadBy(const std::function<void()> &work)
{
    const auto soFar = [] {
        QFile counters("/proc/self/io");
        return counters.open(QIODevice::ReadOnly) ? counters.readAll().split('\n')[0].split(' ')[1].toLongLong() : 0;
    };
    const qint64 before = soFar();
    work();
    return soFar() - before;
}

} // namespace

/// STET_SEQUENCES=FIRST-LAST runs other seeds.
class IndexTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void findsAllThatReadingEveryFileFinds_data() { addSeeds("1-3"); }

    void findsAllThatReadingEveryFileFinds()
    {
        QFETCH(const unsigned, seed);
        const TestRepository repository(filesWithHiddenWords(seed));
        const QStringList all = SearchedRepository(repository.root(), hiddenWords(), false).places;
        QCOMPARE_GT(all.size(), 30);
        QCOMPARE(SearchedRepository(repository.root(), hiddenWords(), true).places, all);
    }

    void opensAgainOnlyTheFilesWithASuspect()
    {
        constexpr qint64 cleanFiles = 8;
        const QByteArray clean
            = QByteArray("// This is the one that we start with.\nint start(int first);\n").repeated(20'000);
        const TestRepository repository(
            {{"a.c", "// We recieve it, and this is a error here.\nstatic int recieved_count;\n"},
             {".stet-words.txt", "frobnitz\n"}});
        for (qint64 i = 0; i < cleanFiles; ++i)
            repository.write("clean" + std::to_string(i) + ".c", clean);
        repository.commitAll();
        // A file that is too fresh is read by each scan, since its next edit might leave its times as they are.
        QTRY_VERIFY(settledStampOf(repository.pathOf("clean7.c").toStdString()).value != 0);
        const auto bytesReadByScan = [&] {
            Scanner scanner(repository.root(), {});
            // The dictionary is read meanwhile, and is about as large as one of the files.
            return bytesReadBy([&] { QCOMPARE(scanner.scan().findings.size(), 3); }) / clean.size();
        };
        const qint64 first = bytesReadByScan();
        QCOMPARE_GE(first, cleanFiles);
        QCOMPARE_LT(first, cleanFiles * 3 / 2);
        repository.write("a.c", "// We seperate it, and this is a error here.\nstatic int seperate_count;\n");
        QCOMPARE_LT(bytesReadByScan(), cleanFiles / 2);
    }

    void aRenameFindsTheUsesThatAreNewerThanTheIndex()
    {
        const TestRepository repository({{"a.py", "_recieved = 1\n"}, {"b.py", "import a\nprint(a._whatever)\n"}});
        QTRY_VERIFY(settledStampOf(repository.pathOf("b.py").toStdString()).value != 0);
        QCOMPARE(Scanner(repository.root(), {}).scan().links.size(), 1);
        const Repository opened(repository.root());
        const auto filesWithName = [&](bool usesCache) {
            return filesThatMayHoldNames(opened, trackedFiles(opened), {{"_recieved", "_received"}}, usesCache, {});
        };
        using Indexes = std::vector<std::size_t>;
        QCOMPARE(filesWithName(true), Indexes{0});
        QCOMPARE(filesWithName(false), (Indexes{0, 1}));
        repository.write("b.py", "import a\nprint(a._recieved)\n");
        QCOMPARE(filesWithName(true), (Indexes{0, 1}));
    }

    void aScanForMisspellingsReadsOnlyTheirSentences()
    {
        const TestRepository repository(
            {{"a.md", "We recieve the the parcel.\n\nThen we start with th enext one in the list.\n"},
             {"b.c", "/** @param lenght how many */\nvoid f(int lengths);\nchar *menu = \"Se&perate\";\n"},
             {"c.md", "This is a error in a file without any misspelling.\n"}});
        QList<QJsonObject> expected = repository.findings();
        QCOMPARE(expected.removeIf([](const QJsonObject &finding) { return finding["kind"] == "sentence"; }), 3);
        expected.removeIf([](const QJsonObject &finding) { return finding["kind"] != "misspelling"; });
        QCOMPARE(repository.findings({"--kind", "misspelling"}), expected);
        const ScanResult scan = Scanner(repository.root(), {.readsSentences = false}).scan();
        QCOMPARE(std::ssize(scan.findings), expected.size());
    }
};

STET_TEST(IndexTest)
#include "indextest.moc"
