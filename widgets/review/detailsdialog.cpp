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

QTreeWidget *configurationTable(const Config &config)
{
    QTreeWidget *sources = table({Dialogs::tr("Configuration in force"), Dialogs::tr("Written for")});
    for (const Config::Source &source : config.sources)
        new QTreeWidgetItem(sources, {printable(source.path), source.tool});
    QStringList notices = config.notices;
    if (config.sources.empty())
        notices << Dialogs::tr("None");
    for (const QString &notice : std::as_const(notices)) {
        auto *row = new QTreeWidgetItem(sources, {printableLines(notice)});
        row->setFirstColumnSpanned(true);
    }
    return sources;
}

/// Groups the files by the reason why they were left out. A file that can be included has its path as user data.
QTreeWidget *leftOutTable(const ScanResult &scan)
{
    QTreeWidget *files = table({Dialogs::tr("Left out"), Dialogs::tr("Files")});
    files->setObjectName("leftOut");
    files->setSelectionMode(QAbstractItemView::ExtendedSelection);
    std::map<QString, QTreeWidgetItem *> reasons;
    for (const LeftOut &file : scan.leftOut) {
        QTreeWidgetItem *&reason = reasons[file.explanation()];
        if (!reason)
            reason = new QTreeWidgetItem(files, {printableLines(file.explanation())});
        auto *row = new QTreeWidgetItem(reason, {printable(file.path)});
        row->setData(0, Qt::UserRole, file.canBeIncluded() ? '/' + toQString(file.path) : QString());
        reason->setText(1, QString::number(reason->childCount()));
    }
    return files;
}

/// A glob for each selected file that can be included. Selecting a reason selects all its files.
QStringList globsOfSelection(const QTreeWidget &files)
{
    QStringList globs;
    const auto add = [&](const QTreeWidgetItem &file) {
        // Characters that are special in a glob become the wildcard for any one character.
        globs << file.data(0, Qt::UserRole).toString().replace(QRegularExpression(R"([*?[{\\])"), "?");
    };
    for (const QTreeWidgetItem *row : files.selectedItems()) {
        if (row->parent())
            add(*row);
        for (int i = 0; i < row->childCount(); ++i)
            add(*row->child(i));
    }
    globs.removeAll(QString());
    return globs;
}

} // namespace

QDialog *detailsDialog(const ScanResult &scan, const std::function<void(const QStringList &)> &bringIn, QWidget *parent)
{
    QTreeWidget *sources = configurationTable(*scan.config);
    QTreeWidget *files = leftOutTable(scan);
    auto *include = new QPushButton(Dialogs::tr("&Bring In the Selected Files"));
    include->setEnabled(false);

    auto *layout = new QVBoxLayout;
    layout->addWidget(plainLabel(Dialogs::tr("%n file(s) checked.", nullptr, int(scan.filesChecked))));
    layout->addWidget(sources, 1);
    layout->addWidget(files, 3);
    layout->addWidget(include, 0, Qt::AlignLeft);
    QDialog *dialog = framedDialog(Dialogs::tr("Configuration and Left-Out Files"), layout, false, parent);
    QObject::connect(files, &QTreeWidget::itemSelectionChanged, include,
                     [include, files] { include->setEnabled(!globsOfSelection(*files).isEmpty()); });
    QObject::connect(include, &QPushButton::clicked, dialog, [dialog, bringIn, files] {
        bringIn(globsOfSelection(*files));
        dialog->accept();
    });
    dialog->resize(QSize(720, 540).boundedTo(parent->size() * 0.9));
    return dialog;
}

} // namespace stet
