#pragma once

#include "engine/branches/branchstate.h"
#include "widgets/commit/plandialog.h"

class QComboBox;
class QLineEdit;

namespace stet {

class RebaseOutcomeTable;
class OptionRows;

/// Previews and carries out a rewrite of Stet's commits on some branches: a rebase, or the removal of some fixes.
class RewriteDialog : public PlanDialog {
    Q_OBJECT

public:
    /// The fixes to remove from one branch, by their misspelled words.
    struct Drop {
        std::vector<std::string> words;
        /// Limits the removal to this file or folder. Empty means everywhere.
        QString path;
    };

    /// If `drop` has words, the dialog drops their fixes. Otherwise it rebases, and several branches each go onto their
    /// own upstream.
    RewriteDialog(Session &session, const CommitContext &context, const CommitOptions &lastOptions,
                  const std::vector<BranchState> &branches, const Drop &drop, QWidget *parent);

    CommitRequest request() const override;

private:
    void onPlanReady() override;
    void showCurrentCommit() override;

    QStringList m_branches;
    std::vector<std::string> m_droppedWords;
    /// The base is null unless one branch is rebased, and the path is null unless fixes are dropped.
    QComboBox *m_base = nullptr;
    QLineEdit *m_path = nullptr;
    OptionRows *m_options = nullptr;
    RebaseOutcomeTable *m_outcomes;
    QPlainTextEdit *m_message;
};

} // namespace stet
