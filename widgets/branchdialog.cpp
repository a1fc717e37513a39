#include "branchdialog.h"

#include "selectiontree.h"
#include "theme.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QPushButton>

namespace stet {

BranchDialog::BranchDialog(const Branches &branches, QWidget *parent) : QDialog(parent)
{
    setWindowTitle(tr("Branches"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto *tree = new QTreeWidget;
    tree->setObjectName("branches");
    tree->setAccessibleName(tr("Branches and their fixes"));
    tree->setSelectionMode(QAbstractItemView::ExtendedSelection);
    setUpCountedRows(*tree, 7);
    for (const BranchOverview &branch : branches.own) {
        auto *row = new QTreeWidgetItem(tree, {branch.description()});
        row->setIcon(0, icon("commit"));
        row->setData(0, Qt::UserRole, branch.name);
        std::size_t places = 0;
        for (const Correction &each : branch.corrections) {
            auto *fix = new QTreeWidgetItem(row, {each.wrong + " → " + each.right, QString::number(each.count)});
            fix->setData(0, Qt::UserRole, QByteArray::fromStdString(each.key));
            places += each.count;
        }
        row->setText(1, QString::number(places));
    }
    QTreeWidgetItem *current = branches.current() ? tree->topLevelItem(0) : nullptr;
    if (current) {
        QFont bold = tree->font();
        bold.setBold(true);
        current->setFont(0, bold);
        current->setExpanded(true);
    }

    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton *switchButton = buttons->addButton(tr("&Switch to It"), QDialogButtonBox::ActionRole);
    QPushButton *dropButton = buttons->addButton(tr("&Drop Fixes…"), QDialogButtonBox::ActionRole);
    const auto selectedBranch = [tree] {
        QTreeWidgetItem *row = tree->currentItem();
        return row && row->parent() ? row->parent() : row;
    };
    const auto selectedWords = [tree, current] {
        std::vector<std::string> words;
        for (const QTreeWidgetItem *row : tree->selectedItems()) {
            if (current && row->parent() == current)
                words.push_back(row->data(0, Qt::UserRole).toByteArray().toStdString());
        }
        return words;
    };
    const auto enableButtons = [=] {
        switchButton->setEnabled(selectedBranch() && selectedBranch() != current);
        dropButton->setEnabled(!selectedWords().empty());
    };
    connect(tree, &QTreeWidget::itemSelectionChanged, this, enableButtons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(switchButton, &QPushButton::clicked, this, [this, selectedBranch] {
        accept();
        Q_EMIT switchWanted(selectedBranch()->data(0, Qt::UserRole).toString());
    });
    connect(dropButton, &QPushButton::clicked, this, [this, selectedWords] {
        accept();
        Q_EMIT dropWanted(selectedWords());
    });
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(tree);
    layout->addWidget(buttons);
    tree->setCurrentItem(tree->topLevelItem(0));
    tree->setFocus();
    enableButtons();
    resize(parent->size() * 0.55);
}

} // namespace stet
