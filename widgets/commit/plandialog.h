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

/// Joins the first few notes into a text for a banner, and says how many more there are.
QString abridgedNotes(const QStringList &notes);

/// The base of the dialogs that make commits. A subclass supplies the controls and the request. This class plans the
/// request in the background, shows the plan's commits and their diff, and on confirmation carries out exactly that
/// plan.
class PlanDialog : public QDialog {
    Q_OBJECT

public:
    virtual CommitRequest request() const = 0;
    /// While a commit is running, this cancels it and keeps the dialog open.
    void reject() override;
    /// Closes the dialog at once, but deletes it only after its job has stopped, so that the window does not block.
    void done(int result) override;

Q_SIGNALS:
    void committed(const stet::CommitRequest &request, const stet::CommitOutcome &outcome);

protected:
    PlanDialog(Session &session, const CommitContext &context, QWidget *parent);

    /// Call this after any change to the controls that affects what would be committed.
    void replan();
    /// Carries out the plan, as soon as it is ready. `target` overrides the planned one, as when the fixes are only
    /// staged.
    void start(std::optional<CommitRequest::Target> target = {}, bool skipsHooks = false);
    /// Adds a widget below the banner, across the whole width of the dialog.
    void addAbove(QWidget *widget);
    void setBusy(bool isBusy);
    bool isPlanning() const { return m_isPlanning; }
    /// Shows the diff of the commit or file that is selected in `m_files`.
    void showSelection();
    /// The index of the selected commit in the plan.
    std::size_t currentIndex() const;
    /// Null while there is no plan, or the plan has no commit.
    const PlannedCommit *currentCommit() const;

    /// Called when the repository has changed and has been scanned again, before the new plan is requested.
    virtual void onRepositoryChanged(const CommitContext &) {}
    /// Called when a new plan is in `m_preview`, before it is shown.
    virtual void onPlanReady() {}
    /// Warnings that the user has to see before the commit, in addition to the plan's notes.
    virtual QStringList ownNotes() const { return {}; }
    virtual void showCurrentCommit() {}
    /// The buttons to offer when a hook or the check command has refused the commit.
    virtual std::vector<Banner::Choice> choicesAfterVeto();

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
    /// Returns whether there was anything to announce.
    bool announceNotes(const QString &change);
    void fillFiles(std::size_t shownCommit, const QString &shownFile);

    QString m_author;
    QPlainTextEdit *m_log;
    QLabel *m_status;
    StepProgress *m_progress;
    /// The request that is being carried out.
    CommitRequest m_running;
    /// A sentence on how the repository has changed. It is kept until the new plan is shown.
    QString m_change;
    /// Set if the user confirmed before the plan was ready. It starts the commit once the plan arrives.
    std::function<void()> m_pendingStart;
    bool m_isPlanning = false;
    /// Whether a plan arrived while edited lines were still being checked. It is made again once they are.
    bool m_awaitsChecks = false;
    bool m_isBusy = false;
};

} // namespace stet
