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

/// The bar at the top of the review. It shows the repository and its branch, chips for the options that limit the scan,
/// the review's progress, and the Commit button.
class HeaderBar : public QWidget {
    Q_OBJECT

public:
    HeaderBar(Session &session, const QueueModel &model, ReviewActions &actions);

private:
    void showBranch();
    void showScanLimits();
    void showCounts();

    Session &m_session;
    const QueueModel &m_model;
    ReviewActions &m_actions;
    QLabel *m_title;
    ChipRow *m_scanLimits;
    QProgressBar *m_progress;
    QLabel *m_left;
    QPushButton *m_commit;
    ToggleTabs *m_pages;
};

} // namespace stet
