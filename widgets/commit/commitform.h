#pragma once

#include "widgets/commit/optionrows.h"

#include <QWidget>

class QSpinBox;

namespace stet {

/// The commit dialog's options: where the batch goes, how it is split, and what must pass.
class CommitForm : public QWidget {
    Q_OBJECT

public:
    CommitForm(const CommitContext &context, const CommitOptions &habits);

    /// Names the branch anew after the repository has changed.
    void showBranches(const CommitContext &context);
    /// With the batch and the ticked word lists as its parts.
    CommitRequest requestFor(Batch batch) const;

Q_SIGNALS:
    void planChanged();

private:
    CommitRequest::Target target() const;
    bool canBeSplit() const;
    Split::Kind splitKind() const;
    void updateControls();

    QFormLayout *m_form;
    QComboBox *m_target;
    QLineEdit *m_branch;
    QComboBox *m_base;
    QComboBox *m_split;
    QSpinBox *m_amount;
    OptionRows *m_options = nullptr;
    std::vector<std::pair<std::string, QCheckBox *>> m_lists;
};

} // namespace stet
