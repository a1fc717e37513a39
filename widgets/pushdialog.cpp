#include "pushdialog.h"

#include "plandialog.h"
#include "theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace stet {

PushDialog::PushDialog(const RepositoryLocation &location, const Branches &branches, QWidget *parent)
    : QDialog(parent)
    , m_head(branches.head)
    , m_banner(new Banner)
    , m_remote(new QComboBox)
    , m_branch(new QLineEdit(m_head.branch()))
    , m_log(textArea("log", tr("Output of git"), true))
    , m_job(location)
{
    setWindowTitle(tr("Push"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_remote->setObjectName("remote");
    m_remote->addItems(branches.remotes);
    m_remote->setCurrentText(branches.pushRemote);
    m_branch->setObjectName("branch");
    m_log->setPlainText(branches.current()->subjects.join('\n'));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_push = buttons->addButton(tr("&Push"), QDialogButtonBox::AcceptRole);
    auto *form = new QFormLayout(this);
    form->addRow(m_banner);
    form->addRow(plainLabel(branches.current()->description()));
    form->addRow(tr("&Remote:"), m_remote);
    form->addRow(tr("As &branch:"), m_branch);
    form->addRow(m_log);
    form->addRow(buttons);
    resize(parent->size() * 0.55);

    connect(buttons, &QDialogButtonBox::accepted, this, [this] { push(false); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    // The question was about the target that it named.
    connect(m_remote, &QComboBox::currentTextChanged, m_banner, &QWidget::hide);
    connect(m_remote, &QComboBox::currentTextChanged, this, [this] { m_withUsersCommits = false; });
    connect(m_branch, &QLineEdit::textChanged, m_banner, &QWidget::hide);
    connect(&m_job, &CommitJob::printed, m_log, &QPlainTextEdit::insertPlainText);
    connect(&m_job, &CommitJob::failed, this, [this](const QString &message) {
        setBusy(false);
        m_banner->announce(Banner::Tone::Bad, message);
    });
    connect(&m_job, &CommitJob::pushed, this, [this](const PushOutcome &outcome) {
        setBusy(false);
        if (outcome.usersCommits.count > 0)
            return askAbout(outcome.usersCommits);
        if (!outcome.needsLease) {
            accept();
            Q_EMIT pushed(target(), outcome.comparePage);
            return;
        }
        m_banner->announce(
            Banner::Tone::Caution,
            tr("%1 holds commits that this branch no longer has. Replace them? This cannot be undone.").arg(target()),
            {{tr("Push with --&force-with-lease"), [this] { push(true); }}});
    });
}

void PushDialog::askAbout(const UsersCommits &commits)
{
    QStringList lines = commits.listed;
    if (const int more = commits.count - int(lines.size()); more > 0)
        lines << tr("and %n more", nullptr, more);
    m_log->setPlainText(lines.join('\n'));
    const auto publish = [this] {
        m_withUsersCommits = true;
        push(false);
    };
    m_banner->announce(Banner::Tone::Caution,
                       tr("This also publishes %n commit(s) of your own, listed below.", nullptr, commits.count),
                       {{tr("Push &all"), publish}});
}

QString PushDialog::target() const { return m_remote->currentText() + '/' + m_branch->text().trimmed(); }

void PushDialog::push(bool withLease)
{
    setBusy(true);
    m_log->clear();
    m_job.push({m_head, m_remote->currentText(), m_branch->text().trimmed(), withLease, m_withUsersCommits});
}

void PushDialog::setBusy(bool isBusy)
{
    m_banner->hide();
    for (QWidget *widget : std::initializer_list<QWidget *>{m_remote, m_branch, m_push})
        widget->setEnabled(!isBusy);
}

} // namespace stet
