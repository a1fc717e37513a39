#include "models/diff/previewdiff.h"
#include "models/diff/worddiff.h"
#include "models/diff/wrappedline.h"
#include "support/registry.h"

#include <QTest>

#include <random>

using namespace stet;

namespace {

constexpr int rounds = 500;

std::string randomText(std::mt19937 &random, std::size_t mostPieces, bool hasLines)
{
    constexpr std::array pieces{"the", "a", " ", " ", "\t", "value", "é", "中文", ",", "x_y", "\x1b", "\n", "\n"};
    std::string text;
    for (std::size_t count = random() % (mostPieces + 1); count > 0; --count)
        text += pieces.at(random() % (pieces.size() - (hasLines ? 0 : 2)));
    return text;
}

/// The text of one side, put together from the diff's lines. Empty if they are not numbered in order.
std::optional<std::string> sideOf(const PreviewDiff &diff, DiffSide side)
{
    const std::shared_ptr<ShownFile> file = diff.reader()("a");
    std::string text;
    for (int row = 1, expected = 1; const std::optional<DiffLine> line = diff.lineAt("a", row, file.get()); ++row) {
        if (line->numbers[side] == 0)
            continue;
        if (line->numbers[side] != expected++)
            return std::nullopt;
        text += (side == Before ? line->text : ChangedLine(line->text, line->marks).text()) + '\n';
    }
    return text;
}

std::string withLastLineEnded(const std::string &text)
{
    return text.empty() || text.ends_with('\n') ? text : text + '\n';
}

} // namespace

class DiffLinesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wordEditsTurnOneLineIntoTheOther()
    {
        std::mt19937 random(1);
        for (int round = 0; round < rounds; ++round) {
            const std::string before = randomText(random, 12, false);
            const std::string after = randomText(random, 12, false);
            QCOMPARE(Document(before).spliced(wordEdits(before, after)), after);
        }
        QVERIFY(wordEdits("We has one cat.", "We have one dog.")
                == std::vector<Edit>({{3, "has", "have"}, {11, "cat", "dog"}}));
    }

    void aNameShowsOnlyItsWordsThatChange()
    {
        QVERIFY(changedWords("canRetreiveAll", "canRetrieveAll") == Edit(3, "Retreive", "Retrieve"));
        QVERIFY(changedWords("IS_UNKNOW_TYPE", "IS_UNKNOWN_TYPE") == Edit(3, "UNKNOW", "UNKNOWN"));
    }

    void wrappingLosesNothingAndKeepsWithinItsColumns()
    {
        std::mt19937 random(2);
        for (int round = 0; round < rounds; ++round) {
            const std::string text = randomText(random, 60, false);
            const int columns = 12 + int(random() % 40);
            const WrappedLine wrapped(text, columns);
            std::size_t offset = 0;
            for (int segment = 0; segment < wrapped.count(); ++segment) {
                for (const Cell &cell : wrapped.segment(segment)) {
                    QCOMPARE(cell.offset, std::exchange(offset, offset + cell.size));
                    QVERIFY(cell.kind == Cell::Blank || cell.column + cell.width <= columns);
                }
            }
            QCOMPARE(offset, text.size());
        }
    }

    void thePreviewShowsBothVersionsWithTrueNumbers()
    {
        std::mt19937 random(3);
        for (int round = 0; round < rounds; ++round) {
            PreviewFile file{"a", "a"};
            const bool reflows = round % 2 == 0;
            for (std::size_t count = random() % 5; count > 0; --count) {
                file.text += randomText(random, 10, true);
                file.edits.push_back(
                    {file.text.size(), randomText(random, 4, reflows), randomText(random, 4, reflows)});
                file.recordIds.push_back(1);
                file.text += file.edits.back().expected;
            }
            file.text += randomText(random, 3, true) + (reflows ? "" : "\n");
            PreviewDiff diff;
            diff.setFiles({file});
            QCOMPARE(sideOf(diff, Before), withLastLineEnded(file.text));
            QCOMPARE(sideOf(diff, After), withLastLineEnded(Document(file.text).spliced(file.edits)));
        }
    }
};

STET_TEST(DiffLinesTest)
#include "difflinestest.moc"
