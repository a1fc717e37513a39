#pragma once

#include "engine/scan/scanresult.h"

#include <QCoreApplication>
#include <QDialog>

// Small dialogs that hold no state. Each deletes itself when closed.
namespace stet {

struct ReviewActions;

class Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)
};

/// The keys by task. The others are those of the window that belong to no review.
QDialog *keysDialog(const ReviewActions &actions, const QList<QAction *> &others, QWidget *parent);

/// The configuration in force, and the files left out, which can be brought in.
QDialog *detailsDialog(const ScanResult &scan, const std::function<void(const QStringList &globs)> &bringIn,
                       QWidget *parent);

/// Asks for a misspelled word or phrase and its correction, with the dictionary's suggestions.
QDialog *correctionDialog(const std::function<void(const QString &wrong, const QString &right)> &add, QWidget *parent);

/// A form's frame, with OK and Cancel or else Close under the content.
QDialog *framedDialog(const QString &title, QLayout *content, bool hasOk, QWidget *parent);

} // namespace stet
