#pragma once

#include "plandialog.h"

class QTabWidget;

namespace stet {

class CommitForm;
class SelectionTree;

/// Commits what is accepted, or a part of it.
class CommitDialog : public PlanDialog {
    Q_OBJECT

public:
    /// Messages that the user has edited, by the planned one. They outlive the dialog.
    using EditedMessages = std::map<QString, QString>;

    /// `leftOut` are the record ids of the accepted items that the review's filter hides.
    CommitDialog(Session &session, const CommitContext &context, const CommitOptions &habits,
                 std::span<const std::int64_t> leftOut, EditedMessages &messages, QWidget *parent);

    CommitRequest request() const override;

private:
    void takeChange(const CommitContext &context) override;
    void takePlan() override;
    QStringList ownNotes() const override;
    void showCurrentCommit() override;
    std::vector<Banner::Choice> waysRoundAVeto() override;
    void addOtherWays();

    EditedMessages &m_messages;
    /// The planned message that the text in the editor began as.
    QString m_written;
    bool m_wasSplit = false;
    QPlainTextEdit *m_message;
    CommitForm *m_form;
    SelectionTree *m_selection;
    QTabWidget *m_tabs;
};

} // namespace stet
