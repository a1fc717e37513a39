#pragma once

#include <QAction>

namespace stet {

/// The actions of the review and of the page of branches, with their shortcuts. They belong to the main window, and
/// outlive any one repository.
struct ReviewActions : QObject {
    Q_OBJECT

public:
    explicit ReviewActions(QObject *parent);

    void setEnabled(bool isEnabled);
    /// Enables only the actions of the page in view, since the two pages use some of the same keys.
    void setPage(bool showsBranches);

    QAction *next, *previous, *nextUndecided, *nextInView, *evidence;
    QAction *accept, *reject, *acceptWord, *rejectWord, *acceptWarned, *reopen;
    QAction *acceptSafe, *acceptShown, *rejectShown;
    QAction *type, *editLine, *editTwins, *allowWord, *addCorrection, *exclude, *openInEditor;
    QAction *undo, *redo, *commit, *undoCommit;
    QAction *branches, *rebase, *onlyNew, *copySummary, *copyReply, *push;
    QAction *filter, *clearFilter, *hideDecided, *regroup, *summary, *details, *rescan, *cancelScan;
    QAction *list, *unified, *moreContext, *lessContext;
    QList<QAction *> suggestions;
    /// These belong to the page of branches.
    QAction *fetch, *updateAll, *pushAll, *switchTo, *drop, *pullRequest;

private:
    QActionGroup *m_ofReview;
    QActionGroup *m_ofBranches;
};

} // namespace stet
