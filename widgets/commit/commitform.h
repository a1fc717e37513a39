#pragma once

#include "widgets/commit/optionrows.h"

#include <QWidget>

class QSpinBox;

namespace stet {

/// The commit dialog's options: where the batch goes, how it is split, and what must pass.
class CommitForm : public QWidget {
    Q_OBJECT

public:
    CommitForm(const CommitContext &context, const CommitOptions &lastOptions);

    /// Updates the current branch's name and the available targets after the repository has changed.
    void showBranches(const CommitContext &context);
    /// The request to commit the batch and the ticked word lists, split into parts as the form says.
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
    /// The changed word lists, each with the box that includes it in the commit.
    std::vector<std::pair<std::string, QCheckBox *>> m_lists;
};

} // namespace stet
