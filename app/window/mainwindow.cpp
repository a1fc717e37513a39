#include "window/mainwindow.h"

#include "decider.h"
#include "dialogs.h"
#include "diffview.h"
#include "engine/text/paths.h"
#include "messages.h"
#include "startpage.h"

#include <QApplication>
#include <QDesktopServices>
#include <QDropEvent>
#include <QFileDialog>
#include <QFontDatabase>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStyleHints>

namespace stet {

MainWindow::MainWindow()
    : m_actions(new ReviewActions(this))
    , m_pages(new QStackedWidget)
    , m_startPage(new StartPage(makeMenus()))
{
    setAcceptDrops(true);
    setCentralWidget(m_pages);
    m_pages->addWidget(m_startPage);
    connect(
        m_startPage, &StartPage::folderChosen, this, [this](const QString &folder) { open(folder); },
        Qt::QueuedConnection);
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            [this] { applyTheme(m_preferences.theme); });
    connectDialogs();
    applyTheme(m_preferences.theme);
    if (!restoreGeometry(m_preferences.geometry)) {
        const QSize roomy = screen()->availableSize() * 0.85;
        resize(QSize(1280, 720).expandedTo(roomy).boundedTo(screen()->availableSize()));
        // Only the window manager knows how much of a small screen the frame takes.
        if (height() > roomy.height())
            setWindowState(Qt::WindowMaximized);
    }
    closeRepository();
}

MainWindow::~MainWindow() { delete m_page; }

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
    addGroups(file, {{review.rescan, review.cancelScan, review.details}, {review.commit, review.undoCommit}});
    file->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    QMenu *edit = menuBar()->addMenu(tr("&Edit"));
    addGroups(edit,
              {{review.undo, review.redo}, {review.type, review.editLine, review.addCorrection, review.openInEditor}});
    edit->addMenu(tr("Choose a Suggestion"))->addActions(review.suggestions);
    edit->addSeparator();
    edit->addAction(tr("&Settings…"), Qt::CTRL | Qt::Key_Comma, this, [this] {
        settingsDialog(m_preferences, [this](const Preferences &changed) { setPreferences(changed); }, this)->open();
    });

    addGroups(menuBar()->addMenu(tr("&Decide")),
              {{review.accept, review.reject, review.acceptWarned, review.reopen},
               {review.acceptWord, review.rejectWord, review.allowWord, review.exclude},
               {review.acceptSafe, review.acceptShown, review.rejectShown}});

    QMenu *view = menuBar()->addMenu(tr("&View"));
    addGroups(view,
              {{review.next, review.previous, review.nextUndecided},
               {review.filter, review.clearFilter, review.hideDecided, review.regroup, review.summary}});
    view->addAction(tr("&Larger Text"), this, [this] { zoom(1); })
        ->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    view->addAction(tr("Smaller &Text"), Qt::CTRL | Qt::Key_Minus, this, [this] { zoom(-1); });

    QMenu *help = menuBar()->addMenu(tr("&Help"));
    help->addAction(tr("&Keys"), this, [this] { keysDialog(*menuBar(), this)->open(); })
        ->setShortcuts({Qt::Key_Question, Qt::Key_F1});
    help->addAction(tr("&About Stet"), this, [this] {
        QMessageBox::about(
            this, tr("About Stet"),
            tr("Stet %1, under the MIT licence.\nIt uses the word lists of SCOWL and codespell.\nIts German and Chinese texts are machine-translated.")
                .arg(QCoreApplication::applicationVersion()));
    });
    return openAction;
}

void MainWindow::connectDialogs()
{
    connect(m_actions->commit, &QAction::triggered, this, &MainWindow::showCommitDialog);
    connect(m_actions->undoCommit, &QAction::triggered, this, [this] { m_session->undoLastBatch(); });
    connect(m_actions->openInEditor, &QAction::triggered, this, &MainWindow::openInEditor);
    connect(m_actions->addCorrection, &QAction::triggered, this, [this] {
        correctionDialog(
            [this](const QString &wrong, const QString &right) {
                m_session->setCorrection(wrong.toStdString(), right.toStdString());
                if (!right.isEmpty())
                    m_page->showWordAfterScan(wrong.toLower().toStdString());
            },
            this)
            ->open();
    });
    connect(m_actions->details, &QAction::triggered, this, [this] {
        const auto bringIn = [this](const QStringList &globs) {
            auto stored = RepositoryPreferences::load(m_session->review().root());
            stored.includes += globs;
            stored.save(m_session->review().root());
            ScanOptions options = m_session->options();
            options.includes = stored.includes;
            m_session->setOptions(options);
        };
        detailsDialog(*m_session->review().items().scan, bringIn, this)->open();
    });
}

void MainWindow::open(const QString &folder, ScanOptions options)
try {
    options.language = m_preferences.dictionary;
    options.includes = RepositoryPreferences::load(Repository(folder).root()).includes;
    auto session = std::make_unique<Session>(folder, std::move(options));
    closeRepository();
    m_session = std::move(session);
    m_actions->setEnabled(true);
    m_page = new ReviewPage(*m_session, *m_actions);
    m_decider = new Decider(*m_page, m_session->review(), *m_actions);
    m_pages->setCurrentIndex(m_pages->addWidget(m_page));
    m_page->setFocus();

    constexpr qsizetype mostRecent = 10;
    const QString root = toQString(m_session->review().root());
    Preferences changed = m_preferences;
    changed.recent = (QStringList{root} + Preferences::load().recent);
    changed.recent.removeDuplicates();
    changed.recent = changed.recent.mid(0, mostRecent);
    setPreferences(changed);
    setWindowTitle(printable(fileNameOf(m_session->review().root())));
    m_session->scan();
} catch (const Error &error) {
    if (m_page)
        m_page->banner().announce(Banner::Tone::Bad, error.message());
    else
        m_startPage->showError(error.message());
}

void MainWindow::closeRepository()
{
    delete std::exchange(m_page, nullptr);
    m_session.reset();
    m_messages.clear();
    m_actions->setEnabled(false);
    m_startPage->setRecent(m_preferences.recent);
    m_startPage->setFocus();
    setWindowTitle({});
}

void MainWindow::setPreferences(const Preferences &preferences)
{
    const Preferences old = std::exchange(m_preferences, preferences);
    m_preferences.save();
    if (old.theme != preferences.theme)
        applyTheme(preferences.theme);
    if (!m_page)
        return;
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setPointSize(preferences.fontSize);
    m_page->diff().setCodeFont(font);
    m_decider->setAddsToProjectList(preferences.addsToProjectList);
    if (ScanOptions options = m_session->options();
        std::exchange(options.language, preferences.dictionary) != preferences.dictionary)
        m_session->setOptions(options);
}

void MainWindow::zoom(int steps)
{
    Preferences changed = m_preferences;
    changed.fontSize = std::clamp(changed.fontSize + steps, 6, 40);
    setPreferences(changed);
}

void MainWindow::showCommitDialog()
try {
    const std::string root = m_session->review().root();
    const QString &projectTemplate = m_session->review().items().scan->config->messageTemplate;
    auto *dialog
        = new CommitDialog(*m_session, projectTemplate.isEmpty() ? m_preferences.messageTemplate : projectTemplate,
                           RepositoryPreferences::load(root).habits, m_messages, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (!dialog->hasContent()) {
        delete dialog;
        m_page->say(tr("Nothing is accepted yet."));
        return;
    }
    connect(dialog, &CommitDialog::committed, this, &MainWindow::announce);
    connect(dialog, &QDialog::finished, this, [dialog, root] {
        auto stored = RepositoryPreferences::load(root);
        stored.habits = dialog->habits();
        stored.save(root);
    });
    dialog->open();
} catch (const Error &error) {
    m_page->banner().announce(Banner::Tone::Bad, error.message());
}

void MainWindow::announce(const CommitRequest &request, const CommitOutcome &outcome)
{
    constexpr qsizetype mostNotes = 3;
    QStringList lines;
    if (outcome.commits.size() == 1)
        lines << tr("Committed %1: %2").arg(toQString(outcome.commits[0].id).first(10), outcome.commits[0].subject);
    else if (!outcome.commits.empty())
        lines << tr("Made %n commit(s).", nullptr, int(outcome.commits.size()));
    else
        lines << tr("Fixed %n place(s), without a commit.", nullptr, int(outcome.placesChanged));
    lines += outcome.notes.mid(0, mostNotes);
    if (outcome.notes.size() > mostNotes)
        lines << tr("And %n more like these.", nullptr, int(outcome.notes.size() - mostNotes));
    m_page->banner().announce(outcome.notes.isEmpty() ? Banner::Tone::Good : Banner::Tone::Caution, lines.join('\n'),
                              {{tr("Undo"), [this] { m_actions->undoCommit->trigger(); }}});
    m_page->say({});
    m_messages.clear();
    m_session->noteCommitted(request, outcome);
}

void MainWindow::openInEditor()
{
    const DiffMark *mark = m_page->diff().currentMark();
    if (!mark)
        return;
    const QString file = toQString(m_session->repository().pathOf(mark->place->path()));
    QStringList arguments
        = QProcess::splitCommand(m_preferences.editor + (m_preferences.editor.contains("{file}") ? "" : " {file}"));
    for (QString &argument : arguments)
        argument.replace("{line}", QString::number(mark->place->line->number))
            .replace("{column}", QString::number(mark->place->column))
            .replace("{file}", file);
    // The desktop may run a file that is executable or a launcher, where the user meant to read it.
    const bool mayRun = QFileInfo(file).isExecutable() || extensionOf(mark->place->path()) == "desktop";
    if (m_preferences.editor.trimmed().isEmpty() ? mayRun || !QDesktopServices::openUrl(QUrl::fromLocalFile(file))
                                                 : !QProcess::startDetached(arguments[0], arguments.sliced(1)))
        m_page->banner().announce(Banner::Tone::Bad,
                                  tr("Cannot open the file. Name your editor's command in the settings."));
}

void MainWindow::changeEvent(QEvent *event)
{
    QMainWindow::changeEvent(event);
    if (event->type() != QEvent::ActivationChange)
        return;
    // Files may have been edited while another program was in front.
    if (isActiveWindow() && std::exchange(m_wasInBackground, false) && m_session && !m_session->isScanning())
        m_session->scan();
    else if (!isActiveWindow())
        m_wasInBackground = !QApplication::activeModalWidget();
}

void MainWindow::closeEvent(QCloseEvent *)
{
    m_preferences.geometry = saveGeometry();
    m_preferences.save();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    if (const QList<QUrl> urls = event->mimeData()->urls();
        urls.size() == 1 && QFileInfo(urls[0].toLocalFile()).isDir())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event) { open(event->mimeData()->urls().value(0).toLocalFile()); }

} // namespace stet
