#pragma once

#include "engine/branches/branchstate.h"
#include "widgets/commit/plandialog.h"

class QComboBox;
class QLineEdit;

namespace stet {

class FateTable;
class OptionRows;

/// Shows how Stet's commits on some branches would be made again, on a newer base or without some fixes, and does it.
class RewriteDialog : public PlanDialog {
    Q_OBJECT

public:
    /// What to take out of one branch.
    struct Drop {
        std::vector<std::string> words;
        /// Empty for everywhere.
        QString path;
    };

    /// With words to drop it drops them, and without it rebases. Several branches each go onto their own upstream.
    RewriteDialog(Session &session, const CommitContext &context, const CommitOptions &habits,
                  const std::vector<BranchState> &branches, const Drop &drop, QWidget *parent);

    CommitRequest request() const override;

private:
    void takePlan() override;
    void showCurrentCommit() override;

    QStringList m_branches;
    std::vector<std::string> m_droppedWords;
    /// Null where the dialog has no use for them.
    QComboBox *m_base = nullptr;
    QLineEdit *m_path = nullptr;
    OptionRows *m_options = nullptr;
    FateTable *m_fates;
    QPlainTextEdit *m_message;
};

} // namespace stet
