#pragma once

#include <QAction>

namespace stet {

/// Every step of a review as a named action with its key. They outlive any one repository.
struct ReviewActions : QObject {
    Q_OBJECT

public:
    explicit ReviewActions(QObject *parent);

    void setEnabled(bool isEnabled);

    QAction *next, *previous, *nextUndecided, *nextInView, *evidence;
    QAction *accept, *reject, *acceptWord, *rejectWord, *acceptWarned, *reopen;
    QAction *acceptSafe, *acceptShown, *rejectShown;
    QAction *type, *editLine, *allowWord, *addCorrection, *exclude, *openInEditor;
    QAction *undo, *redo, *commit, *undoCommit;
    QAction *branches, *rebase, *onlyNew, *copySummary, *copyReply, *push;
    QAction *filter, *clearFilter, *hideDecided, *regroup, *summary, *details, *rescan, *cancelScan;
    QAction *unified, *moreContext, *lessContext;
    QList<QAction *> suggestions;
};

} // namespace stet
