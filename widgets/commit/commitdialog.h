#pragma once

#include "models/commit/leftovers.h"
#include "widgets/commit/plandialog.h"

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

    // In commitleftovers.cpp.
    void connectLeftovers();
    std::vector<Leftover> leftoversOf(const PreviewFile &file) const;
    /// Marks the commits that have any.
    void countLeftovers();
    void showNextCommitWithLeftovers();
    void settle(const std::vector<Leftover> &twins, bool fixesThem);
    void acceptTypos(const std::vector<std::int64_t> &recordIds);
    void mendOldName(const Leftover &name);
    void startEditing(const std::string &path, int number, const std::string &text);
    void editLine(const Place &line, const std::string &typed);
    /// Plans anew with what the review has accepted now. What has been accepted here goes in.
    void takeDecisions(const std::vector<std::int64_t> &settled);

    EditedMessages &m_messages;
    /// The planned message that the text in the editor began as.
    QString m_written;
    bool m_wasSplit = false;
    QPlainTextEdit *m_message;
    CommitForm *m_form;
    SelectionTree *m_selection;
    QTabWidget *m_tabs;
    /// The record ids of what is being committed.
    std::set<std::int64_t> m_chosen;
    /// What the user has chosen to leave as it is, and the review has no decision for.
    std::set<decltype(Leftover().key())> m_dismissed;
    Place m_edited;
    /// By commit.
    std::vector<int> m_leftoverCounts;
};

} // namespace stet
