#pragma once

#include "models/commit/commitcontext.h"

#include <QObject>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace stet {

/// As QProcess::splitCommand reads it.
QString asCommandLine(QStringList arguments);

/// The rows of a form for how commits are made. What the repository offers stays off until the user has ticked it.
class OptionRows : public QObject {
    Q_OBJECT

public:
    /// `habits` holds what the user chose last time.
    OptionRows(QFormLayout &form, const CommitContext &context, CommitOptions habits);

    CommitOptions options() const;

Q_SIGNALS:
    void formatterChanged();

private:
    void takeFormatter();

    CommitOptions m_options;
    QCheckBox *m_formats;
    QComboBox *m_formatter;
    QCheckBox *m_checks;
    QLineEdit *m_checkCommand;
    QCheckBox *m_signsOff;
};

/// Offers the branches, and takes any revision. Calls back when the user has chosen another.
QComboBox *revisionBox(const Branches &branches, const QString &proposed, const std::function<void()> &onChosen);

} // namespace stet
