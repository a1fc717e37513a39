// The part of MainWindow that makes its menus.

#include "widgets/review/dialogs.h"
#include "widgets/review/reviewactions.h"
#include "window/mainwindow.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QMenuBar>
#include <QMessageBox>

namespace stet {

QAction *MainWindow::makeMenus()
{
    const ReviewActions &review = *m_actions;
    const auto addGroups = [](QMenu *menu, std::initializer_list<QList<QAction *>> groups) {
        for (const QList<QAction *> &group : groups) {
            menu->addSeparator();
            menu->addActions(group);
        }
        menu->addSeparator();
    };
    QMenu *file = menuBar()->addMenu(tr("&Repository"));
    QAction *openAction = file->addAction(tr("&Open a Repository…"), QKeySequence::Open, this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Open a Repository")); !folder.isEmpty())
            open(folder);
    });
    file->addAction(tr("Close"), Qt::CTRL | Qt::Key_W, this, &MainWindow::closeRepository);
    addGroups(file, {{review.rescan, review.cancelScan, review.details}});
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu *edit = menuBar()->addMenu(tr("&Edit"));
    addGroups(edit,
              {{review.undo, review.redo},
               {review.type, review.editLine, review.editTwins, review.addCorrection, review.openInEditor}});
    edit->addMenu(tr("Choose a Suggestion"))->addActions(review.suggestions);
    edit->addSeparator();
    edit->addAction(tr("&Settings…"), Qt::CTRL | Qt::Key_Comma, this, [this] {
        settingsDialog(m_preferences, [this](const Preferences &changed) { setPreferences(changed); }, this)->open();
    });

    addGroups(menuBar()->addMenu(tr("&Decide")),
              {{review.accept, review.reject, review.acceptWarned, review.reopen},
               {review.acceptWord, review.rejectWord, review.allowWord, review.exclude},
               {review.acceptSafe, review.acceptShown, review.rejectShown}});

    addGroups(menuBar()->addMenu(tr("&Branch")),
              {{review.commit, review.undoCommit},
               {review.branches, review.fetch, review.updateAll, review.pushAll},
               {review.switchTo, review.rebase, review.onlyNew, review.drop, review.push},
               {review.pullRequest, review.copySummary, review.copyReply}});

    QMenu *view = menuBar()->addMenu(tr("&View"));
    addGroups(view,
              {{review.next, review.previous, review.nextUndecided, review.nextInView},
               {review.list, review.unified, review.moreContext, review.lessContext, review.evidence},
               {review.filter, review.clearFilter, review.hideDecided, review.regroup, review.summary}});
    view->addAction(tr("&Larger Text"), this, [this] { zoom(1); })
        ->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    view->addAction(tr("Smaller &Text"), Qt::CTRL | Qt::Key_Minus, this, [this] { zoom(-1); });

    QMenu *help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Keys"), this, [this] { showKeysDialog(); })->setShortcuts({Qt::Key_Question, Qt::Key_F1});
    help->addAction(tr("&About Stet"), this, [this] {
        QMessageBox::about(
            this, tr("About Stet"),
            tr("Stet %1, under the MIT licence.\nIt uses the word lists of SCOWL and codespell.\nIts German and Chinese texts are machine-translated.")
                .arg(QCoreApplication::applicationVersion()));
    });
    return openAction;
}

void MainWindow::showKeysDialog()
{
    // The dialog lists the review's actions itself, and is given the other menu entries that have a shortcut.
    QList<QAction *> others;
    for (const QAction *menu : menuBar()->actions())
        others += menu->menu()->actions();
    others.removeIf([this](QAction *action) { return action->parent() == m_actions || action->shortcut().isEmpty(); });
    keysDialog(*m_actions, others, this)->open();
}

} // namespace stet
