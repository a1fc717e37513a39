#include "widgets/commit/plandialog.h"

#include "engine/commit/commitidentity.h"
#include "models/session.h"
#include "widgets/commit/previewpane.h"
#include "widgets/commit/stepprogress.h"
#include "widgets/diff/patchhighlighter.h"
#include "widgets/tables.h"
#include "widgets/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>
#include <QShortcut>
#include <QSplitter>

namespace stet {

namespace {

constexpr qsizetype mostNotesInBanner = 3;

} // namespace

QString abridgedNotes(const QStringList &notes)
{
    QStringList lines = notes.mid(0, mostNotesInBanner);
    if (notes.size() > mostNotesInBanner)
        lines << PlanDialog::tr("And %n more like these.", nullptr, int(notes.size() - mostNotesInBanner));
    return lines.join('\n');
}

PlanDialog::PlanDialog(Session &session, const CommitContext &context, QWidget *parent)
    : QDialog(parent)
    , m_session(session)
    , m_banner(new Banner)
    , m_controls(new QWidget)
    , m_column(new QVBoxLayout(m_controls))
    , m_files(new QTreeWidget)
    , m_diff(new PreviewPane)

    , m_more(new QPushButton(tr("&Instead")))
    , m_confirm(new QPushButton(icon("commit"), {}))
    , m_job(session.location())
    , m_author(context.author)
    , m_log(textArea("log", tr("Notes, and the output of hooks and the check"), true))
    , m_status(elidedLabel())
    , m_progress(new StepProgress)
{

    layOut();
    connectJob();
    connect(m_files, &QTreeWidget::currentItemChanged, this, &PlanDialog::showSelection);
    connect(&session.review(), &Review::editsChecked, this, [this] {
        if (std::exchange(m_awaitsChecks, false))
            m_job.preview(request());
    });
    connect(m_confirm, &QPushButton::clicked, this, [this] { start(); });
    auto *shortcut = new QShortcut(this);
    connect(shortcut, &QShortcut::activated, m_confirm, &QPushButton::click);
    shortcut->setKeys({Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter});
}

void PlanDialog::layOut()
{
    m_files->setAccessibleName(tr("Commits and their files"));
    setUpCountedRows(*m_files, 10);
    new PatchHighlighter(m_log->document());
    m_log->setMaximumBlockCount(5000);
    m_log->hide();
    m_column->setContentsMargins({});

    auto *right = new QSplitter(Qt::Vertical);
    right->addWidget(m_diff);
    right->addWidget(m_log);
    right->setSizes({700, 250});
    auto *sides = new QSplitter;
    sides->addWidget(m_controls);
    sides->addWidget(right);
    sides->setSizes({400, 700});

    auto *cancel = new QPushButton(tr("Cancel"));
    connect(cancel, &QPushButton::clicked, this, &PlanDialog::reject);
    m_confirm->setToolTip(QKeySequence(Qt::CTRL | Qt::Key_Return).toString(QKeySequence::NativeText));
    m_status->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(m_status, 1);
    buttons->addWidget(m_progress);
    for (QPushButton *button : {m_more, cancel, m_confirm}) {
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_banner);
    layout->addWidget(sides, 1);
    layout->addLayout(buttons);
    m_more->hide();
    resize(parentWidget()->size() * 0.88);
}

void PlanDialog::addAbove(QWidget *widget) { static_cast<QBoxLayout *>(layout())->insertWidget(1, widget); }

void PlanDialog::connectJob()
{
    const auto stopWith
        = [this](Banner::Tone tone, const QString &text, const std::vector<Banner::Choice> &choices = {}) {
              setBusy(false);
              m_banner->announce(tone, text, choices);
          };
    connect(&m_job, &CommitJob::previewed, this, &PlanDialog::showPreview);
    m_progress->follow(m_job);
    connect(&m_job, &CommitJob::printed, this, &PlanDialog::print);
    connect(&m_job, &CommitJob::outdated, this, &PlanDialog::followChange);
    connect(&m_job, &CommitJob::failed, this,
            [stopWith](const QString &message) { stopWith(Banner::Tone::Bad, message); });
    connect(&m_job, &CommitJob::cancelled, this,
            [stopWith] { stopWith(Banner::Tone::Caution, tr("Cancelled. Nothing was changed.")); });
    connect(&m_job, &CommitJob::patchSaved, this, [stopWith](const QString &path) {
        stopWith(Banner::Tone::Good, tr("Saved %1. Apply it with “git am”.").arg(path));
    });
    connect(&m_job, &CommitJob::vetoed, this,
            [this, stopWith](const QString &message) { stopWith(Banner::Tone::Bad, message, choicesAfterVeto()); });
    connect(&m_job, &CommitJob::hookChangedFiles, this, [this](const QString &patch) {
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

std::vector<Banner::Choice> PlanDialog::choicesAfterVeto()
{
    return {{tr("&Retry"), [this] { start(); }}, {tr("Commit &Without Hooks"), [this] { start({}, true); }}};
}

void PlanDialog::print(const QString &output)
{
    m_log->show();
    m_log->moveCursor(QTextCursor::End);
    m_log->insertPlainText(output);
}

/// Scans again before it makes a new plan, since the change may have reopened an accepted item.
void PlanDialog::followChange(const QString &change)
{
    setBusy(false);
    m_change = change;
    m_confirm->setEnabled(false);
    m_more->setEnabled(false);
    m_banner->announce(Banner::Tone::Caution, change);
    const auto readContext = [this] {
        m_session.readContext([dialog = QPointer(this)](const CommitContext &context) {
            if (dialog) {
                dialog->onRepositoryChanged(context);
                dialog->replan();
            }
        });
    };
    m_session.scan();
    connect(&m_session, &Session::becameIdle, this, readContext, Qt::SingleShotConnection);
}

void PlanDialog::replan()
{
    if (m_isBusy)
        return;
    m_isPlanning = true;
    m_pendingStart = nullptr;
    m_confirm->setEnabled(m_change.isEmpty());
    m_progress->showStep(tr("Working…"));
    m_log->clear();
    m_log->hide();
    m_job.preview(request());
}

void PlanDialog::showPreview(const CommitJob::Preview &preview)
{
    m_awaitsChecks = m_session.review().isCheckingEdits();
    if (m_awaitsChecks)
        return;
    m_isPlanning = false;
    const std::size_t shownCommit = currentIndex();
    const QTreeWidgetItem *shownRow = m_files->currentItem();
    const QString shownFile = shownRow && shownRow->parent() ? shownRow->text(0) : QString();
    {
        const QSignalBlocker blocker(m_files);
        m_files->clear();
    }
    m_preview = preview;
    const QString change = std::exchange(m_change, {});
    const auto pendingStart = std::exchange(m_pendingStart, nullptr);
    setBusy(false);
    if (!preview.plan) {
        m_banner->announce(Banner::Tone::Bad, (change + ' ' + preview.error).trimmed());
        return showSelection();
    }
    onPlanReady();
    fillFiles(shownCommit, shownFile);
    showSelection();
    // A note, or a fix that does not simply stay, is new to the user, so an early confirmation does not cover it.
    const bool hasNews = announceNotes(change);
    if (!hasNews && pendingStart && sentencesOf(preview.plan->carried).isEmpty())
        pendingStart();
}

bool PlanDialog::announceNotes(const QString &change)
{
    const QStringList notes = ownNotes() + m_preview.plan->notes;
    if (notes.size() > mostNotesInBanner) {
        print(printableLines(notes.join('\n')) + '\n');
        m_log->moveCursor(QTextCursor::Start);
    }
    if (!change.isEmpty())
        m_banner->announce(
            Banner::Tone::Caution,
            (tr("%1 Nothing was committed. This is the new plan.").arg(change) + '\n' + abridgedNotes(notes))
                .trimmed());
    else if (!notes.isEmpty())
        m_banner->announce(Banner::Tone::Caution, abridgedNotes(notes));
    return !change.isEmpty() || !notes.isEmpty();
}

/// Fills the tree, and selects the commit and file that were shown before. Its signals are blocked, because the diff
/// returns to the user's last position only the first time that it is shown after a new plan.
void PlanDialog::fillFiles(std::size_t shownCommit, const QString &shownFile)
{
    const QSignalBlocker blocker(m_files);
    QTreeWidgetItem *current = nullptr;
    const Plan &plan = *m_preview.plan;
    const auto fixes = [](std::size_t count) { return tr("%n fix(es)", nullptr, int(count)); };
    for (const auto &[index, files] : std::views::enumerate(m_preview.files)) {
        const bool mayBeShown = std::size_t(index) <= shownCommit;
        auto *row = new QTreeWidgetItem(m_files, {tr("Taken back"), fixes(plan.dropped.fixCount())});
        if (plan.dropped.isEmpty()) {
            const PlannedCommit &planned = plan.commits[std::size_t(index)];
            const QString subject = printable(planned.message.section('\n', 0, 0).toStdString());
            row->setText(0,
                         plan.remade.size() > 1 ? printable(planned.branch.toStdString()) + ": " + subject : subject);
            row->setText(1, fixes(merged(planned.entry.rounds).fixCount()));
        }
        row->setIcon(0, icon("commit"));
        if (mayBeShown)
            current = row;
        for (const PreviewFile &file : files) {
            auto *fileRow = new QTreeWidgetItem(row, {printable(file.path)});
            fileRow->setFirstColumnSpanned(true);
            if (mayBeShown && fileRow->text(0) == shownFile)
                current = fileRow;
        }
    }
    // With several commits the rows stay collapsed, since the files of one would push the others out of view.
    if (m_preview.files.size() == 1)
        m_files->expandAll();
    m_files->setCurrentItem(current);
}

std::size_t PlanDialog::currentIndex() const
{
    QTreeWidgetItem *row = m_files->currentItem();
    if (!row)
        return 0;
    QTreeWidgetItem *commitRow = row->parent() ? row->parent() : row;
    return std::size_t(std::max(0, m_files->indexOfTopLevelItem(commitRow)));
}

const PlannedCommit *PlanDialog::currentCommit() const
{
    if (!m_preview.plan || currentIndex() >= m_preview.plan->commits.size())
        return nullptr;
    return &m_preview.plan->commits[currentIndex()];
}

void PlanDialog::showSelection()
{
    QTreeWidgetItem *row = m_files->currentItem();
    if (!row || currentIndex() >= m_preview.files.size())
        m_diff->showFiles({});
    else if (row->parent())
        m_diff->showFiles({m_preview.files[currentIndex()][std::size_t(row->parent()->indexOfChild(row))]});
    else
        m_diff->showFiles(m_preview.files[currentIndex()]);
    showCurrentCommit();
}

void PlanDialog::start(std::optional<CommitRequest::Target> target, bool skipsHooks)
{
    if (m_isPlanning) {
        m_pendingStart = [this, target, skipsHooks] { start(target, skipsHooks); };
        return;
    }
    m_running = request();
    m_running.target = target.value_or(m_running.target);
    m_running.options.skipsHooks = skipsHooks;
    m_log->clear();
    setBusy(true);
    m_job.commit(m_running, m_preview.plan);
}

void PlanDialog::setBusy(bool isBusy)
{
    m_isBusy = isBusy;
    m_banner->hide();
    m_controls->setEnabled(!isBusy);
    m_more->setEnabled(!isBusy);
    m_confirm->setEnabled(!isBusy && m_preview.plan);
    const bool hasOtherAuthor
        = m_preview.plan && !m_preview.plan->commits.empty() && !m_preview.plan->commits[0].author.isEmpty();
    if (isBusy)
        m_progress->showStep(tr("Working…"));
    else
        m_progress->hide();
    m_status->setText(hasOtherAuthor ? CommitContext::namingAuthor(withoutTime(m_preview.plan->commits[0].author))
                                     : m_author);
}

void PlanDialog::done(int result)
{
    for (QObject *source : std::initializer_list<QObject *>{&m_job, &m_session, &m_session.review()})
        source->disconnect(this);
    // This keeps callbacks that are still pending from requesting another plan.
    m_isBusy = true;
    QDialog::done(result);
    m_job.abandon([this] { deleteLater(); });
}

void PlanDialog::reject()
{
    if (m_isBusy)
        m_job.cancel();
    else
        QDialog::reject();
}

} // namespace stet
