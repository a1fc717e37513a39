#include "models/review/queuemodel.h"
#include "engine/scan/scanner.h"
#include "engine/text/document.h"
#include "support/testrepository.h"

#include <QAbstractItemModelTester>

#include <random>

using namespace stet;

namespace {

QString outlineOf(const QueueModel &model, const QModelIndex &parent = {})
{
    QStringList rows;
    for (int row = 0; row < model.rowCount(parent); ++row) {
        const QModelIndex index = model.index(row, 0, parent);
        if (model.rowCount(index) > 0)
            rows << index.data().toString() + '(' + outlineOf(model, index) + ')';
    }
    return rows.isEmpty() ? QString::number(model.itemsOf(parent).size()) : rows.join(' ');
}

} // namespace

class QueueModelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void groupsStayConsistent_data()
    {
        QTest::addColumn<int>("grouping");
        QTest::addColumn<QString>("outline");
        QTest::newRow("word") << 0 << "recieve → receive(3) seperate → separate(1)";
        QTest::newRow("file") << 1 << "a.md(2) src/deep/(b.c(1) c.c(1))";
        QTest::newRow("kind")
            << 2
            << "Comments(recieve → receive(1)) Docs(recieve → receive(1) seperate → separate(1)) Strings(recieve → receive(1))";
    }

    void groupsStayConsistent()
    {
        QFETCH(const int, grouping);
        const TestRepository repository({{"a.md", "We recieve it and keep it seperate.\n"},
                                         {"src/deep/b.c", "/* We recieve it. */\n"},
                                         {"src/deep/c.c", "char *s = \"we recieve it\";\n"}});
        Review review(repository.root().toStdString());
        QueueModel model(review);
        const QAbstractItemModelTester tester(&model);
        review.reset({Scanner(repository.root(), {}).scan(), {}});
        model.setGrouping(QueueModel::Grouping(grouping));
        QTEST(outlineOf(model), "outline");
        review.reject(model.itemsOf(model.index(0, 0)));
        QCOMPARE(model.index(0, 0).data(QueueModel::StatusRole), int(Status::Rejected));
        model.setFilter({.text = "*.c", .state = Decision::Undecided});
        QCOMPARE(model.itemsOf({}).size(), QList({0U, 2U, 1U}).at(grouping));
    }

    void anyEditedLineIsSplicedAsTyped()
    {
        std::mt19937 random(7);
        const std::string line = "so we recieve é recieve it";
        const Finding finding{.place = PlaceMaker("a.md", line).placeAt(6), .typo = "recieve"};
        for (int round = 0; round < 2000; ++round) {
            std::string edited = line;
            for (auto changes = random() % 3; changes > 0; --changes)
                edited.replace(random() % (edited.size() + 1), random() % 9,
                               std::string(random() % 4, " eav"[random() % 4]));
            const Fix fix = Fix::ofEditedLine(finding, edited);
            QCOMPARE(Document(line).spliced({{fix.place.start, fix.expected, fix.replacement}}), edited);
        }
    }

    void twoRenamesToOneNameAreNotBothAccepted()
    {
        const TestRepository repository(
            {{"a.py",
              "def f():\n    recieve_count = 1\n    receieve_count = 2\n    return recieve_count + receieve_count\n"}});
        Review review(repository.root().toStdString());
        review.reset({Scanner(repository.root(), {}).scan(), {}});
        const Review::Accepted result = review.accept(std::array{0, 1}, true);
        QCOMPARE(result.count, 1);
        QVERIFY(result.block.contains("is also being renamed"));
    }
};

STET_TEST(QueueModelTest)
#include "queuemodeltest.moc"
