#include "commitform.h"

#include "engine/config/config.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace stet {

CommitForm::CommitForm(const QString &currentBranch, const CommitHabits &habits, const QString &offeredCheck,
                       const std::vector<std::string> &changedLists)
    : m_target(new QComboBox)
    , m_branch(new QLineEdit("fix-typos"))
    , m_split(new QComboBox)
    , m_amount(new QSpinBox)
    , m_signsOff(new QCheckBox(tr("Sign &off")))
    , m_checks(new QCheckBox(tr("Chec&k first:")))
    , m_checkCommand(new QLineEdit)
{
    m_target->setObjectName("target");
    m_target->addItems(
        {currentBranch.isEmpty() ? tr("The detached HEAD") : tr("The current branch, %1").arg(currentBranch),
         tr("A new branch"), tr("One branch for each part")});
    m_branch->setAccessibleName(tr("Branch name"));
    m_split->setObjectName("split");
    m_split->addItems({tr("One commit"), tr("By folder"), tr("By kind"), tr("By number of files")});
    m_amount->setAccessibleName(tr("Depth, or files for each commit"));
    m_signsOff->setChecked(habits.signsOff);
    m_checks->setObjectName("checks");
    m_checks->setChecked(!habits.checkCommand.isEmpty());
    m_checkCommand->setText(habits.checkCommand.isEmpty() ? offeredCheck : habits.checkCommand);
    m_checkCommand->setAccessibleName(tr("Check command"));
    m_checkCommand->setPlaceholderText(tr("A command such as make test"));

    auto *form = new QFormLayout(this);
    form->setContentsMargins({});
    const auto addPair = [&](const QString &label, QWidget *first, QWidget *second) {
        auto *row = new QHBoxLayout;
        row->addWidget(first, 3);
        row->addWidget(second, 2);
        auto *name = new QLabel(label);
        name->setBuddy(first);
        form->addRow(name, row);
    };
    addPair(tr("Commit &to:"), m_target, m_branch);
    addPair(tr("&Split:"), m_split, m_amount);
    form->addRow(m_checks, m_checkCommand);
    form->addRow(m_signsOff);
    for (const std::string &path : changedLists) {
        auto *box = new QCheckBox(tr("Include %1").arg(printable(path).replace("&", "&&")));
        // Another tool's file may hold edits that are not Stet's.
        box->setChecked(path == Config::wordListName);
        connect(box, &QCheckBox::toggled, this, &CommitForm::partsChanged);
        form->addRow(box);
        m_lists.emplace_back(path, box);
    }
    connect(m_checkCommand, &QLineEdit::textEdited, this,
            [this](const QString &text) { m_checks->setChecked(!text.isEmpty()); });
    connect(m_target, &QComboBox::currentIndexChanged, this, &CommitForm::updateControls);
    connect(m_amount, &QSpinBox::valueChanged, this, &CommitForm::partsChanged);
    connect(m_split, &QComboBox::currentIndexChanged, this, [this](int kind) {
        constexpr int usualFileCount = 20;
        const bool countsFiles = kind == Split::ByFileCount;
        {
            const QSignalBlocker blocker(m_amount);
            m_amount->setRange(int(countsFiles), 9999);
            m_amount->setValue(countsFiles ? usualFileCount : 0);
        }
        m_amount->setSpecialValueText(countsFiles ? QString() : tr("Where paths differ"));
        m_amount->setPrefix(countsFiles ? QString() : tr("Depth") + ' ');
        updateControls();
        Q_EMIT partsChanged();
    });
    updateControls();
}

void CommitForm::updateControls()
{
    m_branch->setVisible(m_target->currentIndex() != CommitRequest::CurrentBranch);
    m_amount->setVisible(split().kind == Split::ByFolder || split().kind == Split::ByFileCount);
}

Split CommitForm::split() const { return {Split::Kind(m_split->currentIndex()), m_amount->value()}; }

std::vector<std::string> CommitForm::includedLists() const
{
    std::vector<std::string> paths;
    for (const auto &[path, box] : m_lists) {
        if (box->isChecked())
            paths.push_back(path);
    }
    return paths;
}

CommitRequest CommitForm::request() const
{
    return {.target = CommitRequest::Target(m_target->currentIndex()),
            .branch = m_branch->text().trimmed(),
            .signsOff = m_signsOff->isChecked(),
            .checkCommand = QProcess::splitCommand(habits().checkCommand)};
}

CommitHabits CommitForm::habits() const
{
    return {m_signsOff->isChecked(), m_checks->isChecked() ? m_checkCommand->text().trimmed() : QString()};
}

} // namespace stet
