#include "widgets/review/headerbar.h"

#include "engine/text/paths.h"
#include "widgets/review/chiprow.h"
#include "widgets/review/toggletabs.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

namespace stet {

HeaderBar::HeaderBar(Session &session, const QueueModel &model, ReviewActions &actions)
    : m_session(session)
    , m_model(model)
    , m_actions(actions)
    , m_title(elidedLabel(1.15))
    , m_scanLimits(new ChipRow)
    , m_progress(new QProgressBar)
    , m_left(plainLabel())
    , m_commit(new QPushButton)
    , m_pages(new ToggleTabs(*actions.branches, tr("Review"), tr("Branches")))
{
    m_title->setObjectName("title");
    m_title->setText(printable(fileNameOf(session.review().root())));
    m_progress->setAccessibleName(tr("Decided"));
    m_progress->setFixedSize(100, 6);
    m_progress->setTextVisible(false);
    m_commit->setIcon(actions.commit->icon());
    m_commit->setFocusPolicy(Qt::TabFocus);
    auto *bulk = new QPushButton(tr("Bulk"));
    bulk->setFocusPolicy(Qt::TabFocus);
    bulk->setMenu(new QMenu(bulk));
    bulk->menu()->addActions({actions.acceptSafe, actions.acceptShown, actions.rejectShown});
    auto *summary = new QToolButton;
    summary->setDefaultAction(actions.summary);
    summary->setAutoRaise(true);
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(10, 4, 8, 4);
    layout->setSpacing(8);
    layout->addWidget(m_title);
    layout->addWidget(m_pages);
    layout->addWidget(m_scanLimits);
    layout->addStretch();
    for (QWidget *widget : std::initializer_list<QWidget *>{m_progress, m_left, summary, bulk, m_commit})
        layout->addWidget(widget);
    if (session.reviewed()) {
        auto *reply = new QPushButton(tr("Copy the Reply"));
        reply->setFocusPolicy(Qt::TabFocus);
        connect(reply, &QPushButton::clicked, actions.copyReply, &QAction::trigger);
        layout->insertWidget(layout->indexOf(m_commit), reply);
    }

    connect(m_commit, &QPushButton::clicked, actions.commit, &QAction::trigger);
    connect(&session, &Session::scanStarted, this, &HeaderBar::showScanLimits);
    connect(&session.branches(), &BranchList::changed, this, &HeaderBar::showBranch);
    connect(&model, &QueueModel::modelReset, this, &HeaderBar::showCounts);
    connect(&session.review(), &Review::decisionsChanged, this, &HeaderBar::showCounts);
    showCounts();
}

void HeaderBar::showBranch()
{
    const BranchStates &states = m_session.branches().states();
    const QString name = printable(states.head.branch().toStdString());
    const std::optional<IncomingBranch> &reviewed = m_session.reviewed();
    m_title->setText(printable(fileNameOf(m_session.review().root())) + " · "
                     + (name.isEmpty() ? tr("detached HEAD") : name)
                     + (reviewed ? " ← " + printable(reviewed->name) : QString()));
    m_pages->setTabText(1, states.all.empty() ? tr("Branches") : tr("Branches (%1)").arg(states.all.size()));
}

void HeaderBar::showScanLimits()
{
    const ScanOptions &options = m_session.options();
    std::vector<ChipRow::Chip> chips;
    const auto add = [&](const QString &text, void (*clear)(ScanOptions &)) {
        chips.emplace_back(text, [this, clear] {
            ScanOptions wider = m_session.options();
            clear(wider);
            m_session.setOptions(std::move(wider));
            showScanLimits();
        });
    };
    if (!options.since.empty())
        add(tr("Changed since %1").arg(printable(options.since)), [](ScanOptions &each) { each.since.clear(); });
    if (options.staged)
        add(tr("Staged lines"), [](ScanOptions &each) { each.staged = false; });
    if (!options.paths.empty())
        add(tr("In %1").arg(printable(options.paths[0]) + (options.paths.size() > 1 ? ", …" : "")),
            [](ScanOptions &each) { each.paths.clear(); });
    if (options.imported)
        add(tr("Imported findings"), [](ScanOptions &each) { each.imported.reset(); });
    m_scanLimits->setChips(chips);
}

void HeaderBar::showCounts()
{
    const Review::Counts counts = m_session.review().countsOf(m_model.itemsOf({}));
    const int accepted = m_session.review().acceptedCount();
    m_progress->setRange(0, std::max(1, counts.total()));
    // QProgressBar::setValue repaints the window at once. With updates off, that waits for the next regular repaint.
    m_progress->setUpdatesEnabled(false);
    m_progress->setValue(counts.total() - counts.undecided);
    m_progress->setUpdatesEnabled(true);
    m_left->setText(tr("%L1 left of %L2").arg(counts.undecided).arg(counts.total()));
    m_commit->setText(accepted > 0 ? tr("Commit %n Fix(es)…", nullptr, accepted) : tr("Commit…"));
    const QString warned = tr("leaves %n warned", nullptr, counts.warned);
    const auto label = [](QAction *action, const QString &name, int fixes, const QString &left) {
        action->setText(
            QString("%1 (%2)").arg(name, tr("%n fix(es)", nullptr, fixes) + (left.isEmpty() ? "" : ", " + left)));
        action->setEnabled(fixes > 0);
    };
    label(m_actions.acceptSafe, ReviewActions::tr("Accept All Safe"), counts.safe, warned);
    label(m_actions.acceptShown, ReviewActions::tr("Accept All Shown"), counts.undecided - counts.warned, warned);
    label(m_actions.rejectShown, ReviewActions::tr("Reject All Shown"), counts.undecided, {});
}

} // namespace stet
