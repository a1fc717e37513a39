#include "window/mainwindow.h"

#include "engine/text/paths.h"
#include "widgets/diff/diffview.h"
#include "widgets/messages.h"
#include "widgets/review/decisioncontroller.h"
#include "widgets/review/dialogs.h"
#include "widgets/startpage.h"
#include "window/editorlaunch.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileInfo>
#include <QFontDatabase>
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
    connect(&m_openWorker, &Worker::failed, this, [this](const QString &message) {
        --m_pendingOpenCount;
        showError(message);
    });
    connectDialogs();
    applyTheme(m_preferences.theme);
    if (!restoreGeometry(m_preferences.geometry)) {
        const QSize preferred = screen()->availableSize() * 0.85;
        resize(QSize(1280, 720).expandedTo(preferred).boundedTo(screen()->availableSize()));
        // On a small screen, only the window manager knows how much room the frame takes, so it is left to size the
        // window.
        if (height() > preferred.height())
            setWindowState(Qt::WindowMaximized);
    }
    closeRepository();
}

MainWindow::~MainWindow()
{
    qDeleteAll(findChildren<PlanDialog *>());
    delete m_page;
}

void MainWindow::connectDialogs()
{
    connectCommitting();
    connectBranchActions();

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
        const auto includeFiles = [this](const QStringList &globs) {
            auto stored = RepositoryPreferences::load(m_session->review().root());
            stored.includes += globs;
            stored.save(m_session->review().root());
            ScanOptions options = m_session->options();
            options.includes = stored.includes;
            m_session->setOptions(options);
        };
        detailsDialog(*m_session->review().items().scan, includeFiles, this)->open();
    });
}

void MainWindow::open(const QString &folder, ScanOptions options, std::optional<IncomingBranch> reviewed)
{
    ++m_pendingOpenCount;
    m_openWorker.run(
        [folder](const std::stop_token &) { return Repository(folder).location(); },
        [this, options = std::move(options), reviewed = std::move(reviewed)](const RepositoryLocation &location) {
            --m_pendingOpenCount;
            showRepository(location, options, reviewed);
        });
}

void MainWindow::showRepository(const RepositoryLocation &location, ScanOptions options,
                                std::optional<IncomingBranch> reviewed)
{
    options.language = m_preferences.dictionary;
    options.includes = RepositoryPreferences::load(location.root).includes;
    auto session = std::make_unique<Session>(location, std::move(options), std::move(reviewed));
    closeRepository();
    m_session = std::move(session);
    m_actions->setEnabled(true);
    // These actions change what Stet finds, which has no bearing on the changes of somebody else's branch.
    for (QAction *action : {m_actions->allowWord, m_actions->exclude, m_actions->addCorrection, m_actions->onlyNew})
        action->setEnabled(!m_session->reviewed());
    m_actions->copyReply->setEnabled(m_session->reviewed().has_value());
    m_page = new ReviewPage(*m_session, *m_actions);
    m_decisionController = new DecisionController(*m_page, m_session->review(), *m_actions);
    connect(&m_page->pane(), &ReadingPane::openAsked, this, &MainWindow::openInEditor);
    connect(m_page, &ReviewPage::dropWanted, this,
            [this](const BranchState &branch, const std::vector<std::string> &words, const QString &path) {
                showRewriteDialog({branch}, {words, path});
            });
    m_pages->setCurrentIndex(m_pages->addWidget(m_page));
    m_page->setFocus();

    constexpr qsizetype mostRecent = 10;
    const QString root = toQString(m_session->review().root());
    Preferences changed = m_preferences;
    // The list is loaded again, since another window may have added to it.
    changed.recent = (QStringList{root} + Preferences::load().recent);
    changed.recent.removeDuplicates();
    changed.recent = changed.recent.mid(0, mostRecent);
    setPreferences(changed);
    setWindowTitle(printable(fileNameOf(m_session->review().root())));
    m_session->scan();
}

void MainWindow::showError(const QString &message)
{
    if (m_page)
        m_page->banner().announce(Banner::Tone::Bad, message);
    else
        m_startPage->showError(message);
}

void MainWindow::closeRepository()
{
    qDeleteAll(findChildren<PlanDialog *>());
    // The pointer is cleared first, so that nothing reaches the page while it is being destroyed.
    delete std::exchange(m_page, nullptr);
    m_session.reset();
    m_editedMessages.clear();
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
    m_decisionController->setWordLists(preferences.wordLists);
    if (m_session->options().language != preferences.dictionary) {
        ScanOptions options = m_session->options();
        options.language = preferences.dictionary;
        m_session->setOptions(options);
    }
}

void MainWindow::zoom(int steps)
{
    Preferences changed = m_preferences;
    changed.fontSize = std::clamp(changed.fontSize + steps, Preferences::minFontSize, Preferences::maxFontSize);
    setPreferences(changed);
}

void MainWindow::openInEditor(const std::string &path, int line, int column)
{
    const EditorLaunch launch{m_preferences.editor, toQString(m_session->review().root() + '/' + path), line, column};
    m_editorWorker.run([launch](const std::stop_token &) { return launch.wouldRunTheFile(); },
                       [this, launch](bool wouldRun) {
                           if (m_page && (wouldRun || !launch.start()))
                               m_page->banner().announce(
                                   Banner::Tone::Bad,
                                   tr("Cannot open the file. Name your editor's command in the settings."));
                       });
}

void MainWindow::changeEvent(QEvent *event)
{
    QMainWindow::changeEvent(event);
    if (event->type() != QEvent::ActivationChange)
        return;
    if (!isActiveWindow()) {
        // One of Stet's own dialogs does not count as another program.
        m_wasInBackground = !QApplication::activeModalWidget();
        return;
    }
    // Files may have been edited while another program was in front.
    const bool wasInBackground = std::exchange(m_wasInBackground, false);
    if (wasInBackground && m_session && !m_session->isScanning())
        m_session->scan();
}

void MainWindow::closeEvent(QCloseEvent *)
{
    m_preferences.geometry = saveGeometry();
    m_preferences.save();
}

void MainWindow::dragEnterEvent(QDragEnterEvent *event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.size() == 1 && QFileInfo(urls[0].toLocalFile()).isDir())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent *event) { open(event->mimeData()->urls().value(0).toLocalFile()); }

} // namespace stet
