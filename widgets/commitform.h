#pragma once

#include "engine/commit/request.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QSpinBox;

namespace stet {

/// What the user has chosen before for one repository.
struct CommitHabits {
    bool signsOff = false;
    /// The check that the user has typed or allowed.
    QString checkCommand;
};

/// The commit dialog's options: where the batch goes, how it is split, and what must pass.
class CommitForm : public QWidget {
    Q_OBJECT

public:
    /// `offeredCheck` is the repository's, and stays off until the user has ticked it.
    CommitForm(const QString &currentBranch, const CommitHabits &habits, const QString &offeredCheck,
               const std::vector<std::string> &changedLists);

    Split split() const;
    std::vector<std::string> includedLists() const;
    /// Without its parts.
    CommitRequest request() const;
    CommitHabits habits() const;

Q_SIGNALS:
    void partsChanged();

private:
    void updateControls();

    QComboBox *m_target;
    QLineEdit *m_branch;
    QComboBox *m_split;
    QSpinBox *m_amount;
    QCheckBox *m_signsOff;
    QCheckBox *m_checks;
    QLineEdit *m_checkCommand;
    std::vector<std::pair<std::string, QCheckBox *>> m_lists;
};

} // namespace stet
