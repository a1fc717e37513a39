#include "commitdialog.h"

#include "engine/text/files.h"
#include "messages.h"
#include "patchhighlighter.h"
#include "session.h"
#include "theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileDialog>
#include <QFontDatabase>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QShortcut>
#include <QSplitter>
#include <QTreeWidget>

namespace stet {

namespace {

QPlainTextEdit *textArea(const char *name, const QString &accessibleName, bool isReadOnly)
{
    auto *area = new QPlainTextEdit;
    area->setObjectName(name);
    area->setAccessibleName(accessibleName);
    area->setReadOnly(isReadOnly);
    area->setTabChangesFocus(true);
    area->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    area->setTabStopDistance(4 * area->fontMetrics().horizontalAdvance('m'));
    return area;
}

/// The word lists and settings that Stet may have added to, if they differ from HEAD's.
std::vector<std::string> changedLists(const Repository &repository, const Config &config)
{
    std::set<std::string> paths{std::string(Config::wordListName), std::string(Config::fileName)};
    if (config.projectList)
        paths.insert(config.projectList->path);
    const ObjectId head = repository.head().commit;
    std::erase_if(paths, [&](const std::string &path) {
        const FileContent file = readFile(repository.pathOf(path));
        return head.empty() || !file.wasRead()
            || repository.entryIn(repository.treeOf(head), path).id == hashOf(file.bytes);
    });
    return {paths.begin(), paths.end()};
}

QString asCommandLine(QStringList arguments)
{
    for (QString &argument : arguments)
        argument
            = argument.contains(' ') || argument.contains('"') ? '"' + argument.replace('"', R"(""")") + '"' : argument;
    return arguments.join(' ');
}

} // namespace

CommitDialog::CommitDialog(Session &session, const QString &messageTemplate, const CommitHabits &habits,
                           EditedMessages &messages, QWidget *parent)
    : QDialog(parent)
    , m_batch(session.review().acceptedBatch())
    , m_writer(session.repository().recentSubjects(MessageWriter::subjectsWanted), messageTemplate)
    , m_messages(messages)
    , m_banner(new Banner)
    , m_files(new QTreeWidget)
    , m_diff(textArea("finalDiff", tr("The final diff"), true))
    , m_message(textArea("message", tr("Commit message"), false))
    , m_log(textArea("log", tr("Output of hooks and the check"), true))
    , m_form(new CommitForm(session.repository().head().branch(), habits,
                            asCommandLine(session.review().items().scan->config->checkCommand),
                            changedLists(session.repository(), *session.review().items().scan->config)))
    , m_status(plainLabel())
    , m_more(new QPushButton(tr("&Instead")))
    , m_commit(new QPushButton(icon("commit"), tr("Commit")))
    , m_job(toQString(session.repository().root()))
{
    setWindowTitle(tr("Commit Fixes"));
    layOut();
    connectJob();
    connect(m_form, &CommitForm::partsChanged, this, &CommitDialog::updateParts);
    connect(m_files, &QTreeWidget::currentItemChanged, this, &CommitDialog::showSelection);
    connect(m_message, &QPlainTextEdit::textChanged, this,
            [this] { m_messages[m_parts[currentPart()].message] = m_message->toPlainText(); });
    connect(m_commit, &QPushButton::clicked, this, [this] { start(); });
    auto *shortcut = new QShortcut(this);
    connect(shortcut, &QShortcut::activated, m_commit, &QPushButton::click);
    shortcut->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});

    auto *menu = new QMenu(m_more);
    menu->addAction(tr("Apply to the &Work Tree"), this, [this] { start(CommitRequest::WorkTree); });
    menu->addAction(tr("&Stage the Fixes"), this, [this] { start(CommitRequest::Staged); });
    menu->addAction(tr("Save a &Patch…"), this, &CommitDialog::savePatch);
    menu->addAction(tr("Copy a &Markdown Summary"), this, [this] {
        QApplication::clipboard()->setText(markdownSummary(m_batch));
        m_banner->announce(Banner::Tone::Good, tr("The summary is on the clipboard."));
    });
    m_more->setMenu(menu);
    updateParts();
    m_message->setFocus();
}

void CommitDialog::layOut()
{
    m_files->setAccessibleName(tr("Commits and their files"));
    m_files->setColumnCount(2);
    m_files->setHeaderHidden(true);
    m_files->setUniformRowHeights(true);
    m_files->setTextElideMode(Qt::ElideMiddle);
    m_files->header()->setStretchLastSection(false);
    m_files->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_files->header()->resizeSection(1, 48);
    new PatchHighlighter(m_diff->document());
    new PatchHighlighter(m_log->document());
    m_log->setMaximumBlockCount(5000);
    m_log->hide();

    auto *left = new QWidget;
    auto *column = new QVBoxLayout(left);
    column->setContentsMargins({});
    column->addWidget(m_message, 1);
    column->addWidget(m_form);
    column->addWidget(m_files, 1);
    auto *right = new QSplitter(Qt::Vertical);
    right->addWidget(m_diff);
    right->addWidget(m_log);
    auto *sides = new QSplitter;
    sides->addWidget(left);
    sides->addWidget(right);
    sides->setSizes({460, 640});

    auto *cancel = new QPushButton(tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &CommitDialog::reject);
    m_commit->setToolTip(QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText));
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_status, 1);
    for (QPushButton *button : {m_more, cancel, m_commit}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_banner);
    layout->addWidget(sides, 1);
    layout->addLayout(buttons);
    resize(parentWidget()->size() * 0.88);
}

void CommitDialog::connectJob()
{
    const auto stopWith
        = [this](Banner::Tone tone, const QString &text, const std::vector<Banner::Choice> &choices = {}) {
              setBusy(false);
              m_banner->announce(tone, text, choices);
          };
    const auto print = [this](const QString &output) {
        m_log->show();
        m_log->moveCursor(QTextCursor::End);
        m_log->insertPlainText(output);
    };
    connect(&m_job, &CommitJob::previewed, this, &CommitDialog::showPreview);
    connect(&m_job, &CommitJob::stepped, m_status, &QLabel::setText);
    connect(&m_job, &CommitJob::printed, this, print);
    connect(&m_job, &CommitJob::failed, this,
            [stopWith](const QString &message) { stopWith(Banner::Tone::Bad, message); });
    connect(&m_job, &CommitJob::cancelled, this,
            [stopWith] { stopWith(Banner::Tone::Caution, tr("Cancelled. Nothing was changed.")); });
    connect(&m_job, &CommitJob::patchSaved, this, [stopWith](const QString &path) {
        stopWith(Banner::Tone::Good, tr("Saved %1. Apply it with “git am”.").arg(path));
    });
    connect(&m_job, &CommitJob::vetoed, this, [this, stopWith](const QString &message) {
        stopWith(Banner::Tone::Bad, message,
                 {{tr("&Retry"), [this] { start(); }},
                  {tr("Commit &Without Hooks"), [this] { start({}, true); }},
                  {tr("Stage to &Finish by Hand"), [this] { start(CommitRequest::Staged); }}});
    });
    connect(&m_job, &CommitJob::hookChangedFiles, this, [this, print](const QString &patch) {
        print(patch);
        m_banner->announce(Banner::Tone::Caution,
                           tr("A hook has rewritten files of this batch, as shown in its output."),
                           {{tr("Include Its C&hanges"), [this] { m_job.includeHookChanges(true); }},
                            {tr("&Leave Them Out"), [this] { m_job.includeHookChanges(false); }}});
    });
    connect(&m_job, &CommitJob::committed, this, [this](const CommitOutcome &outcome) {
        m_isBusy = false;
        accept();
        Q_EMIT committed(m_running, outcome);
    });
}

void CommitDialog::updateParts()
{
    m_files->clear();
    m_batch.wholeFiles = m_form->includedLists();
    m_parts = split(m_batch, m_form->split());
    for (Batch &part : m_parts)
        part.message = m_writer.messageFor(part);
    m_preview.files.clear();
    m_commit->setText(m_parts.size() == 1 ? tr("Commit") : tr("Make %n Commit(s)", nullptr, int(m_parts.size())));
    showSelection();
    m_job.preview(m_parts);
}

void CommitDialog::showPreview(const CommitJob::Preview &preview)
{
    m_preview = preview;
    for (std::size_t part = 0; part < m_parts.size(); ++part) {
        auto *row = new QTreeWidgetItem(m_files, {m_parts[part].message.section('\n', 0, 0)});
        row->setIcon(0, icon("commit"));
        for (const CommitJob::Preview::File &file : preview.files[part])
            new QTreeWidgetItem(row, {file.path, QString::number(file.changes)});
    }
    m_files->expandAll();
    m_files->setCurrentItem(m_files->topLevelItem(0));
    if (m_isBusy)
        return;
    m_status->setText(tr("Author: %1").arg(m_preview.author));
    if (!preview.notes.isEmpty())
        m_banner->announce(Banner::Tone::Caution, preview.notes.join(' '));
}

std::size_t CommitDialog::currentPart() const
{
    QTreeWidgetItem *row = m_files->currentItem();
    return row ? std::size_t(std::max(0, m_files->indexOfTopLevelItem(row->parent() ? row->parent() : row))) : 0;
}

void CommitDialog::showSelection()
{
    constexpr qsizetype longestDiff = 150'000;
    const QString &generated = m_parts[currentPart()].message;
    if (const QString message = m_messages.try_emplace(generated, generated).first->second;
        message != m_message->toPlainText())
        m_message->setPlainText(message);
    QTreeWidgetItem *row = m_files->currentItem();
    QString diff;
    for (int i = 0; row && currentPart() < m_preview.files.size() && i < int(m_preview.files[currentPart()].size());
         ++i) {
        if (!row->parent() || row->parent()->child(i) == row)
            diff += diff.size() < longestDiff ? m_preview.files[currentPart()][std::size_t(i)].patch : QString();
    }
    m_diff->setPlainText(diff.size() < longestDiff ? diff
                                                   : diff.first(longestDiff) + "\n\n"
                                 + tr("The diff goes on. Select a file to see its part."));
}

CommitRequest CommitDialog::request() const
{
    CommitRequest result = m_form->request();
    result.parts = m_parts;
    for (Batch &part : result.parts)
        part.message = m_messages.try_emplace(part.message, part.message).first->second;
    return result;
}

void CommitDialog::start(std::optional<CommitRequest::Target> target, bool skipsHooks)
{
    m_running = request();
    m_running.target = target.value_or(m_running.target);
    m_running.skipsHooks = skipsHooks;
    m_log->clear();
    setBusy(true);
    m_job.commit(m_running);
}

void CommitDialog::savePatch()
{
    const QString path
        = QFileDialog::getSaveFileName(this, tr("Save a Patch"), QDir::home().filePath("fix-typos.patch"));
    if (path.isEmpty())
        return;
    setBusy(true);
    m_job.savePatch(request(), path);
}

void CommitDialog::setBusy(bool isBusy)
{
    m_isBusy = isBusy;
    m_banner->hide();
    m_message->setReadOnly(isBusy);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_form, m_more, m_commit})
        widget->setEnabled(!isBusy);
    m_status->setText(isBusy ? tr("Working…") : tr("Author: %1").arg(m_preview.author));
}

void CommitDialog::reject()
{
    if (m_isBusy)
        m_job.cancel();
    else
        QDialog::reject();
}

} // namespace stet
