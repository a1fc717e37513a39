#include "widgets/branches/rewritedialog.h"

#include "widgets/branches/rebaseoutcometable.h"
#include "widgets/commit/optionrows.h"
#include "widgets/commit/previewpane.h"
#include "widgets/theme.h"

#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace stet {

RewriteDialog::RewriteDialog(Session &session, const CommitContext &context, const CommitOptions &lastOptions,
                             const std::vector<BranchState> &branches, const Drop &drop, QWidget *parent)
    : PlanDialog(session, context, parent)
    , m_droppedWords(drop.words)
    , m_outcomes(new RebaseOutcomeTable)
    , m_message(textArea("message", tr("Commit message"), true))
{
    for (const BranchState &branch : branches)
        m_branches << branch.name();
    const QString name = printable(m_branches.join(", ").toStdString());
    auto *form = new QFormLayout;
    if (m_droppedWords.empty()) {
        setWindowTitle(tr("Update %1").arg(name));
        m_confirm->setText(tr("Update %n Branch(es)", nullptr, int(branches.size())));
        if (branches.size() == 1) {
            m_base = revisionBox(context.branches, branches.front().base, [this] { replan(); });
            form->addRow(tr("New &base:"), m_base);
        }
    } else {
        m_diff->setHint(tr("These lines go back to how they were."));
        setWindowTitle(tr("Drop Fixes from %1").arg(name));
        m_confirm->setText(tr("Drop"));
        QStringList words;
        for (const std::string &word : m_droppedWords)
            words << printable(word);
        QLabel *list = plainLabel(words.join(", "));
        list->setWordWrap(true);
        form->addRow(tr("Drop and reject:"), list);
        m_path = new QLineEdit(drop.path);
        m_path->setObjectName("path");
        m_path->setPlaceholderText(tr("Everywhere"));
        form->addRow(tr("Only &under:"), m_path);
        connect(m_path, &QLineEdit::textChanged, this, &RewriteDialog::replan);
    }
    m_options = new OptionRows(*form, context, lastOptions);
    connect(m_options, &OptionRows::formatterChanged, this, &RewriteDialog::replan);
    m_column->addLayout(form);
    m_column->addWidget(m_files, 3);
    m_column->addWidget(m_message, 2);
    addAbove(m_outcomes);
    m_confirm->setDefault(true);
    if (m_base)
        m_base->setFocus();
    else if (m_path)
        m_path->setFocus();
    else
        m_confirm->setFocus();
    replan();
}

CommitRequest RewriteDialog::request() const
{
    CommitRequest result{.target = m_droppedWords.empty() ? CommitRequest::Rebase : CommitRequest::Drop,
                         .base = m_base ? m_base->currentText().trimmed() : QString(),
                         .remadeBranches = m_branches,
                         .droppedWords = m_droppedWords,
                         .options = m_options->options()};
    const QString path = m_path ? QDir::cleanPath(m_path->text().trimmed()) : QString();
    if (!path.isEmpty() && path != ".")
        result.droppedPaths.push_back(path.toStdString());
    return result;
}

void RewriteDialog::onPlanReady()
{
    const Plan &plan = *m_preview.plan;
    if (!m_droppedWords.empty())
        return m_confirm->setText(tr("Drop %n Fix(es)", nullptr, int(plan.dropped.fixCount())));
    m_outcomes->setPlan(plan);
    m_confirm->setText(tr("Update %n Branch(es)", nullptr, int(plan.remade.size())));
    m_confirm->setEnabled(!plan.remade.empty());
}

void RewriteDialog::showCurrentCommit()
{
    QStringList messages;
    // The diff of a drop covers the whole branch, so it is shown with the messages of all rewritten commits.
    if (m_preview.plan) {
        for (const PlannedCommit &planned : m_preview.plan->commits) {
            if (!m_droppedWords.empty() || &planned == currentCommit())
                messages << printableLines(planned.message);
        }
    }
    m_message->setPlainText(messages.join("\n────\n\n"));
    if (!m_preview.plan)
        m_outcomes->hide();
}

} // namespace stet
