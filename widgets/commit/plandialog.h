#pragma once

#include "models/commit/commitcontext.h"
#include "models/commit/commitjob.h"
#include "widgets/messages.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QPushButton;

class QTreeWidget;
class QVBoxLayout;

namespace stet {

class PreviewPane;
class Session;
class StepProgress;

/// The first few, and how many more there are.
QString briefly(const QStringList &notes);

/// Shows the plan for a request, and carries out that plan or none. What is requested is up to the subclass.
class PlanDialog : public QDialog {
    Q_OBJECT

public:
    virtual CommitRequest request() const = 0;
    /// While something runs, stops it and stays open.
    void reject() override;
    /// Goes once its work has stopped, so that the window does not wait for that.
    void done(int result) override;

Q_SIGNALS:
    void committed(const stet::CommitRequest &request, const stet::CommitOutcome &outcome);

protected:
    PlanDialog(Session &session, const CommitContext &context, QWidget *parent);

    /// After any change to the request that changes what would be committed.
    void replan();
    /// Waits for the plan if it is not there yet. The target may be another than was planned.
    void start(std::optional<CommitRequest::Target> target = {}, bool skipsHooks = false);
    /// Across the whole dialog, below the banner.
    void addAbove(QWidget *widget);
    void setBusy(bool isBusy);
    bool isPlanning() const { return m_isPlanning; }
    void showSelection();
    /// Of the commit that is shown.
    std::size_t currentIndex() const;
    /// Null while there is none.
    const PlannedCommit *currentCommit() const;

    /// The repository has changed, and has been scanned again.
    virtual void takeChange(const CommitContext &) {}
    virtual void takePlan() {}
    /// What the user has to see before the commit, beside the plan's notes.
    virtual QStringList ownNotes() const { return {}; }
    virtual void showCurrentCommit() {}
    virtual std::vector<Banner::Choice> waysRoundAVeto();

    Session &m_session;
    CommitJob::Preview m_preview;
    Banner *m_banner;
    /// The left side, which is disabled while something runs.
    QWidget *m_controls;
    QVBoxLayout *m_column;
    QTreeWidget *m_files;
    PreviewPane *m_diff;

    /// Hidden unless the subclass gives it a menu.
    QPushButton *m_more;
    QPushButton *m_confirm;
    CommitJob m_job;

private:
    void layOut();
    void connectJob();
    void print(const QString &output);
    void followChange(const QString &change);
    void showPreview(const CommitJob::Preview &preview);
    void fillFiles(std::size_t shownCommit, const QString &shownFile);

    QString m_author;
    QPlainTextEdit *m_log;
    QLabel *m_status;
    StepProgress *m_progress;
    CommitRequest m_running;
    /// How the repository has changed, until the new plan is shown.
    QString m_change;
    /// Confirmed before the plan was there.
    std::function<void()> m_waiting;
    bool m_isPlanning = false;
    /// The plan came before the edited lines were checked, and is made again once they are.
    bool m_awaitsChecks = false;
    bool m_isBusy = false;
};

} // namespace stet
