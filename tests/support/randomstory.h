#pragma once

#include <QTest>

#include <map>
#include <random>

namespace stet {

/// Random steps in one repository, each checked as it is taken, with an account of them for a failure's message.
class RandomStory {
public:
    explicit RandomStory(unsigned seed) : m_random(seed) {}
    virtual ~RandomStory() = default;
    Q_DISABLE_COPY_MOVE(RandomStory)

    /// Fails the test at the first check that does not hold.
    void run(int steps)
    try {
        for (int i = 0; i < steps; ++i)
            step();
    } catch (const std::logic_error &fault) {
        QFAIL((fault.what() + m_story).constData());
    }

    /// How often each kind of step was taken in all stories.
    static void printTally()
    {
        QByteArrayList counts;
        for (const auto &[what, count] : tally)
            counts << what + ": " + QByteArray::number(count);
        qInfo("%s", counts.join(", ").constData());
    }

protected:
    virtual void step() = 0;

    std::size_t pick(std::size_t count) { return m_random() % count; }
    bool oneIn(std::size_t count) { return pick(count) == 0; }
    void remark(const QByteArray &text) { m_story += "\n  " + text; }

    void tell(const QByteArray &what, const QByteArray &detail = {})
    {
        remark(what + ' ' + detail);
        ++tally[what];
    }

    static void check(bool holds, const QByteArray &fault)
    {
        if (!holds)
            throw std::logic_error(fault.toStdString());
    }

private:
    static inline std::map<QByteArray, int> tally;
    std::mt19937 m_random;
    QByteArray m_story;
};

} // namespace stet
