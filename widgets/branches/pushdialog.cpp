#include "widgets/branches/pushdialog.h"

#include "models/review/wording.h"
#include "widgets/commit/stepprogress.h"
#include "widgets/messages.h"
#include "widgets/tables.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace stet {

PushDialog::PushDialog(const RepositoryLocation &location, const BranchStates &states,
                       const std::vector<BranchState> &branches, QWidget *parent)
    : QDialog(parent)
    , m_remoteBranches(states.remoteBranches)
    , m_banner(new Banner)
    , m_remote(new QComboBox)
    , m_branch(new QLineEdit)
    , m_table(plainTable("pushes", tr("The branches to push"), {tr("Branch"), tr("Fixes"), tr("To"), tr("Effect")}))
    , m_commits(textArea("log", tr("The commits"), true))
    , m_progress(new StepProgress)
    , m_push(new QPushButton(icon("push"), tr("&Push")))
    , m_job(location)
{
    setWindowTitle(tr("Push"));
    setAttribute(Qt::WA_DeleteOnClose);
    QStringList subjects;
    for (const BranchState &branch : branches) {
        m_rows.push_back({branch});
        subjects += branch.subjects;
    }
    m_commits->setPlainText(subjects.join('\n'));
    const RemoteBranch &earlier = branches.front().pushedAs;
    m_remote->addItems(states.remotes);
    m_remote->setCurrentText(earlier.remote.isEmpty() ? states.pushRemote : earlier.remote);
    m_branch->setText(earlier.remote.isEmpty() ? branches.front().name() : earlier.name);
    layOut();
    onTargetChanged();
    if (needsAnotherName(m_rows.front())) {
        m_branch->selectAll();
        m_branch->setFocus();
    }

    connect(m_push, &QPushButton::clicked, this, &PushDialog::push);
    connect(m_remote, &QComboBox::currentTextChanged, this, &PushDialog::onTargetChanged);
    connect(m_branch, &QLineEdit::textChanged, this, &PushDialog::onTargetChanged);
    m_progress->follow(m_job);
    connect(&m_job, &PushJob::tried, this, &PushDialog::onPushTried);
    connect(&m_job, &PushJob::finished, this, &PushDialog::onPushesFinished);
    connect(&m_job, &Job::failed, this, [this](const QString &message) {
        setBusy(false);
        m_banner->announce(Banner::Tone::Bad, message);
    });
    connect(&m_job, &Job::cancelled, this, [this] {
        setBusy(false);
        m_banner->announce(Banner::Tone::Caution,
                           tr("Cancelled. A push that was under way may have arrived; pushing again does no harm."));
    });
}

void PushDialog::layOut()
{
    m_remote->setObjectName("remote");
    m_branch->setObjectName("branch");
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    auto *cancel = new QPushButton(tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &PushDialog::reject);
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QWidget *widget : std::initializer_list<QWidget *>{m_progress, cancel, m_push})
        buttons->addWidget(widget);
    auto *form = new QFormLayout(this);
    form->addRow(m_banner);
    form->addRow(tr("&Remote:"), m_remote);
    form->addRow(tr("As &branch:"), m_branch);
    form->setRowVisible(m_branch, m_rows.size() == 1);
    form->addRow(m_table);
    form->addRow(m_commits);
    form->addRow(buttons);
    m_push->setDefault(true);
    m_push->setFocus();
    resize(QSize(820, 400).boundedTo(parentWidget()->size()));
}

RemoteBranch PushDialog::targetOf(const Row &row) const
{
    const QString remote = m_remote->currentText();
    if (m_rows.size() == 1)
        return {remote, m_branch->text().trimmed()};
    return row.branch.pushedAs.remote == remote ? row.branch.pushedAs : RemoteBranch{remote, row.branch.name()};
}

bool PushDialog::isPushedThere(const Row &row) const
{
    return row.branch.push != BranchState::NotPushed && row.branch.pushedAs.label() == targetOf(row).label();
}

bool PushDialog::needsAnotherName(const Row &row) const
{
    return row.branch.isProjects && targetOf(row).name == row.branch.name();
}

QString PushDialog::effectOn(const Row &row) const
{
    if (row.isDone())
        return tr("Pushed");
    if (row.result)
        return row.result->failure.isEmpty() ? tr("Waits for your answer")
                                             : tr("Not pushed") + ": " + row.result->failure;
    if (needsAnotherName(row))
        return tr("Stet does not push to a base branch. Type another name");
    if (!isPushedThere(row))
        return m_remoteBranches.contains(targetOf(row).label()) ? tr("That branch is there already")
                                                                : tr("Makes a new branch there");
    if (row.branch.push == BranchState::HasOthersCommits)
        return tr("Others have pushed to it, and Stet replaces nothing of theirs");
    if (row.branch.push == BranchState::Rewritten)
        return tr("Replaces the commits that you pushed earlier");
    return row.branch.push == BranchState::AddedTo ? tr("Adds to it") : tr("It is up to date");
}

/// Forgets the results and the user's consent, which were for the previous target.
void PushDialog::onTargetChanged()
{
    m_banner->hide();
    for (Row &row : m_rows) {
        if (!row.isDone())
            row = {.branch = row.branch, .withLease = isPushedThere(row) && row.branch.push == BranchState::Rewritten};
    }
    showRows();
}

void PushDialog::showRows()
{
    m_table->clear();
    for (const Row &row : m_rows) {
        auto *shown
            = new QTreeWidgetItem(m_table,
                                  {printable(row.branch.name().toStdString()), QString("%L1").arg(row.branch.fixCount),
                                   printable(targetOf(row).label().toStdString()), effectOn(row)});
        Status status = Status::Undecided;
        if (row.isDone())
            status = Status::Accepted;
        else if (row.result || row.withLease || needsAnotherName(row))
            status = Status::Warned;
        constexpr int effectColumn = 3;
        shown->setIcon(effectColumn, iconOf(status));
        shown->setToolTip(effectColumn, asToolTip(effectOn(row)));
    }
    fitColumns(*m_table);
    fitToRows(*m_table, 8);
}

void PushDialog::push()
{
    std::vector<PushRequest> requests;
    for (const Row &row : m_rows) {
        if (!row.isDone())
            requests.push_back(
                {row.branch.head, targetOf(row).remote, targetOf(row).name, row.withLease, row.withUsersCommits});
    }
    setBusy(true);
    m_job.push(requests);
}

void PushDialog::onPushTried(const PushRequest &request, const PushJob::Result &result)
{
    Row &row = *std::ranges::find(m_rows, request.head, [](const Row &each) { return each.branch.head; });
    row.result = result;
    if (row.isDone())
        m_pushed.push_back({targetOf(row).label(), result.outcome.comparePage, !isPushedThere(row)});
    showRows();
}

/// Asks about the first push that needs consent. If none does, it reports the first failure, or else closes the dialog.
void PushDialog::onPushesFinished()
{
    setBusy(false);
    auto open
        = std::ranges::find_if(m_rows, [](const Row &row) { return !row.isDone() && row.result->failure.isEmpty(); });
    if (open == m_rows.end())
        open = std::ranges::find_if_not(m_rows, &Row::isDone);
    if (open == m_rows.end())
        return accept();
    const PushJob::Result &result = *open->result;
    if (!result.failure.isEmpty())
        return m_banner->announceFailure(result.failure, result.details);

    const auto agreeTo = [this, open](bool Row::*permission) {
        return [this, open, permission] {
            (*open).*permission = true;
            push();
        };
    };
    if (const UsersCommits &commits = result.outcome.usersCommits; commits.count > 0) {
        QStringList lines = commits.listed;
        if (const int more = commits.count - int(lines.size()); more > 0)
            lines << tr("and %n more", nullptr, more);
        m_commits->setPlainText(lines.join('\n'));
        m_banner->announce(Banner::Tone::Caution,
                           tr("%1 also publishes %n commit(s) of your own, listed below.", nullptr, commits.count)
                               .arg(open->branch.name()),
                           {{tr("Push Those &Too"), agreeTo(&Row::withUsersCommits)}});
    } else {
        m_banner->announce(Banner::Tone::Caution,
                           tr("%1 holds commits that this branch no longer has. Replace them? This cannot be undone.")
                               .arg(targetOf(*open).label()),
                           {{tr("Replace &Them"), agreeTo(&Row::withLease)}});
    }
}

void PushDialog::setBusy(bool isBusy)
{
    m_isBusy = isBusy;
    m_banner->hide();
    if (isBusy)
        m_progress->showStep(tr("Pushing"));
    else
        m_progress->hide();
    for (QWidget *widget : std::initializer_list<QWidget *>{m_remote, m_branch, m_push})
        widget->setEnabled(!isBusy);
    if (!isBusy)
        m_push->setFocus();
}

void PushDialog::reject()
{
    if (m_isBusy)
        m_job.cancel();
    else
        QDialog::reject();
}

} // namespace stet
