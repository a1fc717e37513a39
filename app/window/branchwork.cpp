// The part of MainWindow that commits, and takes a branch to its pull request.

#include "branchdialog.h"
#include "engine/incoming/reply.h"
#include "optionrows.h"
#include "pushdialog.h"
#include "reviewpage.h"
#include "rewritedialog.h"
#include "window/mainwindow.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>

namespace stet {

void MainWindow::connectCommitting()
{
    const auto on = [this](QAction *action, const std::function<void()> &work) {
        connect(action, &QAction::triggered, this, work);
    };
    on(m_actions->commit,
       [this] { withContext(Overview::OfCurrentBranch, std::bind_front(&MainWindow::showCommitDialog, this)); });
    on(m_actions->undoCommit, [this] { m_session->undoLastBatch(); });
    on(m_actions->branches,
       [this] { withContext(Overview::OfRecentBranches, std::bind_front(&MainWindow::showBranches, this)); });
    on(m_actions->push, [this] { onOwnBranch(std::bind_front(&MainWindow::showPushDialog, this)); });
    on(m_actions->rebase, [this] {
        onOwnBranch([this](const CommitContext &context) {
            showPlan(new RewriteDialog(*m_session, context, commitHabits(), {}, this));
        });
    });
    on(m_actions->onlyNew, [this] {
        onOwnBranch([this](const CommitContext &context) {
            ScanOptions options = m_session->options();
            options.since = shortened(context.branches.current()->formerBase).toStdString();
            if (options.since.empty())
                m_page->say(tr("Stet has not rebased this branch."));
            else
                m_session->setOptions(std::move(options));
        });
    });
    on(m_actions->copyReply, [this] { copyReply(); });
    on(m_actions->copySummary, [this] {
        onOwnBranch([this](const CommitContext &) {
            m_session->summarise([this](const QString &summary) {
                QApplication::clipboard()->setText(summary);
                m_page->say(CommitDialog::tr("The summary is on the clipboard."));
            });
        });
    });
}

void MainWindow::copyReply()
{
    const Items &items = m_session->review().items();
    if (!items.proposals)
        return;
    QApplication::clipboard()->setText(replyTo(*items.proposals, items.decisionsOfFindings()));
    m_page->say(tr("The reply is on the clipboard."));
}

void MainWindow::withContext(Overview overview, const std::function<void(const CommitContext &)> &use)
{
    m_session->review().whenWritten([this, overview, use] {
        m_session->readContext(overview, [use](const CommitContext &context) {
            if (!QApplication::activeModalWidget())
                use(context);
        });
    });
}

void MainWindow::onOwnBranch(const std::function<void(const CommitContext &)> &use)
{
    withContext(Overview::OfCurrentBranch, [this, use](const CommitContext &context) {
        if (context.branches.current())
            use(context);
        else
            m_page->banner().announce(Banner::Tone::Caution, tr("This branch does not end in a commit of Stet's."));
    });
}

CommitOptions MainWindow::commitHabits() const
{
    const auto habits = RepositoryPreferences::load(m_session->review().root()).habits;
    CommitOptions options{.signsOff = habits.signsOff,
                          .checkCommand = QProcess::splitCommand(habits.checkCommand),
                          .formatterCommand = QProcess::splitCommand(habits.formatterCommand)};
    const QString &projectTemplate = m_session->review().items().scan->config->messageTemplate;
    options.messageTemplate = projectTemplate.isEmpty() ? m_preferences.messageTemplate : projectTemplate;
    options.includes = m_session->options().includes;
    if (const auto &proposals = m_session->review().items().proposals)
        options.authorsByPath = proposals->incoming.authorsByPath;
    return options;
}

void MainWindow::showCommitDialog(const CommitContext &context)
{
    const Review &review = m_session->review();
    if (review.acceptedCount() == 0 && context.changedLists.empty())
        return m_page->say(tr("Nothing is accepted yet."));
    // Hiding what is decided says nothing of what is to be committed.
    Filter filter = m_page->model().filter();
    filter.state = Decision::Accepted;
    // Nor does the tier that is off by default: the diff offers its findings on lines that change.
    bool &hasPossible = filter.tiers[std::size_t(Confidence::Possible)];
    hasPossible = hasPossible || filter.tiers[std::size_t(Confidence::Likely)];
    std::vector<bool> isShown(review.items().all.size());
    FilterCounts counts;
    for (const int index : applyFilter(filter, review, counts))
        isShown[std::size_t(index)] = true;
    std::vector<std::int64_t> leftOut;
    for (int index = 0; index < int(isShown.size()); ++index) {
        if (review.state(index) == Decision::Accepted && !isShown[std::size_t(index)])
            leftOut.push_back(review.item(index).recordId);
    }
    showPlan(new CommitDialog(*m_session, context, commitHabits(), leftOut, m_messages, this));
}

void MainWindow::showBranches(const CommitContext &context)
{
    if (context.branches.own.empty())
        return m_page->say(tr("No branch ends in a commit of Stet's."));
    auto *dialog = new BranchDialog(context.branches, this);
    connect(dialog, &BranchDialog::switchWanted, m_session.get(), &Session::switchTo);
    connect(dialog, &BranchDialog::switchWanted, &m_page->banner(), &QWidget::hide);
    connect(dialog, &BranchDialog::dropWanted, this, [this, context](const std::vector<std::string> &words) {
        showPlan(new RewriteDialog(*m_session, context, commitHabits(), words, this));
    });
    dialog->open();
}

void MainWindow::showPushDialog(const CommitContext &context)
{
    auto *dialog = new PushDialog(m_session->location(), context.branches, this);
    connect(dialog, &PushDialog::pushed, m_page, [this](const QString &target, const QUrl &page) {
        const auto openPage = [page] { QDesktopServices::openUrl(page); };
        if (!page.isEmpty())
            openPage();
        m_page->banner().announce(
            Banner::Tone::Good, tr("Pushed to %1.").arg(target),
            {page.isEmpty() ? Banner::Choice(tr("Copy the Summary"), [this] { m_actions->copySummary->trigger(); })
                            : Banner::Choice(tr("Open the Pull Request"), openPage)});
    });
    dialog->open();
}

void MainWindow::showPlan(PlanDialog *dialog)
{
    connect(dialog, &PlanDialog::committed, this, &MainWindow::announce);
    connect(dialog, &QDialog::finished, this, [dialog, root = m_session->review().root()] {
        auto stored = RepositoryPreferences::load(root);
        const CommitOptions options = dialog->request().options;
        stored.habits
            = {options.signsOff, asCommandLine(options.checkCommand), asCommandLine(options.formatterCommand)};
        stored.save(root);
    });
    dialog->open();
}

void MainWindow::announce(const CommitRequest &request, const CommitOutcome &outcome)
{
    const auto commits = int(outcome.commits.size());
    QString headline = tr("Made %n commit(s).", nullptr, commits);
    std::vector<Banner::Choice> choices;
    if (request.target == CommitRequest::Rebase) {
        headline = tr("The branch now stands on %1.").arg(request.base);
        if (commits > 0)
            choices.emplace_back(tr("Show Only What Is New"), [this] { m_actions->onlyNew->trigger(); });
    } else if (request.target == CommitRequest::Drop) {
        headline = tr("The fixes are dropped, and rejected.");
    } else if (commits == 1) {
        headline = tr("Committed %1: %2").arg(shortened(outcome.commits[0].id), outcome.commits[0].subject);
    } else if (commits == 0) {
        headline = tr("Fixed %n place(s), without a commit.", nullptr, int(outcome.placesChanged));
    }
    if (m_session->reviewed())
        choices.emplace_back(tr("Copy the Reply"), [this] { m_actions->copyReply->trigger(); });
    if (commits > 0 && request.target != CommitRequest::BranchPerPart)
        choices.emplace_back(tr("Push…"), [this] { m_actions->push->trigger(); });
    if (!outcome.batchId.isEmpty())
        choices.emplace_back(tr("Undo"), [this, id = outcome.batchId] { m_session->undoLastBatch(id); });
    m_page->banner().announce(outcome.notes.isEmpty() ? Banner::Tone::Good : Banner::Tone::Caution,
                              (headline + '\n' + briefly(outcome.notes)).trimmed(), choices);
    m_page->say({});
    m_messages.clear();
    m_session->noteChanged();
}

} // namespace stet
