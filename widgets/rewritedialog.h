#pragma once

#include "plandialog.h"

class QComboBox;
class QLineEdit;

namespace stet {

class OptionRows;

/// Shows how Stet's commits on this branch would be made again, on another base or without some fixes, and does it.
class RewriteDialog : public PlanDialog {
    Q_OBJECT

public:
    /// With words it drops them, and without it rebases. The current branch must be one of Stet's.
    RewriteDialog(Session &session, const CommitContext &context, const CommitOptions &habits,
                  std::vector<std::string> droppedWords, QWidget *parent);

    CommitRequest request() const override;

private:
    void showCurrentCommit() override;

    std::vector<std::string> m_droppedWords;
    QComboBox *m_base = nullptr;
    QLineEdit *m_path = nullptr;
    OptionRows *m_options = nullptr;
    QPlainTextEdit *m_message;
};

} // namespace stet
