#pragma once

#include "models/commit/commitcontext.h"

#include <QObject>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;

namespace stet {

/// Joins the arguments, quoted so that QProcess::splitCommand gives them back.
QString asCommandLine(QStringList arguments);

/// Adds the rows for the formatter, the check command and signing off to a dialog's form. Commands that the repository
/// suggests stay off until the user ticks them.
class OptionRows : public QObject {
    Q_OBJECT

public:
    /// `lastOptions` is what the user chose last time.
    OptionRows(QFormLayout &form, const CommitContext &context, CommitOptions lastOptions);

    CommitOptions options() const;

Q_SIGNALS:
    void formatterChanged();

private:
    void onFormatterChosen();

    CommitOptions m_options;
    QCheckBox *m_formats;
    QComboBox *m_formatter;
    QCheckBox *m_checks;
    QLineEdit *m_checkCommand;
    QCheckBox *m_signsOff;
};

/// A combo box that offers the branches and accepts any typed revision. It calls back once the typing has paused.
QComboBox *revisionBox(const Branches &branches, const QString &proposed, const std::function<void()> &onChosen);

} // namespace stet
