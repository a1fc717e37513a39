#pragma once

#include "support/testrepository.h"
#include "widgets/messages.h"
#include "widgets/review/queueview.h"
#include "widgets/review/reviewpage.h"
#include "window/mainwindow.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTreeWidget>

namespace stet {

/// The real main window on a repository, worked by key and mouse events.
class WindowDriver {
public:
    explicit WindowDriver(const QString &folder = {}, ScanOptions options = {})
    {
        window.showNormal();
        activate(&window);
        if (folder.isEmpty())
            return;
        window.open(folder, std::move(options));
        waitForScan();
    }

    static void forgetSettings()
    {
        isolateFromUser();
        QCoreApplication::setOrganizationName("stet");
        QSettings().clear();
    }

    static void waitFor(const std::function<bool()> &condition, const char *what)
    {
        constexpr int patience = 120'000;
        if (!QTest::qWaitFor(condition, patience))
            QTest::qFail(what, __FILE__, __LINE__);
    }

    static void activate(QWidget *target)
    {
        target->activateWindow();
        waitFor([&] { return QApplication::activeWindow() == target; }, "the window is not active");
    }

    void waitForScan() const
    {
        waitFor([this] { return !window.isOpening() && !(window.session() && window.session()->isScanning()); },
                "the scan does not end");
    }

    /// Each a key sequence, sent to the widget that has the focus.
    static void press(const QString &keys)
    {
        for (const QString &key : keys.split(' ')) {
            const QKeyCombination combination = QKeySequence(key)[0];
            QTest::keyClick(focused(), combination.key(), combination.keyboardModifiers());
        }
    }

    static void type(const QString &text)
    {
        for (const QChar c : text)
            QTest::keyClick(focused(), c.toLatin1());
    }

    static QDialog *waitForDialog()
    {
        waitFor([] { return QApplication::activeModalWidget() != nullptr; }, "no dialog opens");
        activate(QApplication::activeModalWidget());
        return qobject_cast<QDialog *>(QApplication::activeModalWidget());
    }

    /// The dialog that the keys open.
    QDialog *openDialog(const QString &keys)
    {
        press(keys);
        return waitForDialog();
    }

    void waitForDialogToClose()
    {
        waitFor([] { return QApplication::activeModalWidget() == nullptr; }, "the dialog stays open");
        activate(&window);
        waitForScan();
    }

    void confirm()
    {
        press("Ctrl+Return");
        waitForDialogToClose();
    }

    void commit()
    {
        openDialog("Ctrl+Return");
        confirm();
    }

    /// Waits for a visible button that begins with the text.
    static void click(const QWidget *within, const QString &text)
    {
        QAbstractButton *found = nullptr;
        waitFor(
            [&] {
                for (QAbstractButton *button : within->findChildren<QAbstractButton *>())
                    found = button->isVisible() && button->text().remove('&').startsWith(text) ? button : found;
                return found != nullptr;
            },
            qPrintable("no button " + text));
        if (found)
            QTest::mouseClick(found, Qt::LeftButton);
    }

    /// Switches the entry of "More Filters" that begins with the text.
    void chooseFilter(const QString &text)
    {
        auto *menu = window.findChild<QMenu *>("moreFilters");
        menu->popup({});
        for (QAction *action : menu->actions()) {
            if (action->text().startsWith(text))
                menu->setActiveAction(action);
        }
        QTest::keyClick(menu, Qt::Key_Return);
        QCoreApplication::processEvents();
        activate(&window);
        waitForScan();
    }

    static void clickRow(QAbstractItemView *view, int row, Qt::KeyboardModifiers modifiers = {})
    {
        QTest::mouseClick(view->viewport(), Qt::LeftButton, modifiers,
                          view->visualRect(view->model()->index(row, 0)).center());
    }

    /// Each row of the named table, with bars between its cells.
    static QStringList table(const QWidget *within, const char *name)
    {
        const auto *tree = within->findChild<QTreeWidget *>(name);
        QStringList lines;
        for (int row = 0; row < tree->topLevelItemCount(); ++row) {
            QStringList cells;
            for (int column = 0; column < tree->columnCount(); ++column)
                cells << tree->topLevelItem(row)->text(column);
            lines << cells.join('|');
        }
        return lines;
    }

    static void waitForBanner(const QWidget *within, const QString &text)
    {
        const auto saysIt = [&](const Banner *banner) { return banner->text().contains(text); };
        waitFor([&] { return std::ranges::any_of(within->findChildren<Banner *>(), saysIt); }, qPrintable(text));
    }

    static void waitForPlan(const QDialog *dialog, const QString &inMessage)
    {
        waitFor([&] { return dialog->findChild<QPlainTextEdit *>("message")->toPlainText().contains(inMessage); },
                qPrintable(inMessage));
    }

    static void chooseTarget(const QDialog *dialog, const QString &start)
    {
        auto *box = dialog->findChild<QComboBox *>("target");
        QTest::keyClick(box, Qt::Key_Home);
        for (int step = 0; step < box->count() && !box->currentText().startsWith(start); ++step)
            QTest::keyClick(box, Qt::Key_Down);
    }

    QStringList rows() const
    {
        QStringList titles;
        for (int row = 0; row < window.page()->model().rowCount(); ++row)
            titles << window.page()->model().index(row, 0).data().toString();
        return titles;
    }

    QString currentRow() const { return window.page()->queue().currentIndex().data().toString(); }
    /// Undecided, accepted and rejected among those shown.
    QList<int> counts() const
    {
        const Review::Counts counts = window.session()->review().countsOf(window.page()->model().itemsOf({}));
        return {counts.undecided, counts.accepted, counts.rejected};
    }
    QString banner() const { return window.page()->banner().text(); }
    QString paneTitle() const
    {
        for (const MessagePane *pane : window.findChildren<MessagePane *>()) {
            if (pane->isVisible())
                return pane->findChild<QLabel *>("title")->text();
        }
        return {};
    }

    MainWindow window;

private:
    static QWidget *focused()
    {
        return QApplication::focusWidget() ? QApplication::focusWidget() : QApplication::activeWindow();
    }
};

inline TestRepository::Files sampleFiles()
{
    return {
        {"README.md",
         "# Demo\n\nWe recieve the data.\n\nKeep them seperate from the rest.\n\nThis has not happend at all.\n"},
        {"src/queue.c",
         "/* Recieve one packet. */\nint take(void);\n\n/* We recieve it again. */\nconst char *key = \"recieve\";\n"
         "/* The lists are seperate here. */\n"},
        {"tools/sum.py",
         "def total(items):\n    # Add to the runing_total.\n    runing_total = 0\n    return runing_total\n"},
    };
}

} // namespace stet
