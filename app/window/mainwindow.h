#pragma once

#include "engine/branches/branchstate.h"
#include "engine/scan/scanresult.h"
#include "widgets/branches/rewritedialog.h"
#include "widgets/commit/commitdialog.h"
#include "window/preferences.h"

#include <QMainWindow>

class QStackedWidget;

namespace stet {

class Decider;
class ReviewPage;
class StartPage;
struct ReviewActions;

/// The start page or one repository's review, with the menus and the dialogs.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Returns before git has answered. Shows the cause if it cannot.
    void open(const QString &folder, ScanOptions options = {}, std::optional<IncomingBranch> reviewed = {});
    bool isOpening() const { return m_openings > 0; }

    /// Null while the start page is shown.
    Session *session() const { return m_session.get(); }
    ReviewPage *page() const { return m_page; }

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    /// In menus.cpp. Returns the action that opens a repository.
    QAction *makeMenus();
    void connectDialogs();
    void showRepository(const RepositoryLocation &location, ScanOptions options,
                        std::optional<IncomingBranch> reviewed);
    void showError(const QString &message);
    void closeRepository();
    void setPreferences(const Preferences &preferences);
    void zoom(int steps);

    void openInEditor(const std::string &path, int line, int column);

    // In committing.cpp.
    void connectCommitting();
    void withContext(const std::function<void(const CommitContext &)> &use);
    CommitOptions commitHabits() const;
    void showCommitDialog(const CommitContext &context);
    void copyReply();
    void showPlan(PlanDialog *dialog);
    void announce(const CommitRequest &request, const CommitOutcome &outcome);

    // In branchwork.cpp.
    void connectBranchActions();
    /// As it stands now: the one that is selected on the page of branches, or else the current one. Says so instead if
    /// there is none.
    void withBranch(const std::function<void(const BranchState &)> &use);
    /// Those that pass the test, unless there are none.
    void withBranches(bool (BranchState::*test)() const, const QString &ifNone,
                      const std::function<void(const std::vector<BranchState> &)> &use);
    void showRewriteDialog(const std::vector<BranchState> &branches, const RewriteDialog::Drop &drop = {});
    void showPushDialog(const std::vector<BranchState> &branches);
    void openPullRequest(const BranchState &branch);
    void copySummary(const BranchState &branch);
    void showOnlyNew();

    Preferences m_preferences = Preferences::load();
    ReviewActions *m_actions;
    QStackedWidget *m_pages;
    StartPage *m_startPage;
    std::unique_ptr<Session> m_session;
    ReviewPage *m_page = nullptr;
    Decider *m_decider = nullptr;
    CommitDialog::EditedMessages m_messages;
    bool m_wasInBackground = false;
    int m_openings = 0;
    Worker m_opener;
    Worker m_worker;
};

} // namespace stet
