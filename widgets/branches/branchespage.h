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

/// Each branch of Stet's with its state, and the fixes and the diff of the selected one.
class BranchesPage : public QWidget {
    Q_OBJECT

public:
    BranchesPage(BranchList &branches, ReviewActions &actions);

    /// Null if there is none.
    const BranchState *selected() const;

Q_SIGNALS:
    /// The path is empty for everywhere.
    void dropWanted(const stet::BranchState &branch, const std::vector<std::string> &words, const QString &path);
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
    /// The branch whose fixes are listed with the commit below them, and what it changes.
    std::pair<Head, ObjectId> m_shown;
    std::vector<PreviewFile> m_files;
};

} // namespace stet
