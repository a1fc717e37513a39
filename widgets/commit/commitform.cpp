#include "widgets/commit/commitform.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>
#include <QStandardItemModel>

namespace stet {

namespace {

/// The targets in the order of the combo box.
constexpr std::array offeredTargets{CommitRequest::CurrentBranch, CommitRequest::Amend, CommitRequest::Fixup,
                                    CommitRequest::NewBranch, CommitRequest::BranchPerPart};

QString unusedBranchName(const Branches &branches)
{
    QString name = "fix-typos";
    for (int number = 2; branches.revisions.contains(name); ++number)
        name = "fix-typos-" + QString::number(number);
    return name;
}

} // namespace

CommitForm::CommitForm(const CommitContext &context, const CommitOptions &lastOptions)
    : m_form(new QFormLayout(this))
    , m_target(new QComboBox)
    , m_branch(new QLineEdit(unusedBranchName(context.branches)))
    , m_base(revisionBox(context.branches, context.branches.proposedBase, [this] { Q_EMIT planChanged(); }))
    , m_split(new QComboBox)
    , m_amount(new QSpinBox)
{
    m_target->setObjectName("target");
    m_target->addItems({{},
                        tr("The last commit (amend)"),
                        tr("Your unpushed commits (fixup!)"),
                        tr("A new branch"),
                        tr("One branch for each part")});
    m_target->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    showBranches(context);
    m_branch->setObjectName("branch");
    m_branch->setAccessibleName(tr("Branch name"));
    m_split->setObjectName("split");
    m_split->addItems({tr("One commit"), tr("By folder"), tr("By kind"), tr("By number of files")});
    m_amount->setAccessibleName(tr("Depth, or files for each commit"));

    m_form->setContentsMargins({});
    const auto addPair = [&](const QString &label, QWidget *first, QWidget *second) {
        auto *row = new QHBoxLayout;
        row->addWidget(first, 3);
        row->addWidget(second, 2);
        auto *name = new QLabel(label);
        name->setBuddy(first);
        m_form->addRow(name, row);
    };
    addPair(tr("Commit &to:"), m_target, m_branch);
    m_form->addRow(tr("&Base:"), m_base);
    addPair(tr("&Split:"), m_split, m_amount);
    m_options = new OptionRows(*m_form, context, lastOptions);
    for (const std::string &path : context.changedLists) {
        auto *box = new QCheckBox(tr("Include %1").arg(printable(path).replace("&", "&&")));
        // Another tool's file may hold edits that are not Stet's.
        box->setChecked(path == Config::wordListName);
        connect(box, &QCheckBox::toggled, this, &CommitForm::planChanged);
        m_form->addRow(box);
        m_lists.emplace_back(path, box);
    }
    connect(m_options, &OptionRows::formatterChanged, this, &CommitForm::planChanged);
    connect(m_target, &QComboBox::currentIndexChanged, this, &CommitForm::updateControls);
    connect(m_amount, &QSpinBox::valueChanged, this, &CommitForm::planChanged);
    connect(m_split, &QComboBox::currentIndexChanged, this, [this](int kind) {
        constexpr int usualFileCount = 20;
        const bool countsFiles = kind == Split::ByFileCount;
        {
            const QSignalBlocker blocker(m_amount);
            m_amount->setRange(countsFiles ? 1 : 0, 9999);
            m_amount->setValue(countsFiles ? usualFileCount : 0);
        }
        m_amount->setSpecialValueText(countsFiles ? QString() : tr("Where paths differ"));
        m_amount->setPrefix(countsFiles ? QString() : tr("Depth") + ' ');
        updateControls();
    });
    updateControls();
}

void CommitForm::showBranches(const CommitContext &context)
{
    const Branches &branches = context.branches;
    const QString branch = printable(branches.head.branch().toStdString());
    m_target->setItemText(0, branch.isEmpty() ? tr("The detached HEAD") : tr("The current branch, %1").arg(branch));
    const auto *targets = qobject_cast<QStandardItemModel *>(m_target->model());
    constexpr int amendRow = 1;
    constexpr int fixupRow = 2;
    targets->item(amendRow)->setEnabled(branches.endsInOwnCommit);
    targets->item(fixupRow)->setEnabled(context.hasUnpushedCommits);
}

void CommitForm::updateControls()
{
    const bool makesBranches = CommitRequest{.target = target()}.makesBranches();
    m_branch->setVisible(makesBranches);
    m_form->setRowVisible(m_base, makesBranches);
    m_split->setEnabled(canBeSplit());
    m_amount->setVisible(splitKind() == Split::ByFolder || splitKind() == Split::ByFileCount);
    Q_EMIT planChanged();
}

CommitRequest::Target CommitForm::target() const { return offeredTargets.at(std::size_t(m_target->currentIndex())); }

bool CommitForm::canBeSplit() const { return target() != CommitRequest::Amend && target() != CommitRequest::Fixup; }

Split::Kind CommitForm::splitKind() const { return canBeSplit() ? Split::Kind(m_split->currentIndex()) : Split::None; }

CommitRequest CommitForm::requestFor(Batch batch) const
{
    for (const auto &[path, box] : m_lists) {
        if (box->isChecked())
            batch.wholeFiles.push_back(path);
    }
    return {.parts = split(std::move(batch), {splitKind(), m_amount->value()}),
            .target = target(),
            .branch = m_branch->text().trimmed(),
            .base = m_base->currentText().trimmed(),
            .options = m_options->options()};
}

} // namespace stet
