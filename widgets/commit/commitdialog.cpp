#include "widgets/commit/commitdialog.h"

#include "models/review/wording.h"
#include "models/session.h"
#include "widgets/commit/commitform.h"
#include "widgets/commit/previewpane.h"
#include "widgets/commit/selectiontree.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileDialog>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>

namespace stet {

CommitDialog::CommitDialog(Session &session, const CommitContext &context, const CommitOptions &lastOptions,
                           std::span<const std::int64_t> leftOut, EditedMessages &messages, QWidget *parent)
    : PlanDialog(session, context, parent)
    , m_messages(messages)
    , m_message(textArea("message", tr("Commit message"), false))
    , m_form(new CommitForm(context, lastOptions))
    , m_selection(new SelectionTree)
    , m_tabs(new QTabWidget)
{
    setWindowTitle(tr("Commit Fixes"));
    m_confirm->setText(tr("Commit"));
    m_diff->setHint(tr("To take a fix out, click its check mark, or press Space on it. L edits a line."));
    m_tabs->addTab(m_selection, {});
    m_tabs->addTab(m_files, tr("Fi&les"));
    m_column->addWidget(m_message, 2);
    m_column->addWidget(m_form);
    m_column->addWidget(m_tabs, 4);
    addAlternativesMenu();
    m_selection->setAccepted(session.review().acceptedBatch());
    connectLeftovers();

    connect(m_form, &CommitForm::planChanged, this, &CommitDialog::replan);
    connect(m_selection, &SelectionTree::chosenChanged, this, [this] {
        m_tabs->setTabText(
            0, tr("%1 of %n &Accepted Fix(es)", nullptr, m_selection->acceptedCount()).arg(m_selection->chosenCount()));
        replan();
    });
    connect(m_diff, &PreviewPane::takeOutRequested, this, [this](std::int64_t recordId) {
        if (!m_controls->isEnabled())
            return;
        m_selection->leaveOut(std::array{recordId});
        speak(this, tr("The fix is taken out."));
    });
    connect(m_message, &QPlainTextEdit::textChanged, this, [this] {
        if (const PlannedCommit *planned = currentCommit())
            m_messages[planned->message] = m_message->toPlainText();
    });
    m_selection->leaveOut(leftOut);
    m_message->setFocus();
}

void CommitDialog::addAlternativesMenu()
{
    auto *menu = new QMenu(m_more);
    menu->addAction(tr("Apply to the &Work Tree"), this, [this] { start(CommitRequest::WorkTree); });
    menu->addAction(tr("&Stage the Fixes"), this, [this] { start(CommitRequest::Staged); });
    menu->addAction(tr("Save a &Patch…"), this, [this] {
        const QString path
            = QFileDialog::getSaveFileName(this, tr("Save a Patch"), QDir::home().filePath("fix-typos.patch"));
        if (path.isEmpty())
            return;
        setBusy(true);
        m_job.savePatch(request(), path);
    });
    menu->addAction(tr("Copy a &Markdown Summary"), this, [this] {
        m_session.summarise(m_selection->chosen(), [banner = QPointer(m_banner)](const QString &summary) {
            QApplication::clipboard()->setText(summary);
            if (banner)
                banner->announce(Banner::Tone::Good, tr("The summary is on the clipboard."));
        });
    });
    m_more->setMenu(menu);
    m_more->show();
}

CommitRequest CommitDialog::request() const
{
    CommitRequest result = m_form->requestFor(m_selection->chosen());
    if (!m_preview.plan || isPlanning())
        return result;
    for (const PlannedCommit &planned : m_preview.plan->commits) {
        const auto edited = m_messages.find(planned.message);
        const bool isEdited = edited != m_messages.end() && edited->second != planned.message;
        // The line feed makes a cleared message blank, which is refused. For an empty one, Stet would write its own.
        if (isEdited && planned.part < result.parts.size())
            result.parts[planned.part].message = edited->second + '\n';
    }
    return result;
}

void CommitDialog::onRepositoryChanged(const CommitContext &context)
{
    m_form->showBranches(context);
    m_selection->setAccepted(m_session.review().acceptedBatch());
    m_selection->leaveOut({});
}

void CommitDialog::onPlanReady()
{
    const std::vector<PlannedCommit> &commits = m_preview.plan->commits;
    m_confirm->setText(confirmText());
    m_chosen = recordIdsInBatch(m_selection->chosen());
    m_areLeftoverCountsStale = true;
    m_confirm->setEnabled(!commits.empty() || m_selection->chosenCount() > 0);

    // The diff and the message show only one commit, so a new split brings up the list of all commits.
    const bool isSplit = commits.size() > 1;
    const bool isNewlySplit = isSplit && !m_wasSplit;
    m_wasSplit = isSplit;
    if (isNewlySplit && !m_selection->hasFocus())
        m_tabs->setCurrentWidget(m_files);

    keepEditedMessage();
}

QString CommitDialog::confirmText() const
{
    const std::vector<PlannedCommit> &commits = m_preview.plan->commits;
    if (commits.size() > 1)
        return tr("Make %n Commit(s)", nullptr, int(commits.size()));
    // Fixes that the plan holds back or cannot commit get a note, and are not counted here.
    const int planned = commits.empty() ? 0 : int(commits.front().entry.rounds.back().fixCount());
    const int accepted = m_selection->acceptedCount();
    if (planned == 0)
        return tr("Commit");
    if (planned < accepted)
        return tr("Commit %1 of %n Fix(es)", nullptr, accepted).arg(planned);
    return tr("Commit %n Fix(es)", nullptr, planned);
}

void CommitDialog::keepEditedMessage()
{
    const std::vector<PlannedCommit> &commits = m_preview.plan->commits;
    QString typed = m_message->toPlainText();
    const bool isSingleCommit = commits.size() == 1 && commits[0].part == 0;
    const bool isEdited = !m_message->isReadOnly() && typed != m_plannedMessage && !typed.isEmpty();
    if (!isSingleCommit || !isEdited)
        return;
    // The user's own words stay, while the body that Stet wrote, which lists the corrections, is replaced.
    const QString oldBody = m_plannedMessage.section("\n\n", 1).trimmed();
    if (!oldBody.isEmpty())
        typed.replace(oldBody, commits[0].message.section("\n\n", 1).trimmed());
    m_messages[commits[0].message] = typed;
}

QStringList CommitDialog::ownNotes() const { return lateWarningsOf(m_session.review(), m_selection->chosen()); }

void CommitDialog::showCurrentCommit()
{
    showLeftoverCount();
    const PlannedCommit *planned = currentCommit();
    if (!planned)
        return;
    m_plannedMessage = planned->message;
    // The message of a fixup is read-only, because git finds the commit that it belongs to by its subject.
    m_message->setReadOnly(m_plannedMessage.startsWith("fixup! ") && planned->part > 0);
    const QString message = m_messages.try_emplace(m_plannedMessage, m_plannedMessage).first->second;
    if (message != m_message->toPlainText())
        m_message->setPlainText(message);
}

std::vector<Banner::Choice> CommitDialog::choicesAfterVeto()
{
    std::vector<Banner::Choice> ways = PlanDialog::choicesAfterVeto();
    ways.emplace_back(tr("Stage to Finish by &Hand"), [this] { start(CommitRequest::Staged); });
    return ways;
}

} // namespace stet
