#pragma once

#include "models/review/queuemodel.h"
#include "models/session.h"
#include "widgets/review/reviewactions.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QSplitter;
class QStackedWidget;

namespace stet {

class Banner;
class BranchesPage;
class DiffView;
class FilterBar;
class MessagePane;
class QueueView;
class ReadingPane;
class StepProgress;
class SummaryPanel;

/// What the window shows for an open repository. That is the queue beside the diff, a message while the queue is empty,
/// or the page of branches.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    ReviewPage(Session &session, ReviewActions &actions);

    Banner &banner() const { return *m_banner; }
    QueueModel &model() { return m_model; }
    QueueView &queue() const { return *m_queue; }
    ReadingPane &pane() const { return *m_pane; }
    DiffView &diff() const;
    /// Null while the review is in view.
    BranchesPage *branchesPage() const;

    /// Shows a message in the status line, and has a screen reader say it.
    void say(const QString &text);
    /// Selects this lower-case word when the scan that is running ends.
    void showWordAfterScan(const std::string &word);

Q_SIGNALS:
    void dropWanted(const stet::BranchState &branch, const std::vector<std::string> &words, const QString &path);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void layOut();
    void connectSession();
    void connectViewActions();
    void showQueueOrReason();
    void showPage();

    Session &m_session;
    Review &m_review;
    ReviewActions &m_actions;
    QueueModel m_model;
    FilterBar *m_filterBar;
    Banner *m_banner;
    QComboBox *m_grouping;
    QueueView *m_queue;
    ReadingPane *m_pane;
    SummaryPanel *m_summary;
    MessagePane *m_message;
    QStackedWidget *m_content;
    QStackedWidget *m_pages;
    BranchesPage *m_branches;
    QLabel *m_remark;
    StepProgress *m_progress;
    QSplitter *m_splitter;
    /// The queue's width follows the window's until the user moves the splitter.
    bool m_wasSplitterMoved = false;
};

} // namespace stet
