#include "reviewpage.h"

#include "decisionbar.h"
#include "diffview.h"
#include "engine/text/paths.h"
#include "filterbar.h"
#include "messages.h"
#include "queueview.h"
#include "summarypanel.h"
#include "theme.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

#include <ranges>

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
    , m_title(plainLabel({}, 1.15))
    , m_progress(new QProgressBar)
    , m_left(plainLabel())
    , m_commit(new QPushButton)
    , m_filterBar(new FilterBar)
    , m_banner(new Banner)
    , m_grouping(new QComboBox)
    , m_queue(new QueueView(m_review, m_model))
    , m_decisionBar(new DecisionBar(m_review, {actions.accept, actions.reject, actions.type, actions.allowWord}))
    , m_diff(new DiffView(m_review))
    , m_summary(new SummaryPanel(m_review, m_model))
    , m_message(new MessagePane)
    , m_content(new QStackedWidget)
    , m_remark(plainLabel())
    , m_scanStatus(new QPushButton)
{
    layOut();
    connectSession();
    connectViewActions();
    setFocusProxy(m_queue);
    showCounts();
    showState();
}

void ReviewPage::layOut()
{
    m_progress->setAccessibleName(tr("Decided"));
    m_progress->setFixedSize(160, 8);
    m_progress->setTextVisible(false);
    m_commit->setIcon(m_actions.commit->icon());
    m_commit->setFocusPolicy(Qt::TabFocus);
    auto *bulk = new QPushButton(tr("Bulk"));
    bulk->setFocusPolicy(Qt::TabFocus);
    bulk->setMenu(new QMenu(bulk));
    bulk->menu()->addActions({m_actions.acceptSafe, m_actions.acceptShown, m_actions.rejectShown});
    auto *summary = new QToolButton;
    summary->setDefaultAction(m_actions.summary);
    auto *header = new QHBoxLayout;
    header->setContentsMargins(10, 6, 8, 6);
    header->setSpacing(8);
    header->addWidget(m_title, 1);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_progress, m_left, summary, bulk, m_commit})
        header->addWidget(widget);

    m_grouping->addItems({tr("By word"), tr("By file"), tr("By kind")});
    m_grouping->setAccessibleName(tr("Grouping"));
    m_grouping->setFocusPolicy(Qt::TabFocus);
    m_queue->addActions({m_actions.accept, m_actions.acceptWarned, m_actions.reject, m_actions.reopen,
                         m_actions.allowWord, m_actions.exclude, m_actions.openInEditor});
    auto *splitter = new QSplitter;
    splitter->addWidget(column({m_grouping, m_queue}));
    splitter->addWidget(column({m_decisionBar, m_diff}));
    splitter->addWidget(m_summary);
    splitter->setChildrenCollapsible(false);
    splitter->setStretchFactor(1, 1);
    splitter->setSizes({280, 800, 190});
    m_summary->setVisible(m_actions.summary->isChecked());
    m_content->addWidget(splitter);
    m_content->addWidget(m_message);

    m_remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_scanStatus->setFlat(true);
    m_scanStatus->setFocusPolicy(Qt::TabFocus);
    auto *footer = new QHBoxLayout;
    footer->setContentsMargins(10, 0, 4, 0);
    footer->addWidget(m_remark, 1);
    footer->addWidget(m_scanStatus);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_filterBar);
    layout->addWidget(m_banner);
    layout->addWidget(m_content, 1);
    layout->addLayout(footer);
    setTabOrder({m_grouping, m_queue, m_diff});
    say(tr("A accepts, R rejects, ? lists all keys."));
}

void ReviewPage::connectSession()
{
    const auto enter = [this](ScanState state) {
        m_scanState = state;
        showState();
    };
    connect(&m_session, &Session::scanStarted, this, [enter] { enter(ScanState::Running); });
    connect(&m_session, &Session::scanFinished, this, [enter] { enter(ScanState::Done); });
    connect(&m_session, &Session::scanCancelled, this, [enter] { enter(ScanState::Cancelled); });
    connect(&m_session, &Session::scanFailed, this, [this, enter](const QString &message) {
        m_scanError = message;
        enter(ScanState::Failed);
        if (m_model.rowCount() > 0)
            m_banner->announce(Banner::Tone::Bad, message);
    });
    connect(&m_session, &Session::scanProgressed, this, [this](ScanProgress progress) {
        const QString text = tr("%1: %L2 of %L3").arg(progress.activity()).arg(progress.done).arg(progress.total);
        m_scanStatus->setText(text + " · " + tr("Cancel"));
        if (m_review.items().all.empty())
            m_message->setProgress(text, int(progress.done), int(progress.total));
    });
    connect(&m_session, &Session::noticed, this,
            [this](const QString &message) { m_banner->announce(Banner::Tone::Caution, message); });
    connect(&m_session, &Session::undone, this, [this](const QString &summary) {
        m_banner->announce(Banner::Tone::Good, summary.isEmpty() ? tr("There is nothing to undo.") : summary);
    });
    connect(&m_model, &QueueModel::modelReset, this, [this] { showCounts(), showState(); });
    connect(&m_review, &Review::decisionsChanged, this, [this] {
        showCounts();
        if (const std::vector<int> items = m_queue->selectedItems(); !items.empty())
            m_decisionBar->present(items, m_queue->hasOneItemRow());
    });
    connect(m_queue, &QueueView::selectionWasChanged, this, &ReviewPage::showSelection);
}

void ReviewPage::connectViewActions()
{
    const auto backToQueue = [this] { m_queue->setFocus(); };
    connect(m_filterBar, &FilterBar::changed, this, [this] { m_model.setFilter(m_filterBar->filter()); });
    connect(m_filterBar, &FilterBar::finished, this, backToQueue);
    connect(m_decisionBar, &DecisionBar::typingEnded, this, backToQueue);
    connect(m_diff, &DiffView::editingEnded, this, backToQueue);
    connect(m_diff, &DiffView::refused, this, &ReviewPage::say);
    connect(m_summary, &SummaryPanel::filterChosen, m_filterBar, &FilterBar::setFilter);
    connect(m_grouping, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_model.setGrouping(QueueModel::Grouping(index)); });
    connect(m_commit, &QPushButton::clicked, m_actions.commit, &QAction::trigger);
    connect(m_scanStatus, &QPushButton::clicked, this,
            [this] { (m_scanState == ScanState::Running ? m_actions.cancelScan : m_actions.details)->trigger(); });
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
    connect(m_actions.summary, &QAction::toggled, m_summary, &QWidget::setVisible);
    connect(m_actions.rescan, &QAction::triggered, this, [this] { m_session.setOptions(m_session.options()); });
    connect(m_actions.cancelScan, &QAction::triggered, &m_session, &Session::cancelScan);
}

void ReviewPage::showSelection()
{
    const std::vector<int> items = m_queue->selectedItems();
    m_decisionBar->setEnabled(!items.empty());
    if (items.empty()) {
        m_diff->showPlaces({});
        return;
    }
    const bool isOneItem = m_queue->hasOneItemRow();
    m_decisionBar->present(items, isOneItem);
    const Item &first = m_review.item(items.front());
    const auto isPlaceInFile
        = [&](int index) { return !m_review.item(index).rename && m_review.item(index).path == first.path; };
    if (isOneItem && !first.rename) {
        // With the other places of its word or file that are near enough to scroll to.
        constexpr std::ptrdiff_t reach = 1000;
        const ItemList group = m_model.itemsOf(m_model.indexOf(items.front()).parent());
        const std::ptrdiff_t begin = std::max<std::ptrdiff_t>(
            0, (std::ranges::find(group, items.front()) - group.begin()) / reach * reach - reach);
        std::vector<int> inFile;
        std::ranges::copy_if(group | std::views::drop(begin) | std::views::take(3 * reach), std::back_inserter(inFile),
                             isPlaceInFile);
        m_diff->showFile(inFile, items.front());
    } else if (m_model.kindOf(m_queue->currentIndex()) == QueueModel::RowKind::File
               && std::ranges::all_of(items, isPlaceInFile)) {
        m_diff->showFile(items, items.front());
    } else {
        m_diff->showPlaces(items);
    }
}

void ReviewPage::showState()
{
    const ScanResult &scan = *m_review.items().scan;
    const QString branch = m_session.repository().head().branch();
    m_title->setText(printable(fileNameOf(m_review.root())) + " · "
                     + (branch.isEmpty() ? tr("detached HEAD") : branch));
    m_actions.cancelScan->setEnabled(m_scanState == ScanState::Running);
    QStringList facts{tr("%n file(s) checked", nullptr, int(scan.filesChecked)),
                      tr("%n left out", nullptr, int(scan.leftOut.size()))};
    for (const Config::Source &source : scan.config->sources | std::views::take(3))
        facts << printable(source.path).replace("&", "&&");
    m_scanStatus->setText(m_scanState == ScanState::Running ? tr("Scanning…") : facts.join(" · "));

    const bool hadRows = m_content->currentWidget() != m_message;
    const bool hasRows = m_model.rowCount() > 0;
    m_content->setCurrentIndex(hasRows ? 0 : 1);
    m_filterBar->setEnabled(!m_review.items().all.empty());
    if (hasRows && !hadRows && !m_filterBar->isAncestorOf(window()->focusWidget()))
        m_queue->setFocus();
    if (hasRows)
        return;
    const int hidden = int(std::ranges::count(m_review.items().all, false, &Item::isHidden));
    if (hidden > 0 && m_model.filter() != Filter())
        m_message->present("search", tr("Nothing matches the filter"),
                           tr("%n finding(s) are hidden by it.", nullptr, hidden), m_actions.clearFilter);
    else if (m_scanState == ScanState::Running)
        m_message->present("search", tr("Scanning"), {}, m_actions.cancelScan);
    else if (m_scanState == ScanState::Cancelled)
        m_message->present("info", tr("The scan was cancelled"), {}, m_actions.rescan);
    else if (m_scanState == ScanState::Failed)
        m_message->present("warning", tr("The scan failed"), m_scanError, m_actions.rescan);
    else if (hidden > 0)
        m_message->present("accept", tr("No likely typos"), tr("%n possible one(s) are hidden.", nullptr, hidden),
                           m_actions.clearFilter);
    else
        m_message->present("accept", tr("No typos found"), facts.join(" · "), m_actions.details);
}

void ReviewPage::showCounts()
{
    const Review::Counts counts = m_review.countsOf(m_model.itemsOf({}));
    const int accepted = m_review.acceptedCount();
    m_filterBar->setCounts(m_model.counts());
    m_progress->setRange(0, std::max(1, counts.total()));
    m_progress->setValue(counts.total() - counts.undecided);
    m_left->setText(tr("%L1 left of %L2").arg(counts.undecided).arg(counts.total()));
    m_commit->setText(accepted > 0 ? tr("Commit %n Fix(es)…", nullptr, accepted) : tr("Commit…"));
    const QString warned = tr("leaves %n warned", nullptr, counts.warned);
    const auto label = [](QAction *action, const QString &name, int places, const QString &left) {
        action->setText(
            QString("%1 (%2)").arg(name, tr("%n place(s)", nullptr, places) + (left.isEmpty() ? "" : ", " + left)));
        action->setEnabled(places > 0);
    };
    label(m_actions.acceptSafe, ReviewActions::tr("Accept All Safe"), counts.safe, warned);
    label(m_actions.acceptShown, ReviewActions::tr("Accept All Shown"), counts.undecided - counts.warned, warned);
    label(m_actions.rejectShown, ReviewActions::tr("Reject All Shown"), counts.undecided, {});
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

void ReviewPage::say(const QString &text) { m_remark->setText(text); }

} // namespace stet
