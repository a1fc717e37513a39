#pragma once

#include "models/review/queuemodel.h"
#include "models/session.h"
#include "widgets/review/reviewactions.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace stet {

class ChipRow;
class ToggleTabs;

/// The top of the review: which repository and how much of it, how far the review has got, and the way to commit.
class HeaderBar : public QWidget {
    Q_OBJECT

public:
    HeaderBar(Session &session, const QueueModel &model, ReviewActions &actions);

private:
    void showBranch();
    void showNarrowing();
    void showCounts();

    Session &m_session;
    const QueueModel &m_model;
    ReviewActions &m_actions;
    QLabel *m_title;
    ChipRow *m_narrowing;
    QProgressBar *m_progress;
    QLabel *m_left;
    QPushButton *m_commit;
    ToggleTabs *m_pages;
};

} // namespace stet
