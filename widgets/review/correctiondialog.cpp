#include "engine/spelling/dictionary.h"
#include "models/worker.h"
#include "widgets/review/dialogs.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace stet {

QDialog *correctionDialog(const std::function<void(const QString &, const QString &)> &add, QWidget *parent)
{
    auto *wrong = new QLineEdit;
    wrong->setValidator(new QRegularExpressionValidator(QRegularExpression("[A-Za-z' ]{0,80}"), wrong));
    auto *right = new QComboBox;
    right->setEditable(true);
    right->setCompleter(nullptr);
    auto *form = new QFormLayout;
    form->addRow(Dialogs::tr("&Wrong word or words:"), wrong);
    form->addRow(Dialogs::tr("&Correction:"), right);
    form->addRow(plainLabel(Dialogs::tr("Stet finds all its places. An empty correction removes one that you added.")));
    QDialog *dialog = framedDialog(Dialogs::tr("Add a Correction"), form, true, parent);
    auto *worker = new Worker;
    worker->setParent(dialog);
    QObject::connect(wrong, &QLineEdit::editingFinished, dialog, [=] {
        worker->run([word = wrong->text().toStdString()](
                        const std::stop_token &) { return Dictionary(Dictionary::english).suggest(word); },
                    [right](const std::vector<std::string> &suggestions) {
                        const QString typed = right->currentText();
                        right->clear();
                        for (const std::string &suggestion : suggestions)
                            right->addItem(toQString(suggestion));
                        right->setEditText(typed);
                    });
    });
    QObject::connect(dialog, &QDialog::accepted, dialog, [=] {
        if (!wrong->text().trimmed().isEmpty())
            add(wrong->text().simplified().toLower(), right->currentText().simplified());
    });
    return dialog;
}

} // namespace stet
