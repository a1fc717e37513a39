#include "widgets/review/dialogs.h"
#include "widgets/review/reviewactions.h"
#include "widgets/theme.h"

#include <QGridLayout>
#include <QLabel>
#include <QRegularExpression>
#include <QScrollArea>

namespace stet {

namespace {

struct KeyGroup {
    QString title;
    QList<QAction *> actions;
    /// Keys that have no action of their own, each with its description.
    std::vector<std::pair<QString, QString>> others;
};

/// The action's text without its mnemonic, its ellipsis, and any count in parentheses.
QString plainNameOf(const QAction &action)
{
    return action.text().section(" (", 0, 0).remove(QRegularExpression(R"(\(&.\)|&|…)"));
}

QGridLayout *keyColumn(const std::vector<KeyGroup> &groups)
{
    auto *grid = new QGridLayout;
    grid->setHorizontalSpacing(8);
    grid->setVerticalSpacing(2);
    const auto addRow = [grid](const QString &key, const QString &meaning) {
        const int row = grid->rowCount();
        grid->addWidget(plainLabel(key, 1.01), row, 0);
        grid->addWidget(plainLabel(meaning), row, 1);
    };
    for (const KeyGroup &group : groups) {
        QLabel *title = plainLabel(group.title, 1.1);
        title->setContentsMargins(0, grid->count() > 0 ? 8 : 0, 0, 2);
        grid->addWidget(title, grid->rowCount(), 0, 1, 2);
        for (const QAction *action : group.actions)
            addRow(action->shortcut().toString(QKeySequence::NativeText), plainNameOf(*action));
        for (const auto &[key, meaning] : group.others)
            addRow(key, meaning);
    }
    grid->setRowStretch(grid->rowCount(), 1);
    return grid;
}

} // namespace

QDialog *keysDialog(const ReviewActions &a, const QList<QAction *> &others, QWidget *parent)
{
    const auto name = [](Qt::Key key) { return QKeySequence(key).toString(QKeySequence::NativeText); };
    auto *content = new QWidget;
    auto *columns = new QHBoxLayout(content);
    columns->setContentsMargins({});
    columns->setSpacing(20);
    columns->addLayout(keyColumn({{Dialogs::tr("Decide"),
                                   {a.accept, a.reject, a.acceptWarned, a.reopen, a.acceptWord, a.rejectWord,
                                    a.acceptSafe, a.acceptShown, a.rejectShown, a.undo, a.redo}},
                                  {Dialogs::tr("Correct"),
                                   {a.type, a.editLine, a.editTwins, a.addCorrection, a.allowWord, a.exclude},
                                   {{"1 – 9", Dialogs::tr("Choose a suggestion")}}}}));
    columns->addLayout(
        keyColumn({{Dialogs::tr("Move in the queue"),
                    {a.next, a.previous, a.nextUndecided, a.filter, a.clearFilter, a.hideDecided, a.regroup},
                    {{"← →", Dialogs::tr("Close or open a row")}}},
                   {Dialogs::tr("Read the diff"),
                    {a.list, a.nextInView, a.evidence, a.moreContext, a.lessContext, a.unified, a.openInEditor},
                    {{name(Qt::Key_Tab) + ", " + name(Qt::Key_Escape), Dialogs::tr("Into the diff, and back")},
                     {"↑ ↓ ← →", Dialogs::tr("Another line or finding")},
                     {name(Qt::Key_Space), Dialogs::tr("Take a fix out, or put it in")}}}}));
    columns->addLayout(keyColumn(
        {{Dialogs::tr("Commit"),
          {a.commit, a.undoCommit, a.branches, a.rebase, a.onlyNew, a.copySummary, a.copyReply, a.push}},
         {Dialogs::tr("On the page of branches"), {a.fetch, a.updateAll, a.pushAll, a.switchTo, a.drop, a.pullRequest}},
         {Dialogs::tr("Repository and window"), QList{a.rescan, a.cancelScan, a.details, a.summary} + others}}));
    auto *area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidget(content);
    auto *layout = new QVBoxLayout;
    layout->addWidget(area);
    QDialog *dialog = framedDialog(Dialogs::tr("Keys"), layout, false, parent);
    dialog->resize((content->sizeHint() + QSize(28, 60)).boundedTo(parent->size()));
    return dialog;
}

} // namespace stet
