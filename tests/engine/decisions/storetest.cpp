#include "engine/decisions/store.h"
#include "engine/scan/scanner.h"
#include "support/fixtures.h"

#include <QDir>

#include <future>

using namespace stet;

namespace {

const std::string storePath = ".git/stet/decisions.sqlite";

void reject(const TestRepository &repository, std::size_t index)
{
    const Finding finding = Scanner(repository.root(), {}).scan().findings.at(index);
    DecisionStore(Repository(repository.root())).save({DecisionRecord::of(finding, {Decision::Rejected})});
}

QByteArray sample(const QString &name)
{
    QFile file(QFINDTESTDATA(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

class StoreTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRejectionFollowsItsLine()
    {
        const TestRepository repository({{"a.md", "One.\n" + wrongText + "Two.\n" + wrongText + "Three.\n"}});
        reject(repository, 1);
        repository.write("a.md", "New.\nNewer.\n" + repository.read("a.md"));
        QCOMPARE(repository.findings({"--no-decisions"}).size(), 2);
        QCOMPARE(repository.findings().size(), 1);
        VERIFY_DONE(repository.stet({"fix"}));
        QCOMPARE(repository.read("a.md"), "New.\nNewer.\nOne.\n" + rightText + "Two.\n" + wrongText + "Three.\n");
    }

    void aRejectedRenameKeepsItsMentions()
    {
        const TestRepository repository({{"a.c", "// Calls recieve_all first.\nstatic int recieve_all;\n"}});
        const Link rename = Scanner(repository.root(), {}).scan().links.at(0);
        DecisionStore(Repository(repository.root())).save({DecisionRecord::of(rename, {Decision::Rejected})});
        QCOMPARE(repository.stet({"scan"}).status, 0);
    }

    void remembersAFixOnASideBranch()
    {
        const TestRepository repository({{"a.md", wrongText}});
        VERIFY_DONE(repository.stet({"fix", "--commit", "--branch", "typos"}));
        repository.git({"commit", "-q", "--amend", "-m", "Another message"});
        repository.git({"switch", "-q", "main"});
        QCOMPARE(repository.findings().at(0)["warning"], "Already committed on typos.");
        QCOMPARE(repository.stet({"fix"}).output, "Nothing to fix.\n");
        repository.git({"branch", "-D", "typos"});
        QVERIFY(repository.findings().at(0)["warning"].isNull());
    }

    void takesTwoWritersAtOnce()
    {
        const TestRepository repository({{"a.md", wrongText.repeated(40)}});
        const ScanResult scan = Scanner(repository.root(), {}).scan();
        const DecisionStore store((Repository(repository.root())));
        const auto saveEveryOther = [&](std::size_t first) {
            for (std::size_t i = first; i < scan.findings.size(); i += 2)
                store.save({DecisionRecord::of(scan.findings[i], {Decision::Rejected})});
        };
        auto other = std::async(std::launch::async, saveEveryOther, 0);
        saveEveryOther(1);
        other.get();
        QCOMPARE(store.load().records.size(), 40U);
    }

    void setsADamagedStoreAside()
    {
        const TestRepository repository({{"a.md", wrongText}});
        const QByteArray damage = QByteArray("no database ").repeated(100);
        repository.write(storePath, damage);
        VERIFY_EXIT(repository.stet({"scan"}), 1, "set aside");
        const QStringList kept = QDir(repository.pathOf(".git/stet")).entryList({"*.damaged-*"});
        QCOMPARE(repository.read(".git/stet/" + kept.value(0).toStdString()), damage);
        reject(repository, 0);
        QCOMPARE(repository.stet({"scan"}).status, 0);
    }

    void leavesAStoreOfALaterStetAlone()
    {
        const TestRepository repository({{"a.md", wrongText}});
        reject(repository, 0);
        constexpr qsizetype lastByteOfUserVersion = 63;
        const QByteArray later = repository.read(storePath).replace(lastByteOfUserVersion, 1, "c");
        repository.write(storePath, later);
        VERIFY_EXIT(repository.stet({"scan"}), 2, "later Stet");
        QCOMPARE(repository.read(storePath), later);
    }

    void decisionsFollowAMovedFile()
    {
        const TestRepository repository(
            {{"a.md", wrongText}, {"a.c", "static int recieve_all;\n"}, {"b.md", wrongText}});
        const ScanResult scan = Scanner(repository.root(), {}).scan();
        DecisionStore(Repository(repository.root())).save({DecisionRecord::of(scan.links.at(0), {Decision::Rejected})});
        reject(repository, 1);
        repository.git({"mv", "a.md", "z.md"});
        repository.git({"mv", "a.c", "z.c"});
        for (const bool isCommitted : {false, true}) {
            if (isCommitted)
                repository.commitAll();
            QCOMPARE(repository.findings().size(), 1);
            QCOMPARE(repository.findings().at(0)["path"], "b.md");
        }
    }

    void anAcceptanceCoversWhatWasShown()
    {
        const QByteArray code = "static int recieve_all;\n";
        const QByteArray script = "x = print(\n\n    \"They recieve the data\",\n\n)\n";
        const TestRepository repository({{"a.c", code}, {"b.py", script}});
        const DecisionStore store((Repository(repository.root())));
        const ScanResult first = Scanner(repository.root(), {}).scan();
        store.save({DecisionRecord::of(first.links.at(0), {Decision::Accepted}),
                    DecisionRecord::of(first.findings.back(), {.state = Decision::Accepted, .replacement = "get"})});
        std::vector<DecisionRecord> records = store.load().records;
        QCOMPARE(match(records, first).revised.size(), 0U);

        repository.write("a.c", code + "int f(void) { return recieve_all; }\n");
        repository.write("b.py", QByteArray(script).replace("print", "table.get"));
        const ScanResult second = Scanner(repository.root(), {}).scan();
        const MatchedDecisions matched = match(records, second);
        QVERIFY(matched.ofLinks.at(0)->decision.whyReopened().contains("a use in a.c"));
        QVERIFY(matched.ofFindings.back()->decision.whyReopened().contains("a warning"));
        QCOMPARE(matched.ofFindings.back()->decision.replacement, "get");
        for (DecisionRecord &record : records)
            record.shown.reset();
        QCOMPARE(match(records, second).ofFindings.back()->decision.state, Decision::Accepted);
        QVERIFY(match(records, second).ofFindings.back()->decision.mayHaveMissedWarning);
        QVERIFY(!match(records, first).ofFindings.back()->decision.mayHaveMissedWarning);
    }

    void anAcceptanceOfFormat1TakesNoWarnedFixUnseen()
    {
        const QByteArray script = "x = table.get(\"They recieve the data\")\n";
        const TestRepository repository({{"b.py", script}});
        DecisionRecord record
            = DecisionRecord::of(Scanner(repository.root(), {}).scan().findings.at(0), {Decision::Accepted});
        record.shown.reset();
        DecisionStore(Repository(repository.root())).save({record});
        VERIFY_DONE(repository.stet(fixAndCommit));
        VERIFY_EXIT(repository.stet({"fix", "--commit", "--word", "recieve"}), 0, "looks like a key");
        QCOMPARE(repository.git({"show", "HEAD:b.py"}), script);
    }

    void migratesFormat1WhenItFirstWrites()
    {
        const TestRepository repository({{"a.md", wrongText}});
        repository.write(storePath, sample("format1/decisions.sqlite"));
        const DecisionStore store((Repository(repository.root())));
        const DecisionStore::Content before = store.load();
        QCOMPARE(repository.read(storePath), sample("format1/decisions.sqlite"));
        store.saveCommit("paths", {"lines"}, "entry");
        const DecisionStore::Content after = store.load();
        QCOMPARE(after.records.size(), 3U);
        QVERIFY(std::ranges::equal(before.records, after.records, [](const auto &one, const auto &other) {
            return one.id == other.id && one.decision == other.decision && !other.shown;
        }));
        QVERIFY(after.corrections == before.corrections);
        QCOMPARE(DecisionStore::CommitReader(store).commitsWith("paths").at("lines"), "entry");
    }

    void opensFormat1()
    {
        // The samples hold a rejected place, a rejected rename, a typed replacement, a correction of the
        // user's own, and the batch that fixed b.md in the work tree.
        const TestRepository repository({{"a.md", wrongText + "It is a seperate part.\nIt is a big one.\n"},
                                         {"a.c", "static int recieve_all;\n"},
                                         {"b.md", wrongText}});
        repository.write("b.md", rightText);
        repository.git({"hash-object", "-w", "b.md"});
        repository.write(storePath, sample("format1/decisions.sqlite"));
        repository.write(".git/stet/last-batch.json", sample("format1/last-batch.json"));
        VERIFY_DONE(repository.stet({"undo"}));
        QCOMPARE(repository.stet({"scan"}).output,
                 "a.md:2:9: seperate -> distinct, separate [sure, prose]\na.md:3:9: big -> large [sure, prose]\n"
                 "b.md:1:4: recieve -> receive [sure, prose]\n");
    }
};

STET_TEST(StoreTest)
#include "storetest.moc"
