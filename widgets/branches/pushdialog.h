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

/// Pushes branches of Stet's to the remote, under the names and with the effect that it shows.
class PushDialog : public QDialog {
    Q_OBJECT

public:
    struct Pushed {
        /// Such as origin/typos.
        QString target;
        /// Empty on a host that Stet does not know.
        QUrl comparePage;
        bool isFirstPush = false;
    };

    PushDialog(const RepositoryLocation &location, const BranchStates &states, const std::vector<BranchState> &branches,
               QWidget *parent);

    /// However the dialog has ended.
    const std::vector<Pushed> &pushed() const { return m_pushed; }
    /// While it pushes, stops that and stays open.
    void reject() override;

private:
    struct Row {
        BranchState branch;
        std::optional<PushJob::Result> result;
        /// What the user has agreed to, for the present target.
        bool withLease = false;
        bool withUsersCommits = false;

        bool isDone() const { return result && result->isPushed(); }
    };

    void layOut();
    RemoteBranch targetOf(const Row &row) const;
    /// Whether Stet knows the target to hold the branch's earlier commits.
    bool isPushedThere(const Row &row) const;
    QString effectOn(const Row &row) const;
    void retarget();
    void showRows();
    void push();
    void take(const PushRequest &request, const PushJob::Result &result);
    void conclude();
    void setBusy(bool isBusy);

    std::vector<Row> m_rows;
    QStringList m_remoteBranches;
    std::vector<Pushed> m_pushed;
    bool m_isBusy = false;
    Banner *m_banner;
    QComboBox *m_remote;
    /// Only for a single branch.
    QLineEdit *m_branch;
    QTreeWidget *m_table;
    QPlainTextEdit *m_commits;
    StepProgress *m_progress;
    QPushButton *m_push;
    PushJob m_job;
};

} // namespace stet
