#include "dialogs.h"

#include "engine/spelling/dictionary.h"
#include "theme.h"
#include "worker.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QTreeWidget>

namespace stet {

namespace {

class Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)
};

QTreeWidget *table(const QStringList &headers)
{
    auto *tree = new QTreeWidget;
    tree->setHeaderLabels(headers);
    tree->setAccessibleName(headers[0]);
    tree->setUniformRowHeights(true);
    tree->setColumnWidth(0, 440);
    return tree;
}

} // namespace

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

QDialog *keysDialog(const QMenuBar &menus, QWidget *parent)
{
    std::vector<std::pair<QString, QString>> rows;
    for (const QAction *menu : menus.actions()) {
        for (const QAction *action : menu->menu()->actions()) {
            if (!action->shortcut().isEmpty())
                rows.emplace_back(action->shortcut().toString(QKeySequence::NativeText),
                                  action->text().remove('&').section(" (", 0, 0));
        }
    }
    rows.emplace_back("1 – 9", Dialogs::tr("Choose a suggestion"));
    rows.emplace_back("← →", Dialogs::tr("Close or open a row"));
    rows.emplace_back(QKeySequence(Qt::Key_Space).toString(QKeySequence::NativeText),
                      Dialogs::tr("In the diff: take a place out, or put it back"));
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(18);
    const int half = int(rows.size() + 1) / 2;
    for (int i = 0; i < int(rows.size()); ++i) {
        grid->addWidget(plainLabel(rows[std::size_t(i)].first, 1.01), i % half, i / half * 2, Qt::AlignRight);
        grid->addWidget(plainLabel(rows[std::size_t(i)].second), i % half, i / half * 2 + 1);
    }
    return framedDialog(Dialogs::tr("Keys"), grid, false, parent);
}

QDialog *detailsDialog(const ScanResult &scan, const std::function<void(const QStringList &)> &bringIn, QWidget *parent)
{
    QTreeWidget *sources = table({Dialogs::tr("Configuration in force"), Dialogs::tr("Written for")});
    for (const Config::Source &source : scan.config->sources)
        new QTreeWidgetItem(sources, {printable(source.path), source.tool});
    for (const QString &notice :
         scan.config->notices + (scan.config->sources.empty() ? QStringList{Dialogs::tr("None")} : QStringList()))
        (new QTreeWidgetItem(sources, {notice}))->setFirstColumnSpanned(true);
    QTreeWidget *files = table({Dialogs::tr("Left out"), Dialogs::tr("Files")});
    files->setObjectName("leftOut");
    files->setSelectionMode(QAbstractItemView::ExtendedSelection);
    std::map<QString, QTreeWidgetItem *> reasons;
    for (const LeftOut &file : scan.leftOut) {
        QTreeWidgetItem *&reason = reasons[file.explanation()];
        reason = reason ? reason : new QTreeWidgetItem(files, {file.explanation()});
        (new QTreeWidgetItem(reason, {printable(file.path)}))
            ->setData(0, Qt::UserRole, file.canBeIncluded() ? '/' + toQString(file.path) : QString());
        reason->setText(1, QString::number(reason->childCount()));
    }
    const auto chosen = [files] {
        QStringList globs;
        for (const QTreeWidgetItem *row : files->selectedItems()) {
            for (int i = 0; i < std::max(1, row->childCount()); ++i)
                globs << (row->parent() ? row : row->child(i))
                             ->data(0, Qt::UserRole)
                             .toString()
                             .replace(QRegularExpression(R"([*?[{\\])"), "?");
        }
        globs.removeAll(QString());
        return globs;
    };
    auto *include = new QPushButton(Dialogs::tr("&Bring In the Selected Files"));
    include->setEnabled(false);
    auto *layout = new QVBoxLayout;
    layout->addWidget(plainLabel(Dialogs::tr("%n file(s) checked.", nullptr, int(scan.filesChecked))));
    layout->addWidget(sources, 1);
    layout->addWidget(files, 3);
    layout->addWidget(include, 0, Qt::AlignLeft);
    QDialog *dialog = framedDialog(Dialogs::tr("Configuration and Left-Out Files"), layout, false, parent);
    QObject::connect(files, &QTreeWidget::itemSelectionChanged, include,
                     [include, chosen] { include->setEnabled(!chosen().isEmpty()); });
    QObject::connect(include, &QPushButton::clicked, dialog,
                     [dialog, bringIn, chosen] { bringIn(chosen()), dialog->accept(); });
    dialog->resize(720, 540);
    return dialog;
}

QDialog *correctionDialog(const std::function<void(const QString &, const QString &)> &add, QWidget *parent)
{
    auto *wrong = new QLineEdit;
    wrong->setValidator(new QRegularExpressionValidator(QRegularExpression("[A-Za-z]{0,40}"), wrong));
    auto *right = new QComboBox;
    right->setEditable(true);
    right->setCompleter(nullptr);
    auto *form = new QFormLayout;
    form->addRow(Dialogs::tr("&Misspelled word:"), wrong);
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
        if (!wrong->text().isEmpty())
            add(wrong->text().toLower(), right->currentText().simplified());
    });
    return dialog;
}

} // namespace stet
