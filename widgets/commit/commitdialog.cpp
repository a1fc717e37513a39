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

CommitDialog::CommitDialog(Session &session, const CommitContext &context, const CommitOptions &habits,
                           std::span<const std::int64_t> leftOut, EditedMessages &messages, QWidget *parent)
    : PlanDialog(session, context, parent)
    , m_messages(messages)
    , m_message(textArea("message", tr("Commit message"), false))
    , m_form(new CommitForm(context, habits))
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
    addOtherWays();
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

void CommitDialog::addOtherWays()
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
    for (const PlannedCommit &planned :
         m_preview.plan && !isPlanning() ? std::span(m_preview.plan->commits) : std::span<const PlannedCommit>()) {
        const auto edited = m_messages.find(planned.message);
        // A blank one is refused, where an empty one would have Stet write its own.
        if (edited != m_messages.end() && edited->second != planned.message && planned.part < result.parts.size())
            result.parts[planned.part].message = edited->second + '\n';
    }
    return result;
}

void CommitDialog::takeChange(const CommitContext &context)
{
    m_form->showBranches(context);
    m_selection->setAccepted(m_session.review().acceptedBatch());
    m_selection->leaveOut({});
}

void CommitDialog::takePlan()
{
    const std::vector<PlannedCommit> &commits = m_preview.plan->commits;
    const int chosen = m_selection->chosenCount();
    const int accepted = m_selection->acceptedCount();
    // What the plan holds back, or cannot commit, has a note, and is not counted.
    int planned = 0;
    for (const PlannedCommit &commit : commits)
        planned += int(commit.entry.rounds.back().fixCount());
    m_confirm->setText(commits.size() > 1       ? tr("Make %n Commit(s)", nullptr, int(commits.size()))
                           : planned == 0       ? tr("Commit")
                           : planned < accepted ? tr("Commit %1 of %n Fix(es)", nullptr, accepted).arg(planned)
                                                : tr("Commit %n Fix(es)", nullptr, planned));
    const Batch batch = m_selection->chosen();
    m_chosen.clear();
    for (const Fix &fix : batch.fixes)
        m_chosen.insert(fix.recordId);
    for (const AcceptedLink &link : batch.links)
        m_chosen.insert(link.storedId());
    m_confirm->setEnabled(!commits.empty() || chosen > 0);
    // The diff and the message are those of one commit, so a split must show that there are others.
    if (!std::exchange(m_wasSplit, commits.size() > 1) && m_wasSplit && !m_selection->hasFocus())
        m_tabs->setCurrentWidget(m_files);

    // The user's words outlast a change of plan, and the list of corrections follows it.
    QString typed = m_message->toPlainText();
    if (commits.size() != 1 || commits[0].part != 0 || m_message->isReadOnly() || typed == m_written || typed.isEmpty())
        return;
    if (const QString list = m_written.section("\n\n", 1).trimmed(); !list.isEmpty())
        typed.replace(list, commits[0].message.section("\n\n", 1).trimmed());
    m_messages[commits[0].message] = typed;
}

QStringList CommitDialog::ownNotes() const { return lateWarningsOf(m_session.review(), m_selection->chosen()); }

void CommitDialog::showCurrentCommit()
{
    countLeftovers();
    const PlannedCommit *planned = currentCommit();
    if (!planned)
        return;
    m_written = planned->message;
    // Git finds the commit that a fixup belongs to by its subject.
    m_message->setReadOnly(m_written.startsWith("fixup! ") && planned->part > 0);
    if (const QString message = m_messages.try_emplace(m_written, m_written).first->second;
        message != m_message->toPlainText())
        m_message->setPlainText(message);
}

std::vector<Banner::Choice> CommitDialog::waysRoundAVeto()
{
    std::vector<Banner::Choice> ways = PlanDialog::waysRoundAVeto();
    ways.emplace_back(tr("Stage to Finish by &Hand"), [this] { start(CommitRequest::Staged); });
    return ways;
}

} // namespace stet
