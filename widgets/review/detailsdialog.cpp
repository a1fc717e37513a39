#include "widgets/review/dialogs.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace stet {

namespace {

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

QDialog *detailsDialog(const ScanResult &scan, const std::function<void(const QStringList &)> &bringIn, QWidget *parent)
{
    QTreeWidget *sources = table({Dialogs::tr("Configuration in force"), Dialogs::tr("Written for")});
    for (const Config::Source &source : scan.config->sources)
        new QTreeWidgetItem(sources, {printable(source.path), source.tool});
    for (const QString &notice :
         scan.config->notices + (scan.config->sources.empty() ? QStringList{Dialogs::tr("None")} : QStringList()))
        (new QTreeWidgetItem(sources, {printableLines(notice)}))->setFirstColumnSpanned(true);
    QTreeWidget *files = table({Dialogs::tr("Left out"), Dialogs::tr("Files")});
    files->setObjectName("leftOut");
    files->setSelectionMode(QAbstractItemView::ExtendedSelection);
    std::map<QString, QTreeWidgetItem *> reasons;
    for (const LeftOut &file : scan.leftOut) {
        QTreeWidgetItem *&reason = reasons[file.explanation()];
        reason = reason ? reason : new QTreeWidgetItem(files, {printableLines(file.explanation())});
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
    dialog->resize(QSize(720, 540).boundedTo(parent->size() * 0.9));
    return dialog;
}

} // namespace stet
