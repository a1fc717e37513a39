#pragma once

#include <QAction>

namespace stet {

/// Every step of a review as a named action with its key. They outlive any one repository.
struct ReviewActions : QObject {
    Q_OBJECT

public:
    explicit ReviewActions(QObject *parent);

    void setEnabled(bool isEnabled);
    /// The two pages use some of the same keys, so only those of the page in view work.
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
    /// On the page of branches.
    QAction *fetch, *updateAll, *pushAll, *switchTo, *drop, *pullRequest;

private:
    QActionGroup *m_ofReview;
    QActionGroup *m_ofBranches;
};

} // namespace stet
