#pragma once

#include "engine/branches/branchstate.h"
#include "models/branches/pushjob.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QTreeWidget;

namespace stet {

class Banner;
class StepProgress;

/// Pushes one or more of Stet's branches. It first shows the remote branch and the effect of each push, and asks before
/// it replaces commits or publishes the user's own.
class PushDialog : public QDialog {
    Q_OBJECT

public:
    struct Pushed {
        /// The remote branch, such as origin/typos.
        QString target;
        /// The page for opening a pull request. Empty on a host that Stet does not know.
        QUrl comparePage;
        bool isFirstPush = false;
    };

    PushDialog(const RepositoryLocation &location, const BranchStates &states, const std::vector<BranchState> &branches,
               QWidget *parent);

    /// The branches that were pushed, whether the dialog was then accepted or cancelled.
    const std::vector<Pushed> &pushed() const { return m_pushed; }
    /// During a push, this cancels the push and keeps the dialog open.
    void reject() override;

private:
    struct Row {
        BranchState branch;
        std::optional<PushJob::Result> result;
        /// Whether the user has agreed to replace the target's commits, and to publish commits that are not Stet's.
        bool withLease = false;
        bool withUsersCommits = false;

        bool isDone() const { return result && result->isPushed(); }
    };

    void layOut();
    RemoteBranch targetOf(const Row &row) const;
    /// Whether Stet knows that the branch has been pushed to this target before.
    bool isPushedThere(const Row &row) const;
    /// Whether the fixes were committed on one of the project's own branches, such as main, and the target has its
    /// name.
    bool needsAnotherName(const Row &row) const;
    QString effectOn(const Row &row) const;
    void onTargetChanged();
    void showRows();
    void push();
    void onPushTried(const PushRequest &request, const PushJob::Result &result);
    void onPushesFinished();
    void setBusy(bool isBusy);

    std::vector<Row> m_rows;
    QStringList m_remoteBranches;
    std::vector<Pushed> m_pushed;
    bool m_isBusy = false;
    Banner *m_banner;
    QComboBox *m_remote;
    /// The name on the remote. It is shown only if a single branch is pushed.
    QLineEdit *m_branch;
    QTreeWidget *m_table;
    QPlainTextEdit *m_commits;
    StepProgress *m_progress;
    QPushButton *m_push;
    PushJob m_job;
};

} // namespace stet
