#include "engine/commit/edits.h"
#include "engine/incoming/proposals.h"
#include "support/casefile.h"
#include "support/contribution.h"
#include "support/fixtures.h"

#include <random>

using namespace stet;

namespace {

Incoming verified(const TestRepository &repository)
{
    const Repository opened(repository.root());
    return verifyBranch(opened, IncomingBranch::of(opened, "theirs", ""), {});
}

QString rowsOf(const Incoming &incoming)
{
    QStringList rows;
    for (const Change &change : incoming.changes) {
        const Place &evidence = change.warning.evidence;
        rows << QString("%1:%2 %3 %4 %5")
                    .arg(toQString(incoming.pathOf(change)), QString::number(change.line), nameOf(change.kind),
                         toQString(change.warning.id()), evidence.line ? evidence.label() : QString())
                    .trimmed();
    }
    return rows.join('\n');
}

} // namespace

class IncomingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void classesAndWarns_data()
    {
        QTest::addColumn<QString>("text");
        addCases(QFINDTESTDATA("cases.txt"));
    }

    void classesAndWarns()
    {
        QFETCH(const QString, text);
        const QStringList head = text.section("\n--- ", 0, 0).split('\n');
        const TestRepository repository(filesOfCase(text));
        contribute(repository, head.at(1));
        const QString rows = rowsOf(verified(repository));
        QVERIFY2(QRegularExpression('^' + head.mid(2).join('\n') + '$').match(rows).hasMatch(),
                 qPrintable('\n' + rows));
    }

    void judgesEachChangeInTheBaseAsItIsNow()
    {
        const TestRepository repository(
            {{"a.py", "def f():\n    raise ValueError('the order was not recieved in time')\n"},
             {"b.md", "It is done in a hurry.\n\nWe wait untill noon.\n"},
             {"c.py", "a = 1\n# Keep them at the top.\nb = 2\n"}});
        contribute(repository, "sed -i 's/recieved/received/; s/in a hurry/quickly/; s/untill/until/; s/top/end/' *.*");
        repository.write("test_a.py", "assert str(error) == 'the order was not recieved in time'\n");
        repository.write("b.md", "It is never done in a hurry.\n\nWe wait until noon.\n");
        repository.write("c.py", "a = run('''\n# Keep them at the top.\n''')\n");
        repository.commitAll();
        QCOMPARE(rowsOf(verified(repository)),
                 "a.py:2 spelling leaves-end test_a.py:1\nb.md:1 wording base-changed\n"
                 "b.md:3 spelling\nc.py:2 wording base-changed");
    }

    void tellsKeptCarriageReturnsFromChangedOnes()
    {
        const QByteArray text = "We recieve the parcel.\r\rIt is here.\r";
        const TestRepository repository({{"a.md", text}, {"b.md", text}});
        repository.write("b.md", QByteArray(text).replace('\r', '\n'));
        contribute(repository, "sed -i s/recieve/receive/ a.md b.md");
        QCOMPARE(rowsOf(verified(repository)), "a.md:1 spelling\nb.md:1 code encoding\nb.md:1 spelling");
    }

    void allProposalsTogetherGiveTheBranch_data() { addSeeds("1-2"); }

    void allProposalsTogetherGiveTheBranch()
    {
        QFETCH(const unsigned, seed);
        std::mt19937 chance(seed);
        const std::array<std::pair<const char *, QByteArray>, 3> samples{{
            {"c", "// We recieve it,\n// and go on.\n\nint f(int a) {\n    return g(\"x\", a); /* So. */\n}\n"},
            {"py", "\ndef f(a):\n    \"\"\"We recieve it.\"\"\"\n\n\n    return a + 1  # Why"},
            {"md", "Title\n=====\n\n- We recieve a [link](b.md)\n  and `code`.\n\n```sh\nrun it\n```\n"},
        }};
        constexpr std::array pieces{"", " ", "\n", "\n\n", "word", "receive", "*/", "//", "#", "\"", "`", "=", "é"};
        const QByteArray lineEnd = seed % 2 == 0 ? "\r\n" : "\n";
        TestRepository::Files before, after;
        for (int number = 0; number < 40; ++number) {
            auto [extension, text] = samples.at(chance() % samples.size());
            const std::string path = std::to_string(number) + '.' + extension;
            before.emplace_back(path, QByteArray(text).replace("\n", lineEnd));
            for (unsigned edits = 1 + chance() % 3; edits > 0; --edits)
                text.replace(qsizetype(chance() % std::size_t(text.size() + 1)), qsizetype(chance() % 9),
                             pieces.at(chance() % pieces.size()));
            after.emplace_back(path, text.replace("\n", lineEnd));
        }
        const TestRepository repository(before);
        for (const auto &[path, text] : after)
            repository.write(path, text);
        contribute(repository, "true");

        const Proposals proposals(verified(repository));
        std::map<std::string, std::vector<Edit>> edits;
        for (const Finding &finding : proposals.scan.findings) {
            const std::string text = repository.read(finding.place.path()).toStdString();
            const std::size_t offset = LineIndex(text).startOf(finding.place.line->number) + finding.place.start;
            edits[finding.place.path()].push_back({offset, finding.typo, finding.suggestions[0]});
            // Accepting a rename may do more than the branch has done.
            std::erase_if(after,
                          [&](const auto &file) { return finding.link >= 0 && file.first == finding.place.path(); });
        }
        QVERIFY(after.size() > 30);
        for (const auto &[path, text] : after) {
            const Document document(repository.read(path).toStdString());
            QCOMPARE(QByteArray::fromStdString(document.spliced(normalizedEdits(path, document, edits[path], 0))),
                     text);
        }
    }
};

STET_TEST(IncomingTest)
#include "incomingtest.moc"
