#include "widgets/branches/branchespage.h"
#include "widgets/branches/pushdialog.h"
#include "widgets/review/reviewpage.h"
#include "window/mainwindow.h"

#include <QApplication>
#include <QClipboard>
#include <QDesktopServices>

// The part of MainWindow that rebases and pushes branches, and opens their pull requests.
namespace stet {

void MainWindow::connectBranchActions()
{
    const auto on = [this](QAction *action, const std::function<void()> &work) {
        connect(action, &QAction::triggered, this, work);
    };
    const auto onBranch = [&](QAction *action, const std::function<void(const BranchState &)> &work) {
        on(action, [this, work] { withBranch(work); });
    };
    onBranch(m_actions->rebase, [this](const BranchState &branch) { showRewriteDialog({branch}); });
    onBranch(m_actions->push, [this](const BranchState &branch) { showPushDialog({branch}); });
    onBranch(m_actions->pullRequest, std::bind_front(&MainWindow::openPullRequest, this));
    onBranch(m_actions->copySummary, std::bind_front(&MainWindow::copySummary, this));
    onBranch(m_actions->switchTo, [this](const BranchState &branch) {
        m_page->banner().hide();
        m_session->switchTo(branch.name());
    });
    on(m_actions->onlyNew, [this] { showOnlyNew(); });
    on(m_actions->updateAll, [this] {
        withBranches(&BranchState::needsUpdate, tr("No branch is ready for an update, as of the last fetch."),
                     [this](const std::vector<BranchState> &branches) { showRewriteDialog(branches); });
    });
    on(m_actions->pushAll, [this] {
        withBranches(&BranchState::needsPush, tr("No branch is ready to be pushed."),
                     std::bind_front(&MainWindow::showPushDialog, this));
    });
}

void MainWindow::withBranch(const std::function<void(const BranchState &)> &use)
{
    m_session->branches().refresh([this, use] {
        const BranchesPage *page = m_page->branchesPage();
        if (const BranchState *branch = page ? page->selected() : m_session->branches().current())
            use(*branch);
        else
            m_page->banner().announce(Banner::Tone::Caution, tr("This branch does not end in a commit of Stet's."));
    });
}

void MainWindow::withBranches(bool (BranchState::*test)() const, const QString &ifNone,
                              const std::function<void(const std::vector<BranchState> &)> &use)
{
    m_session->branches().refresh([this, test, ifNone, use] {
        std::vector<BranchState> branches;
        std::ranges::copy_if(m_session->branches().states().all, std::back_inserter(branches), test);
        if (branches.empty())
            m_page->say(ifNone);
        else
            use(branches);
    });
}

void MainWindow::showRewriteDialog(const std::vector<BranchState> &branches, const RewriteDialog::Drop &drop)
{
    withCommitContext([this, branches, drop](const CommitContext &context) {
        openPlanDialog(new RewriteDialog(*m_session, context, initialCommitOptions(), branches, drop, this));
    });
}

void MainWindow::showPushDialog(const std::vector<BranchState> &branches)
{
    if (QApplication::activeModalWidget())
        return;
    const BranchStates &states = m_session->branches().states();
    if (states.remotes.isEmpty()) {
        m_page->banner().announce(Banner::Tone::Caution,
                                  tr("There is no remote to push to. Add your fork with “git remote add”."));
        return;
    }
    auto *dialog = new PushDialog(m_session->location(), states, branches, this);
    connect(dialog, &QDialog::finished, m_page, [this, dialog] {
        m_session->branches().refresh();
        announcePush(*dialog);
    });
    dialog->open();
}

void MainWindow::announcePush(const PushDialog &dialog)
{
    const std::vector<PushDialog::Pushed> &pushed = dialog.pushed();
    if (pushed.empty())
        return;
    QStringList targets;
    for (const PushDialog::Pushed &each : pushed)
        targets << each.target;
    std::vector<Banner::Choice> choices;
    if (pushed.size() == 1 && pushed.front().comparePage.isEmpty()) {
        choices.emplace_back(tr("Copy the Summary"), [this] { m_actions->copySummary->trigger(); });
    } else if (pushed.size() == 1) {
        const auto openPage = [page = pushed.front().comparePage] { QDesktopServices::openUrl(page); };
        // After a later push the pull request exists already, so only the first opens the page unasked.
        if (pushed.front().isFirstPush)
            openPage();
        choices.emplace_back(tr("Open the Pull Request"), openPage);
    }
    m_page->banner().announce(Banner::Tone::Good, tr("Pushed to %1.").arg(targets.join(", ")), choices);
}

void MainWindow::openPullRequest(const BranchState &branch)
{
    m_session->branches().findPullRequestPage(branch, [this](const QUrl &page) {
        if (!page.isEmpty())
            QDesktopServices::openUrl(page);
        else
            m_page->banner().announce(Banner::Tone::Caution, tr("Stet does not know the pages of this remote's host."),
                                      {{tr("Copy the Summary"), [this] { m_actions->copySummary->trigger(); }}});
    });
}

void MainWindow::copySummary(const BranchState &branch)
{
    m_session->branches().summarise(branch, [this](const QString &summary) {
        QApplication::clipboard()->setText(summary);
        m_page->say(CommitDialog::tr("The summary is on the clipboard."));
    });
}

void MainWindow::showOnlyNew()
{
    m_actions->branches->setChecked(false);
    withCommitContext([this](const CommitContext &context) {
        ScanOptions options = m_session->options();
        options.since = shortened(context.branches.formerBase).toStdString();
        if (options.since.empty())
            m_page->say(tr("Stet has not rebased this branch."));
        else
            m_session->setOptions(std::move(options));
    });
}

} // namespace stet
