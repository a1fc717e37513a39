#include "widgets/branches/branchespage.h"

#include "widgets/commit/previewpane.h"
#include "widgets/commit/stepprogress.h"
#include "widgets/messages.h"
#include "widgets/tables.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace stet {

namespace {

void addButtons(QBoxLayout &row, std::initializer_list<QAction *> actions)
{
    for (QAction *action : actions) {
        auto *button = new QToolButton;
        button->setDefaultAction(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setFocusPolicy(Qt::NoFocus);
        row.addWidget(button);
    }
}

/// Copies the files with only the edits of these fixes, and leaves out the files that have none of them.
std::vector<PreviewFile> narrowedTo(const std::vector<PreviewFile> &files, const std::set<std::int64_t> &recordIds)
{
    std::vector<PreviewFile> narrowed;
    for (const PreviewFile &file : files) {
        if (std::ranges::none_of(file.recordIds, [&](std::int64_t id) { return recordIds.contains(id); }))
            continue;
        PreviewFile &some = narrowed.emplace_back(file.path, file.newPath, file.text);
        for (const auto &[edit, id] : std::views::zip(file.edits, file.recordIds)) {
            if (recordIds.contains(id)) {
                some.edits.push_back(edit);
                some.recordIds.push_back(id);
            }
        }
    }
    return narrowed;
}

enum BranchColumn : std::uint8_t { NameColumn, FixCountColumn, StateColumn };

const char *stateIconNameOf(const BranchState &branch)
{
    if (branch.needsUpdate())
        return "update";
    if (branch.needsPush())
        return "push";
    const bool isInOrder = branch.isMerged || (branch.push == BranchState::Pushed && !branch.base.isEmpty());
    return isInOrder ? "accept" : "warning";
}

} // namespace

BranchesPage::BranchesPage(BranchList &branches, ReviewActions &actions)
    : m_branches(branches)
    , m_actions(actions)
    , m_headline(elidedLabel())
    , m_progress(new StepProgress)
    , m_cancel(new QPushButton(tr("Cancel")))
    , m_content(new QStackedWidget)
    , m_table(plainTable("branches", tr("Branches"),
                         {tr("Branch"), tr("Fixes"), tr("State"), tr("Base"), tr("Last commit")}))
    , m_fixes(new QTreeWidget)
    , m_diff(new PreviewPane)
{
    layOut();
    setFocusProxy(m_table);
    m_progress->follow(branches);
    connect(&branches, &BranchList::changed, this, &BranchesPage::showBranches);
    connect(&branches, &Job::stepped, m_cancel, &QWidget::show);
    connect(&branches, &Job::cancelled, this, [this] { Q_EMIT remarked(tr("The fetch was cancelled.")); });
    connect(&branches, &BranchList::fetchEnded, this, [this] {
        m_progress->hide();
        m_cancel->hide();
    });
    connect(actions.fetch, &QAction::triggered, &branches, &BranchList::fetch);
    connect(m_cancel, &QPushButton::clicked, &branches, &BranchList::cancelFetch);
    connect(actions.drop, &QAction::triggered, this, &BranchesPage::dropSelected);
    connect(m_table, &QTreeWidget::currentItemChanged, this, &BranchesPage::showSelectedBranch);
    connect(m_fixes, &QTreeWidget::itemSelectionChanged, this, &BranchesPage::showDiff);
    connect(m_diff, &PreviewPane::takeOutRequested, this, &BranchesPage::dropInFile);
}

void BranchesPage::layOut()
{
    m_headline->setObjectName("fetched");
    m_cancel->setFocusPolicy(Qt::NoFocus);
    m_cancel->hide();
    m_fixes->setObjectName("fixes");
    m_fixes->setAccessibleName(tr("The branch's fixes"));
    m_fixes->setRootIsDecorated(false);
    m_fixes->setSelectionMode(QAbstractItemView::ExtendedSelection);
    setUpCountedRows(*m_fixes, 6);
    m_fixes->setItemDelegate(m_table->itemDelegate());
    m_diff->setHint(tr("Space on a fix drops its word from that file."));

    auto *top = new QHBoxLayout;
    top->addWidget(m_headline, 1);
    top->addWidget(m_progress);
    top->addWidget(m_cancel);
    addButtons(*top, {m_actions.fetch, m_actions.updateAll, m_actions.pushAll});
    auto *ofBranch = new QHBoxLayout;
    addButtons(*ofBranch, {m_actions.drop});
    ofBranch->addStretch();
    addButtons(*ofBranch, {m_actions.switchTo, m_actions.rebase, m_actions.push, m_actions.pullRequest});
    auto *sides = new QSplitter;
    sides->addWidget(m_fixes);
    sides->addWidget(m_diff);
    sides->setChildrenCollapsible(false);
    sides->setStretchFactor(1, 1);
    sides->setSizes({280, 1000});

    auto *filled = new QWidget;
    auto *column = new QVBoxLayout(filled);
    column->setContentsMargins({});
    column->addWidget(m_table);
    column->addLayout(ofBranch);
    column->addWidget(sides, 1);
    auto *empty = new MessagePane;
    empty->present("commit", tr("No branches of fixes yet"),
                   tr("Accept some fixes in the review, and commit them to a new branch."));
    m_content->addWidget(empty);
    m_content->addWidget(filled);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(10, 4, 8, 0);
    layout->addLayout(top);
    layout->addWidget(m_content, 1);
}

const BranchState *BranchesPage::selected() const
{
    const std::vector<BranchState> &all = m_branches.states().all;
    const QString name
        = m_table->currentItem() ? m_table->currentItem()->data(NameColumn, Qt::UserRole).toString() : QString();
    const auto found = std::ranges::find(all, name, &BranchState::name);
    return found == all.end() ? nullptr : &*found;
}

void BranchesPage::showEvent(QShowEvent *)
{
    showBranches();
    m_branches.refresh();
}

void BranchesPage::keyPressEvent(QKeyEvent *event)
{
    if (event->key() != Qt::Key_Escape)
        QWidget::keyPressEvent(event);
    else if (m_branches.isFetching())
        m_branches.cancelFetch();
    else
        m_actions.branches->setChecked(false);
}

QString BranchesPage::headline() const
{
    constexpr int minutesInAnHour = 60;
    constexpr int hoursInADay = 24;
    const QDateTime &fetched = m_branches.states().fetched;
    if (!fetched.isValid())
        return tr("The states are those of the last fetch.");
    const auto minutes = int(fetched.secsTo(QDateTime::currentDateTime()) / 60);
    const int hours = minutes / minutesInAnHour;
    if (minutes < 1)
        return tr("Fetched just now");
    if (hours < 1)
        return tr("Fetched %n minute(s) ago", nullptr, minutes);
    if (hours < hoursInADay)
        return tr("Fetched %n hour(s) ago", nullptr, hours);
    return tr("Fetched %n day(s) ago", nullptr, hours / hoursInADay);
}

void BranchesPage::showBranches()
{
    if (!isVisible())
        return;
    const std::vector<BranchState> &all = m_branches.states().all;
    const BranchState *wanted = selected() ? selected() : m_branches.current();
    {
        const QSignalBlocker blocker(m_table);
        m_table->clear();
        for (const BranchState &branch : all) {
            const QString name = printable(branch.name().toStdString());
            auto *row = new QTreeWidgetItem(m_table,
                                            {branch.isCurrent ? tr("%1 (checked out)").arg(name) : name,
                                             QString("%L1").arg(branch.fixCount), branch.description(),
                                             printable(branch.base.toStdString()),
                                             branch.subjects.value(branch.subjects.size() - 1)});
            row->setData(NameColumn, Qt::UserRole, branch.name());
            row->setIcon(StateColumn, icon(stateIconNameOf(branch)));
            if (&branch == wanted || !m_table->currentItem())
                m_table->setCurrentItem(row);
        }
    }
    fitColumns(*m_table);
    fitToRows(*m_table, 8);
    m_headline->setText(headline());
    // The first page of the stack says that there are no branches.
    const int index = all.empty() ? 0 : 1;
    if (m_content->currentIndex() != index) {
        m_content->setCurrentIndex(index);
        m_table->setFocus();
    }
    showSelectedBranch();
}

void BranchesPage::showSelectedBranch()
{
    const BranchState *branch = selected();
    m_actions.switchTo->setEnabled(branch && !branch->isCurrent);
    m_actions.drop->setEnabled(branch && !branch->isMerged);
    m_actions.pullRequest->setEnabled(branch && !branch->isMerged && branch->push != BranchState::NotPushed);
    const auto shown = branch ? std::pair(branch->head, branch->bottom) : std::pair<Head, ObjectId>();
    if (shown == m_shown)
        return;
    m_shown = shown;
    m_files.clear();
    m_fixes->clear();
    showDiff();
    if (!branch)
        return;
    for (const Correction &each : branch->corrections)
        new QTreeWidgetItem(m_fixes, {each.wrong + " → " + each.right, QString::number(each.count)});
    m_branches.readDiff(*branch, [page = QPointer(this)](std::vector<PreviewFile> files) {
        if (page) {
            page->m_files = std::move(files);
            page->showDiff();
        }
    });
}

void BranchesPage::showDiff()
{
    std::set<std::int64_t> recordIds;
    const BranchState *branch = selected();
    // While the list of fixes is being cleared, its rows still belong to the previous branch. `m_files` is empty then.
    if (branch && !m_files.empty()) {
        for (const QModelIndex &row : m_fixes->selectionModel()->selectedRows())
            std::ranges::copy(branch->corrections[std::size_t(row.row())].recordIds,
                              std::inserter(recordIds, recordIds.end()));
    }
    m_diff->showFiles(recordIds.empty() ? m_files : narrowedTo(m_files, recordIds));
}

void BranchesPage::dropSelected()
{
    const BranchState *branch = selected();
    std::vector<std::string> words;
    if (branch) {
        for (const QModelIndex &row : m_fixes->selectionModel()->selectedRows())
            words.push_back(branch->corrections[std::size_t(row.row())].key);
    }
    if (!words.empty()) {
        Q_EMIT dropWanted(*branch, words, {});
        return;
    }
    m_fixes->setFocus();
    m_fixes->setCurrentItem(m_fixes->topLevelItem(0), 0,
                            QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    Q_EMIT remarked(tr("Select the fixes to drop, and press the key again."));
}

void BranchesPage::dropInFile(std::int64_t recordId, const std::string &path)
{
    const BranchState *branch = selected();
    if (!branch || branch->isMerged)
        return;
    const auto holdsFix = [&](const Correction &each) { return std::ranges::contains(each.recordIds, recordId); };
    if (const auto found = std::ranges::find_if(branch->corrections, holdsFix); found != branch->corrections.end())
        Q_EMIT dropWanted(*branch, {found->key}, toQString(path));
}

} // namespace stet
