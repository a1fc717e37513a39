#include "widgets/review/reviewpage.h"

#include "widgets/branches/branchespage.h"
#include "widgets/commit/stepprogress.h"
#include "widgets/diff/diffview.h"
#include "widgets/messages.h"
#include "widgets/review/filterbar.h"
#include "widgets/review/headerbar.h"
#include "widgets/review/queueview.h"
#include "widgets/review/readingpane.h"
#include "widgets/review/scanstatus.h"
#include "widgets/review/summarypanel.h"
#include "widgets/review/toggletabs.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSplitter>
#include <QStackedWidget>

namespace stet {

namespace {

QWidget *column(std::initializer_list<QWidget *> widgets)
{
    auto *holder = new QWidget;
    auto *layout = new QVBoxLayout(holder);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget *widget : widgets)
        layout->addWidget(widget);
    return holder;
}

} // namespace

ReviewPage::ReviewPage(Session &session, ReviewActions &actions)
    : m_session(session)
    , m_review(session.review())
    , m_actions(actions)
    , m_model(m_review)
    , m_filterBar(new FilterBar(session.reviewed() ? FilterBar::Subject::Branch : FilterBar::Subject::Findings))
    , m_banner(new Banner)
    , m_grouping(new QComboBox)
    , m_queue(new QueueView(m_review, m_model))
    , m_pane(new ReadingPane(m_review, m_model, *m_queue, actions))
    , m_summary(new SummaryPanel(m_review, m_model))
    , m_message(new MessagePane)
    , m_content(new QStackedWidget)
    , m_pages(new QStackedWidget)
    , m_branches(new BranchesPage(session.branches(), actions))
    , m_remark(elidedLabel())
    , m_progress(new StepProgress)
    , m_splitter(new QSplitter)
{
    actions.branches->setChecked(false);
    actions.setPage(false);
    layOut();
    connectSession();
    connectViewActions();
    setFocusProxy(m_queue);
    showQueueOrReason();
}

DiffView &ReviewPage::diff() const { return m_pane->diff(); }

void ReviewPage::layOut()
{
    m_grouping->addItems({tr("By word"), tr("By file"), tr("By kind"), tr("By warning")});
    m_grouping->setAccessibleName(tr("Grouping"));
    m_grouping->setFocusPolicy(Qt::TabFocus);
    m_queue->addActions({m_actions.accept, m_actions.acceptWarned, m_actions.reject, m_actions.reopen,
                         m_actions.allowWord, m_actions.exclude, m_actions.openInEditor});
    m_splitter->addWidget(column({m_grouping, m_queue}));
    m_splitter->addWidget(m_pane);
    m_splitter->addWidget(m_summary);
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setStretchFactor(1, 1);
    connect(m_splitter, &QSplitter::splitterMoved, this, [this] { m_wasSplitterMoved = true; });
    m_summary->setVisible(m_actions.summary->isChecked());
    m_content->addWidget(m_splitter);
    m_content->addWidget(m_message);
    m_pages->addWidget(m_content);
    m_pages->addWidget(m_branches);
    m_filterBar->layout()->addWidget(new ToggleTabs(*m_actions.list, tr("Diff"), tr("List")));

    m_remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_remark->setObjectName("remark");
    auto *footer = new QHBoxLayout;
    footer->setContentsMargins(10, 0, 4, 0);
    footer->addWidget(m_remark, 1);
    footer->addWidget(m_progress);
    footer->addWidget(new ScanStatus(m_session, m_model, m_actions, *m_message));

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(new HeaderBar(m_session, m_model, m_actions));
    layout->addWidget(m_filterBar);
    layout->addWidget(m_banner);
    layout->addWidget(m_pages, 1);
    layout->addLayout(footer);
    setTabOrder({m_grouping, m_queue, &diff()});
    say(tr("A accepts, R rejects, ? lists all keys."));
}

void ReviewPage::resizeEvent(QResizeEvent *)
{
    const int queueWidth = std::clamp(width() / 5, 250, 360);
    if (!m_wasSplitterMoved)
        m_splitter->setSizes({queueWidth, width() - queueWidth, queueWidth * 3 / 4});
}

void ReviewPage::connectSession()
{
    connect(&m_session, &Session::scanFailed, this, [this](const QString &message) {
        if (m_model.rowCount() > 0)
            m_banner->announce(Banner::Tone::Bad, message);
    });
    connect(&m_session, &Session::changeStarted, m_progress, &StepProgress::showStep);
    connect(&m_session, &Session::changeEnded, m_progress, &QWidget::hide);
    connect(&m_session, &Session::noticed, this,
            [this](const QString &message) { m_banner->announce(Banner::Tone::Caution, message); });
    connect(&m_session, &Session::undone, this, [this](const QString &summary) {
        m_banner->announce(Banner::Tone::Good, summary.isEmpty() ? tr("There is nothing to undo.") : summary);
    });
    connect(&m_session.branches(), &Job::failed, this,
            [this](const QString &message, const QString &details) { m_banner->announceFailure(message, details); });
    connect(&m_model, &QueueModel::modelReset, this, &ReviewPage::showQueueOrReason);
    const auto sayWhatNeedsReading = [this] {
        const Review::Counts counts = m_review.countsOf(m_model.itemsOf({}));
        say(tr("Code or warned, and first in the queue: %1. Safe: %2. Other words and white space: %3. ? lists all keys.")
                .arg(counts.warned)
                .arg(counts.safe)
                .arg(counts.undecided - counts.warned - counts.safe));
    };
    if (m_session.reviewed())
        connect(&m_session, &Session::scanFinished, this, sayWhatNeedsReading, Qt::SingleShotConnection);
}

void ReviewPage::connectViewActions()
{
    connect(m_filterBar, &FilterBar::changed, this, [this] { m_model.setFilter(m_filterBar->filter()); });
    connect(m_filterBar, &FilterBar::finished, this, [this] { m_queue->setFocus(); });
    connect(m_pane, &ReadingPane::remarked, this, &ReviewPage::say);
    connect(m_summary, &SummaryPanel::filterChosen, m_filterBar, &FilterBar::setFilter);
    connect(m_grouping, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_model.setGrouping(QueueModel::Grouping(index)); });
    connect(m_actions.filter, &QAction::triggered, m_filterBar, &FilterBar::focusText);
    connect(m_actions.clearFilter, &QAction::triggered, this,
            [this] { m_filterBar->setFilter({.tiers = {true, true, true}}); });
    connect(m_actions.hideDecided, &QAction::triggered, this, [this] {
        Filter filter = m_model.filter();
        filter.state = filter.state ? std::nullopt : std::optional(Decision::Undecided);
        m_filterBar->setFilter(filter);
    });
    connect(m_actions.regroup, &QAction::triggered, this,
            [this] { m_grouping->setCurrentIndex((m_grouping->currentIndex() + 1) % m_grouping->count()); });
    connect(m_actions.branches, &QAction::toggled, this, &ReviewPage::showPage);
    connect(m_branches, &BranchesPage::dropWanted, this, &ReviewPage::dropWanted);
    connect(m_branches, &BranchesPage::remarked, this, &ReviewPage::say);
    connect(m_actions.fetch, &QAction::triggered, m_banner, &QWidget::hide);
    connect(m_actions.summary, &QAction::toggled, m_summary, &QWidget::setVisible);
    connect(m_actions.rescan, &QAction::triggered, &m_session, &Session::restartScan);
    connect(m_actions.cancelScan, &QAction::triggered, &m_session, &Session::cancelScan);
}

BranchesPage *ReviewPage::branchesPage() const { return m_pages->currentWidget() == m_branches ? m_branches : nullptr; }

void ReviewPage::showPage()
{
    const bool showsBranches = m_actions.branches->isChecked();
    m_actions.setPage(showsBranches);
    m_filterBar->setVisible(!showsBranches);
    if (showsBranches) {
        m_pages->setCurrentWidget(m_branches);
        m_branches->setFocus();
    } else {
        m_pages->setCurrentWidget(m_content);
        m_queue->setFocus();
    }
    say({});
}

void ReviewPage::showQueueOrReason()
{
    m_filterBar->setCounts(m_model.counts());
    const bool hadRows = m_content->currentWidget() != m_message;
    const bool hasRows = m_model.rowCount() > 0;
    m_content->setCurrentIndex(hasRows ? 0 : 1);
    m_filterBar->setEnabled(!m_review.items().all.empty());
    if (hasRows && !hadRows && !branchesPage() && !m_filterBar->isAncestorOf(window()->focusWidget()))
        m_queue->setFocus();
}

void ReviewPage::showWordAfterScan(const std::string &word)
{
    const auto showWord = [this, word] {
        const ItemList shown = m_model.itemsOf({});
        const auto found = std::ranges::find(
            shown, word, [this](int index) { return m_review.items().words[std::size_t(m_review.item(index).word)]; });
        if (found != shown.end())
            m_queue->reveal(*found);
        else
            say(tr("No place that is shown has “%1”.").arg(printable(word)));
    };
    connect(&m_session, &Session::scanFinished, this, showWord, Qt::SingleShotConnection);
}

void ReviewPage::say(const QString &text)
{
    m_remark->setText(text);
    if (!text.isEmpty())
        speak(this, text);
}

} // namespace stet
