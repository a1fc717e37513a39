#pragma once

#include "models/commit/leftovers.h"
#include "widgets/commit/plandialog.h"

#include <unordered_set>

class QTabWidget;

namespace stet {

class CommitForm;
class SelectionTree;

/// The dialog that commits all accepted items, or those that the user ticks. It also lets the user resolve leftovers,
/// which are mistakes that remain in the changed lines.
class CommitDialog : public PlanDialog {
    Q_OBJECT

public:
    /// Maps a planned commit message to the user's edited version. The caller keeps these when the dialog closes.
    using EditedMessages = std::map<QString, QString>;

    /// `leftOut` has the record ids of the accepted items that start unticked, because the review's filter hides them.
    CommitDialog(Session &session, const CommitContext &context, const CommitOptions &lastOptions,
                 std::span<const std::int64_t> leftOut, EditedMessages &messages, QWidget *parent);

    CommitRequest request() const override;

private:
    void onRepositoryChanged(const CommitContext &context) override;
    void onPlanReady() override;
    QStringList ownNotes() const override;
    void showCurrentCommit() override;
    std::vector<Banner::Choice> choicesAfterVeto() override;
    /// Adds the menu of alternatives to committing, such as staging the fixes or saving a patch.
    void addAlternativesMenu();
    QString confirmText() const;
    /// Carries the user's edits of the message over to a new plan.
    void keepEditedMessage();

    // These are defined in commitleftovers.cpp.
    void connectLeftovers();
    std::vector<Leftover> leftoversOf(const PreviewFile &file) const;
    /// Counts the leftovers of each commit, and gives a warning icon to the commits that have any.
    void countLeftovers();
    void showLeftoverCount();
    void showNextCommitWithLeftovers();
    /// Fixes or dismisses a leftover, together with the same one in identical lines.
    void settle(const std::vector<Leftover> &twins, bool fixesThem);
    void acceptTypos(const std::vector<std::int64_t> &recordIds);
    void fixOldName(const Leftover &name);
    void startEditing(const std::string &path, int number, const std::string &text);
    void editLine(const Place &line, const std::string &typed);
    /// Plans again with what the review has accepted by now, and ticks the items with these record ids.
    void replanWithDecisions(const std::vector<std::int64_t> &settled);

    EditedMessages &m_messages;
    /// The planned message from which the text in the editor started.
    QString m_plannedMessage;
    /// Whether the previous plan had several commits.
    bool m_wasSplit = false;
    QPlainTextEdit *m_message;
    CommitForm *m_form;
    SelectionTree *m_selection;
    QTabWidget *m_tabs;
    /// The record ids of the ticked items.
    std::unordered_set<std::int64_t> m_chosen;
    /// The leftovers that the user has dismissed. The review cannot record that for an old name or a long line.
    std::set<decltype(Leftover().key())> m_dismissed;
    Place m_edited;
    /// The number of leftovers in each commit.
    std::vector<int> m_leftoverCounts;
    /// Set when the plan, the review or `m_dismissed` changes. Counting goes through all files of all commits.
    bool m_areLeftoverCountsStale = true;
};

} // namespace stet
