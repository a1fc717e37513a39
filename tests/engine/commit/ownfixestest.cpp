#include "engine/commit/ownfixes.h"
#include "support/fixtures.h"

#include <random>

using namespace stet;

/// Moving Stet's own fixes into another version of a file.
class OwnFixesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFixIsNotMovedIntoAnotherNameOrOverAnInsertedLine()
    {
        const auto moved = [](const std::string &from, const std::string &to, const std::string &onto) {
            return withFixesMoved({from, to}, onto, Reach::WhatIsLeft).value_or("refused");
        };
        QCOMPARE(moved("print(_receive())\n", "print(_recieve())\n", "print(_receive_all())\n"),
                 "print(_receive_all())\n");
        QCOMPARE(moved("f(a, b,\n  c)\n", "f(a,\n  b, c)\n", "f(a, b,\n  mine,\n  c)\n"), "refused");
        QCOMPARE(moved("It is the end.\n", "It is the the end.\n", "Mine.\r\nIt is the end.\r\n"),
                 "Mine.\r\nIt is the the end.\r\n");
    }

    void movingFixesChangesNothingButTheirWords_data() { addSeeds("1-5"); }

    void movingFixesChangesNothingButTheirWords()
    {
        QFETCH(const unsigned, seed);
        std::mt19937 random(seed);
        const auto oneOf
            = [&](const QByteArrayList &choices) { return choices[qsizetype(random() % std::size_t(choices.size()))]; };
        int movedCount = 0;
        for (int round = 0; round < 400; ++round) {
            QByteArray from, onto;
            for (int line = 0; line < 6; ++line) {
                const QByteArray text
                    = QByteArray::number(line) + oneOf({" we receive it", " all is well", " receive \xe9 receive"});
                const QByteArray end = oneOf({"\n", "\n", "\r\n"});
                from += text + end;
                onto += oneOf({text + end, text + end, text + "\r\n", text + " now" + end, "mine\n" + text + end, ""});
            }
            onto.chop(random() % 2 == 0 ? 1 : 0);
            const QByteArray to = QByteArray(from).replace("receive", "recieve");
            if (const auto moved
                = withFixesMoved({from.toStdString(), to.toStdString()}, onto.toStdString(), Reach::WhatIsLeft)) {
                QCOMPARE(QByteArray::fromStdString(*moved), onto.replace("receive", "recieve"));
                ++movedCount;
            }
        }
        QCOMPARE_GT(movedCount, 200);
    }
};

STET_TEST(OwnFixesTest)
#include "ownfixestest.moc"
