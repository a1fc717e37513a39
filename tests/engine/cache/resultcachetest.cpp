#include "engine/cache/resultcache.h"
#include "engine/text/words.h"
#include "support/fixtures.h"

#include <QDeadlineTimer>

using namespace stet;

namespace {

/// One run with the cache of a repository.
class CachedRun {
public:
    explicit CachedRun(const TestRepository &files, Digest identity = 1)
        : m_repository(files.root())
        , m_file(m_repository, "results", identity)
    {
        cache.startKeeping();
    }

    /// Returns whether it had to be made.
    bool makes(Digest inputs)
    {
        bool isMade = false;
        std::string expected(1000, char('a' + inputs % 26));
        const std::string result = cache.resultFor(mixBits(inputs, 0), {}, [&] {
            isMade = true;
            workForAWhile();
            return expected;
        });
        QTest::qCompare(result, expected, "result", "expected", __FILE__, __LINE__);
        return isMade;
    }

    /// A result that is quicker to make than to write would not be kept.
    static void workForAWhile()
    {
        for (const QDeadlineTimer end(1); !end.hasExpired();)
            continue;
    }

private:
    Repository m_repository;
    CacheFile m_file;

public:
    ResultCache cache{m_file};
};

} // namespace

class ResultCacheTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void givesAResultOnlyForItsInputsAndItsBuild()
    {
        const TestRepository files;
        CachedRun first(files);
        QVERIFY(first.makes(1));
        first.cache.save({});
        QVERIFY(!CachedRun(files).makes(1));
        QVERIFY(CachedRun(files).makes(2));
        QVERIFY(CachedRun(files, 2).makes(1));
    }

    void makesAResultAgainOnlyIfAnInputThatItReadHasChanged()
    {
        const TestRepository files;
        const std::uint64_t read = keyOf("read");
        const auto isMadeWith = [&](std::uint64_t valueRead, std::uint64_t otherValue) {
            InputDigests digests(2);
            digests.add(read, valueRead);
            digests.add(keyOf("other"), otherValue);
            CachedRun run(files);
            bool isMade = false;
            run.cache.resultFor(1, &digests, {}, [&](Dependencies *dependencies) {
                dependencies->add(read);
                CachedRun::workForAWhile();
                return isMade = true;
            });
            run.cache.save({});
            return isMade;
        };
        QVERIFY(isMadeWith(1, 1));
        QVERIFY(!isMadeWith(1, 2));
        QVERIFY(isMadeWith(2, 2));
        QVERIFY(!isMadeWith(2, 1));
    }

    void keepsNothingOfARunWhoseInputsChanged()
    {
        const TestRepository files;
        CachedRun first(files);
        first.makes(1);
        first.cache.distrustNewResults();
        first.cache.save({});
        QVERIFY(CachedRun(files).makes(1));
    }

    void dropsTheResultsThatWereUsedLongestAgo()
    {
        const TestRepository files;
        constexpr Digest usedByAll = 100;
        for (Digest inputs = 1; inputs <= 9; ++inputs) {
            CachedRun run(files);
            QCOMPARE(run.makes(usedByAll), inputs == 1);
            run.makes(inputs);
            run.cache.save({});
        }
        // Beside the two that the last run used, there is room for four.
        for (Digest inputs = 1; inputs <= 9; ++inputs)
            QCOMPARE(CachedRun(files).makes(inputs), inputs < 5);
    }
};

STET_TEST(ResultCacheTest)
#include "resultcachetest.moc"
