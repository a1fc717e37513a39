#pragma once

#include "engine/scan/scanresult.h"

#include <QCoreApplication>
#include <QDialog>

// Small dialogs that hold no state. Each deletes itself when closed.
namespace stet {

struct ReviewActions;

/// Gives these dialogs a common translation context.
class Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)
};

/// Lists the keyboard shortcuts by task. `others` are the main window's own actions.
QDialog *keysDialog(const ReviewActions &actions, const QList<QAction *> &others, QWidget *parent);

/// Shows the configuration files in use and the files that the scan left out. `bringIn` is called with globs for the
/// files that the user wants scanned after all.
QDialog *detailsDialog(const ScanResult &scan, const std::function<void(const QStringList &globs)> &bringIn,
                       QWidget *parent);

/// Asks for a misspelled word or phrase and its correction, with the dictionary's suggestions.
QDialog *correctionDialog(const std::function<void(const QString &wrong, const QString &right)> &add, QWidget *parent);

/// A dialog with the content above OK and Cancel buttons, or above a Close button if `hasOk` is false.
QDialog *framedDialog(const QString &title, QLayout *content, bool hasOk, QWidget *parent);

} // namespace stet
