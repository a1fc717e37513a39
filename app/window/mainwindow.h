#pragma once

#include "commitdialog.h"
#include "engine/scan/scanresult.h"
#include "window/preferences.h"

#include <QMainWindow>

class QStackedWidget;

namespace stet {

class Decider;
class ReviewPage;
class StartPage;
struct ReviewActions;

/// The start page or one repository's review, with the menus and the dialogs.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Shows the cause if it cannot.
    void open(const QString &folder, ScanOptions options = {});

    /// Null while the start page is shown.
    Session *session() const { return m_session.get(); }
    ReviewPage *page() const { return m_page; }

protected:
    void changeEvent(QEvent *event) override;
    void closeEvent(QCloseEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    /// Returns the action that opens a repository.
    QAction *makeMenus();
    void connectDialogs();
    void closeRepository();
    void setPreferences(const Preferences &preferences);
    void zoom(int steps);
    void showCommitDialog();
    void announce(const CommitRequest &request, const CommitOutcome &outcome);
    void openInEditor();

    Preferences m_preferences = Preferences::load();
    ReviewActions *m_actions;
    QStackedWidget *m_pages;
    StartPage *m_startPage;
    std::unique_ptr<Session> m_session;
    ReviewPage *m_page = nullptr;
    Decider *m_decider = nullptr;
    CommitDialog::EditedMessages m_messages;
    bool m_wasInBackground = false;
};

} // namespace stet
