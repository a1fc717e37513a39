// The part of MainWindow that commits.

#include "engine/incoming/reply.h"
#include "widgets/branches/rebaseoutcometable.h"
#include "widgets/commit/optionrows.h"
#include "widgets/review/reviewpage.h"
#include "window/mainwindow.h"

#include <QApplication>
#include <QClipboard>

namespace stet {

void MainWindow::connectCommitting()
{
    const auto on = [this](QAction *action, const std::function<void()> &work) {
        connect(action, &QAction::triggered, this, work);
    };
    on(m_actions->commit, [this] { withCommitContext(std::bind_front(&MainWindow::showCommitDialog, this)); });
    on(m_actions->undoCommit, [this] { m_session->undoLastBatch(); });
    on(m_actions->copyReply, [this] { copyReply(); });
}

void MainWindow::copyReply()
{
    const Items &items = m_session->review().items();
    if (!items.proposals)
        return;
    QApplication::clipboard()->setText(replyTo(*items.proposals, items.decisionsOfFindings()));
    m_page->say(tr("The reply is on the clipboard."));
}

void MainWindow::withCommitContext(const std::function<void(const CommitContext &)> &use)
{
    m_session->review().whenWritten([this, use] {
        m_session->readContext([use](const CommitContext &context) {
            if (!QApplication::activeModalWidget())
                use(context);
        });
    });
}

CommitOptions MainWindow::initialCommitOptions() const
{
    const auto lastCommitOptions = RepositoryPreferences::load(m_session->review().root()).lastCommitOptions;
    CommitOptions options{.signsOff = lastCommitOptions.signsOff,
                          .checkCommand = QProcess::splitCommand(lastCommitOptions.checkCommand),
                          .formatterCommand = QProcess::splitCommand(lastCommitOptions.formatterCommand)};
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
    if (review.acceptedCount() == 0 && context.changedLists.empty()) {
        m_page->say(tr("Nothing is accepted yet."));
        return;
    }
    // The dialog is told which accepted items the queue's filter hides. Hiding decided items says nothing about what to
    // commit, so the filter's state is overridden.
    Filter filter = m_page->model().filter();
    filter.state = Decision::Accepted;
    // The same goes for the lowest tier, which is off by default: the diff still offers its findings on the lines that
    // change.
    bool &hasPossible = filter.tiers[std::size_t(Confidence::Possible)];
    hasPossible = hasPossible || filter.tiers[std::size_t(Confidence::Likely)];
    std::vector<bool> isShown(review.items().all.size());
    FilterCounts counts;
    for (const int index : applyFilter(filter, review, counts))
        isShown[std::size_t(index)] = true;
    std::vector<std::int64_t> hiddenByFilter;
    for (int index = 0; index < int(isShown.size()); ++index) {
        if (review.state(index) == Decision::Accepted && !isShown[std::size_t(index)])
            hiddenByFilter.push_back(review.item(index).recordId);
    }
    openPlanDialog(
        new CommitDialog(*m_session, context, initialCommitOptions(), hiddenByFilter, m_editedMessages, this));
}

void MainWindow::openPlanDialog(PlanDialog *dialog)
{
    connect(dialog, &PlanDialog::committed, this, &MainWindow::announceCommit);
    connect(dialog, &QDialog::finished, this, [dialog, root = m_session->review().root()] {
        auto stored = RepositoryPreferences::load(root);
        const CommitOptions options = dialog->request().options;
        stored.lastCommitOptions
            = {options.signsOff, asCommandLine(options.checkCommand), asCommandLine(options.formatterCommand)};
        stored.save(root);
    });
    dialog->open();
}

void MainWindow::announceCommit(const CommitRequest &request, const CommitOutcome &outcome)
{
    const auto commits = int(outcome.commits.size());
    QString headline = tr("Made %n commit(s).", nullptr, commits);
    std::vector<Banner::Choice> choices;
    if (request.target == CommitRequest::Rebase) {
        std::set<QString> updated;
        for (const CarriedFix &fix : outcome.carried)
            updated.insert(fix.branch);
        if (outcome.batchId.isEmpty())
            headline = tr("Nothing has changed.");
        else
            headline = tr("Updated %n branch(es).", nullptr, std::max(1, int(updated.size()))) + ' '
                + RebaseOutcomeTable::totalsOf(outcome.carried);
        if (commits > 0 && updated.contains(m_session->branches().states().head.branch()))
            choices.emplace_back(tr("Show Only What Is New"), [this] { showOnlyNew(); });
    } else if (request.target == CommitRequest::Drop) {
        headline = tr("The fixes are dropped, and rejected.");
    } else if (request.target == CommitRequest::Fixup && commits > 0) {
        headline += ' ' + tr("“git rebase -i --autosquash” puts each fixup into its commit.");
    } else if (commits == 1) {
        headline = tr("Committed %n fix(es) as %1: %2", nullptr, int(outcome.commits[0].fixCount))
                       .arg(shortened(outcome.commits[0].id), outcome.commits[0].subject);
    } else if (commits == 0) {
        headline = tr("Made %n fix(es), without a commit.", nullptr, int(outcome.fixCount));
    }
    if (m_session->reviewed())
        choices.emplace_back(tr("Copy the Reply"), [this] { m_actions->copyReply->trigger(); });
    // The page of branches has its own buttons, and fixups are squashed before they are pushed.
    const bool offersPush = commits > 0 && request.target != CommitRequest::Fixup && !m_page->branchesPage();
    if (offersPush && request.target == CommitRequest::BranchPerPart)
        choices.emplace_back(tr("Show the Branches"), [this] { m_actions->branches->setChecked(true); });
    else if (offersPush)
        choices.emplace_back(tr("Push…"), [this] { m_actions->push->trigger(); });
    if (!outcome.batchId.isEmpty())
        choices.emplace_back(tr("Undo"), [this, id = outcome.batchId] { m_session->undoLastBatch(id); });
    m_page->banner().announce(outcome.notes.isEmpty() ? Banner::Tone::Good : Banner::Tone::Caution,
                              (headline + '\n' + abridgedNotes(outcome.notes)).trimmed(), choices);
    m_page->say({});
    m_editedMessages.clear();
    m_session->noteChanged();
}

} // namespace stet
