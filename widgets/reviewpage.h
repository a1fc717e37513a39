#pragma once

#include "queuemodel.h"
#include "reviewactions.h"
#include "session.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QProgressBar;
class QPushButton;
class QStackedWidget;

namespace stet {

class Banner;
class DecisionBar;
class DiffView;
class FilterBar;
class MessagePane;
class QueueView;
class SummaryPanel;

/// An open repository: the queue beside the diff, or the reason that there is neither.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    ReviewPage(Session &session, ReviewActions &actions);

    Banner &banner() const { return *m_banner; }
    QueueModel &model() { return m_model; }
    QueueView &queue() const { return *m_queue; }
    DiffView &diff() const { return *m_diff; }
    DecisionBar &decisionBar() const { return *m_decisionBar; }

    /// A passing remark at the foot of the window.
    void say(const QString &text);
    /// Selects this lower-case word when the scan that is running ends.
    void showWordAfterScan(const std::string &word);

private:
    enum class ScanState : std::uint8_t { Running, Done, Cancelled, Failed };

    void layOut();
    void connectSession();
    void connectViewActions();
    void showSelection();
    void showState();
    void showCounts();

    Session &m_session;
    Review &m_review;
    ReviewActions &m_actions;
    QueueModel m_model;
    ScanState m_scanState = ScanState::Running;
    QString m_scanError;
    QLabel *m_title;
    QProgressBar *m_progress;
    QLabel *m_left;
    QPushButton *m_commit;
    FilterBar *m_filterBar;
    Banner *m_banner;
    QComboBox *m_grouping;
    QueueView *m_queue;
    DecisionBar *m_decisionBar;
    DiffView *m_diff;
    SummaryPanel *m_summary;
    MessagePane *m_message;
    QStackedWidget *m_content;
    QLabel *m_remark;
    QPushButton *m_scanStatus;
};

} // namespace stet
