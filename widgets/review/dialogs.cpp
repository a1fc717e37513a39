#include "widgets/review/dialogs.h"

#include <QBoxLayout>
#include <QDialogButtonBox>

namespace stet {

QDialog *framedDialog(const QString &title, QLayout *content, bool hasOk, QWidget *parent)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto *buttons
        = new QDialogButtonBox(hasOk ? QDialogButtonBox::Ok | QDialogButtonBox::Cancel : QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto *layout = new QVBoxLayout(dialog);
    layout->addLayout(content);
    layout->addWidget(buttons);
    return dialog;
}

} // namespace stet
