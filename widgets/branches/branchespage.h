#pragma once

#include "models/branches/branchlist.h"
#include "widgets/review/reviewactions.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;
class QTreeWidget;

namespace stet {

class PreviewPane;
class StepProgress;

/// The page that lists the branches which Stet has committed to, each with its state. Below the list, it shows the
/// fixes and the diff of the selected branch.
class BranchesPage : public QWidget {
    Q_OBJECT

public:
    BranchesPage(BranchList &branches, ReviewActions &actions);

    /// Null if no branch is selected.
    const BranchState *selected() const;

Q_SIGNALS:
    /// The user wants the fixes of these words dropped from the branch: in one file, or everywhere if the path is
    /// empty.
    void dropWanted(const stet::BranchState &branch, const std::vector<std::string> &words, const QString &path);
    /// Emitted with a message for the status line.
    void remarked(const QString &text);

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void layOut();
    void showBranches();
    QString headline() const;
    void showSelectedBranch();
    void showDiff();
    void dropSelected();
    void dropInFile(std::int64_t recordId, const std::string &path);

    BranchList &m_branches;
    ReviewActions &m_actions;
    QLabel *m_headline;
    StepProgress *m_progress;
    QPushButton *m_cancel;
    QStackedWidget *m_content;
    QTreeWidget *m_table;
    QTreeWidget *m_fixes;
    PreviewPane *m_diff;
    /// The head and the bottom commit of the branch that is shown, which tell when its diff has to be read again.
    std::pair<Head, ObjectId> m_shown;
    std::vector<PreviewFile> m_files;
};

} // namespace stet
