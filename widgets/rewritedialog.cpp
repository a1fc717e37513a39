#include "rewritedialog.h"

#include "optionrows.h"
#include "theme.h"

#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace stet {

RewriteDialog::RewriteDialog(Session &session, const CommitContext &context, const CommitOptions &habits,
                             std::vector<std::string> droppedWords, QWidget *parent)
    : PlanDialog(session, context, parent)
    , m_droppedWords(std::move(droppedWords))
    , m_message(textArea("message", tr("Commit message"), true))
{
    const BranchOverview &branch = *context.branches.current();
    const QString name = printable(branch.name.toStdString());
    auto *form = new QFormLayout;
    if (m_droppedWords.empty()) {
        setWindowTitle(tr("Rebase %1").arg(name));
        m_confirm->setText(tr("Rebase"));
        m_base = revisionBox(context.branches, branch.base, [this] { replan(); });
        form->addRow(tr("New &base:"), m_base);
    } else {
        setWindowTitle(tr("Drop Fixes from %1").arg(name));
        m_confirm->setText(tr("Drop"));
        QStringList words;
        for (const std::string &word : m_droppedWords)
            words << printable(word);
        QLabel *list = plainLabel(words.join(", "));
        list->setWordWrap(true);
        form->addRow(tr("Drop and reject:"), list);
        m_path = new QLineEdit;
        m_path->setObjectName("path");
        m_path->setPlaceholderText(tr("Everywhere"));
        form->addRow(tr("Only &under:"), m_path);
        connect(m_path, &QLineEdit::textChanged, this, &RewriteDialog::replan);
    }
    m_options = new OptionRows(*form, context, habits);
    connect(m_options, &OptionRows::formatterChanged, this, &RewriteDialog::replan);
    m_column->addLayout(form);
    m_column->addWidget(m_files, 3);
    m_column->addWidget(m_message, 2);
    (m_base ? static_cast<QWidget *>(m_base) : m_path)->setFocus();
    replan();
}

CommitRequest RewriteDialog::request() const
{
    CommitRequest result{.target = m_base ? CommitRequest::Rebase : CommitRequest::Drop,
                         .base = m_base ? m_base->currentText().trimmed() : QString(),
                         .droppedWords = m_droppedWords,
                         .options = m_options->options()};
    if (const QString path = m_path ? QDir::cleanPath(m_path->text().trimmed()) : QString();
        !path.isEmpty() && path != ".")
        result.droppedPaths.push_back(path.toStdString());
    return result;
}

void RewriteDialog::showCurrentCommit()
{
    m_message->setPlainText(currentCommit() ? printableLines(currentCommit()->message) : QString());
}

} // namespace stet
