#pragma once

#include "commitform.h"
#include "commitjob.h"
#include "engine/commit/message.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QPushButton;
class QTreeWidget;

namespace stet {

class Banner;
class Session;

/// Shows what a batch would commit, and commits it.
class CommitDialog : public QDialog {
    Q_OBJECT

public:
    /// Messages that the user has edited, by the generated one. They outlive the dialog.
    using EditedMessages = std::map<QString, QString>;

    CommitDialog(Session &session, const QString &messageTemplate, const CommitHabits &habits, EditedMessages &messages,
                 QWidget *parent);

    /// False if there is neither a fix nor a changed word list.
    bool hasContent() const { return !m_batch.isEmpty(); }
    CommitHabits habits() const { return m_form->habits(); }
    /// While something runs, stops it and stays open.
    void reject() override;

Q_SIGNALS:
    void committed(const stet::CommitRequest &request, const stet::CommitOutcome &outcome);

private:
    void layOut();
    void connectJob();
    void updateParts();
    void showPreview(const CommitJob::Preview &preview);
    void showSelection();
    std::size_t currentPart() const;
    CommitRequest request() const;
    void start(std::optional<CommitRequest::Target> target = {}, bool skipsHooks = false);
    void savePatch();
    void setBusy(bool isBusy);

    Batch m_batch;
    MessageWriter m_writer;
    EditedMessages &m_messages;
    /// With their generated messages.
    std::vector<Batch> m_parts;
    CommitJob::Preview m_preview;
    CommitRequest m_running;
    bool m_isBusy = false;
    Banner *m_banner;
    QTreeWidget *m_files;
    QPlainTextEdit *m_diff;
    QPlainTextEdit *m_message;
    QPlainTextEdit *m_log;
    CommitForm *m_form;
    QLabel *m_status;
    QPushButton *m_more;
    QPushButton *m_commit;
    CommitJob m_job;
};

} // namespace stet
