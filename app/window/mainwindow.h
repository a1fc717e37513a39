#pragma once

#include "engine/branches/branchstate.h"
#include "engine/scan/scanresult.h"
#include "widgets/branches/rewritedialog.h"
#include "widgets/commit/commitdialog.h"
#include "window/preferences.h"

#include <QMainWindow>

class QStackedWidget;

namespace stet {

class DecisionController;
class PushDialog;
class ReviewPage;
class StartPage;
struct ReviewActions;

/// The application's window. It shows either the start page or the review of one repository, whose Session it owns, and
/// it opens the dialogs. Its functions are spread over several files, as the comments below say.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Opens the repository in the background, and shows an error if that fails. With `reviewed`, the window shows the
    /// changes of that branch instead of Stet's own findings.
    void open(const QString &folder, ScanOptions options = {}, std::optional<IncomingBranch> reviewed = {});
    /// Whether a call of `open` is still waiting for git. Tests wait on this.
    bool isOpening() const { return m_pendingOpenCount > 0; }

    /// Both are null while the start page is shown.
    Session *session() const { return m_session.get(); }
    ReviewPage *page() const { return m_page; }

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    /// Defined in menus.cpp. Returns the action that opens a repository.
    QAction *makeMenus();
    /// Defined in menus.cpp.
    void showKeysDialog();
    void connectDialogs();
    void showRepository(const RepositoryLocation &location, ScanOptions options,
                        std::optional<IncomingBranch> reviewed);
    void showError(const QString &message);
    void closeRepository();
    void setPreferences(const Preferences &preferences);
    void zoom(int steps);

    void openInEditor(const std::string &path, int line, int column);

    // These are defined in committing.cpp.
    void connectCommitting();
    /// Reads the repository's state in the background, once pending writes to word lists are done, and then calls `use`
    /// unless a modal dialog has opened meanwhile.
    void withCommitContext(const std::function<void(const CommitContext &)> &use);
    /// Returns the options that a commit dialog starts with.
    CommitOptions initialCommitOptions() const;
    void showCommitDialog(const CommitContext &context);
    void copyReply();
    /// Opens a dialog that commits, and remembers its options for this repository when it closes.
    void openPlanDialog(PlanDialog *dialog);
    /// Shows the result of a commit in the banner, with buttons for the likely next steps.
    void announceCommit(const CommitRequest &request, const CommitOutcome &outcome);

    // These are defined in branchwork.cpp.
    void connectBranchActions();
    /// Refreshes the branches, and calls `use` with the one that is selected on the page of branches, or with the
    /// current one if that page is closed. Shows a message if there is no such branch.
    void withBranch(const std::function<void(const BranchState &)> &use);
    /// Refreshes the branches, and calls `use` with those that pass the test. Shows `ifNone` if there are none.
    void withBranches(bool (BranchState::*test)() const, const QString &ifNone,
                      const std::function<void(const std::vector<BranchState> &)> &use);
    void showRewriteDialog(const std::vector<BranchState> &branches, const RewriteDialog::Drop &drop = {});
    void showPushDialog(const std::vector<BranchState> &branches);
    void announcePush(const PushDialog &dialog);
    void openPullRequest(const BranchState &branch);
    void copySummary(const BranchState &branch);
    /// Narrows the scan to the lines that have changed since the base that the branch had before its last rebase.
    void showOnlyNew();

    Preferences m_preferences = Preferences::load();
    ReviewActions *m_actions;
    QStackedWidget *m_pages;
    StartPage *m_startPage;
    std::unique_ptr<Session> m_session;
    ReviewPage *m_page = nullptr;
    DecisionController *m_decisionController = nullptr;
    /// The commit messages that the user has edited, which are kept if the dialog is cancelled.
    CommitDialog::EditedMessages m_editedMessages;
    bool m_wasInBackground = false;
    int m_pendingOpenCount = 0;
    /// A worker waits for its job when it is destroyed, so these two are the last members.
    Worker m_openWorker;
    Worker m_editorWorker;
};

} // namespace stet
