#include "widgets/review/reviewactions.h"

#include "widgets/theme.h"

#include <QActionGroup>

namespace stet {

ReviewActions::ReviewActions(QObject *parent)
    : QObject(parent)
    , m_ofReview(new QActionGroup(this))
    , m_ofBranches(new QActionGroup(this))
{
    const auto make = [this](const QString &text, const QString &keys) {
        auto *action = new QAction(text, this);
        action->setShortcuts(QKeySequence::listFromString(keys));
        return action;
    };
    // Gives an action an icon, and a label for its button that names its key.
    const auto withButton = [](QAction *action, const QString &label, const QString &iconName) {
        action->setIconText(label + "  " + action->shortcut().toString(QKeySequence::NativeText));
        action->setIcon(icon(iconName));
        return action;
    };
    next = make(tr("&Next Row"), "J");
    previous = make(tr("&Previous Row"), "K");
    nextUndecided = make(tr("Next &Undecided"), "N");
    nextInView = make(tr("Next Finding in the &Diff"), "F");
    evidence = withButton(make(tr("Show the Warning's E&vidence"), "V"), tr("Show"), "search");
    list = make(tr("Lis&t or Diff"), "T");
    list->setCheckable(true);
    unified = make(tr("Side by Side or Unified"), "D");
    moreContext = make(tr("&More Context"), "M");
    lessContext = make(tr("Less Context"), "Shift+M");
    accept = withButton(make(tr("&Accept"), "A"), tr("Accept"), "accept");
    reject = withButton(make(tr("&Reject"), "R"), tr("Reject"), "reject");
    acceptWord = make(tr("Accept the Whole Word"), "Shift+A");
    rejectWord = make(tr("Reject the Whole Word"), "Shift+R");
    acceptWarned = make(tr("Accept, Warned Places Too"), "Y");
    reopen = make(tr("Mark Undecided"), "U");
    acceptSafe = make(tr("Accept All Safe"), "Ctrl+Shift+S");
    acceptShown = make(tr("Accept All Shown"), "Ctrl+Shift+A");
    rejectShown = make(tr("Reject All Shown"), "Ctrl+Shift+R");
    type = withButton(make(tr("&Type a Replacement"), "E"), tr("Edit"), "edit");
    editLine = make(tr("Edit the &Line"), "L");
    editTwins = make(tr("Edit the &Identical Lines Too"), "Shift+L");
    allowWord = withButton(make(tr("Always a &Word"), "W"), tr("Always a word"), "word");
    addCorrection = make(tr("Add a &Correction…"), "C");
    exclude = make(tr("E&xclude File or Folder"), "X");
    openInEditor = make(tr("&Open in Editor"), "O");
    undo = make(tr("&Undo"), "Ctrl+Z");
    redo = make(tr("&Redo"), "Ctrl+Shift+Z; Ctrl+Y");
    commit = make(tr("&Commit…"), "Ctrl+Return; Ctrl+Enter");
    commit->setIcon(icon("commit"));
    undoCommit = make(tr("Undo the &Last Commit"), "Ctrl+Alt+Z");
    branches = make(tr("&Branches or Review"), "B");
    branches->setCheckable(true);
    fetch = withButton(make(tr("&Fetch"), "F"), tr("Fetch"), "fetch");
    updateAll = withButton(make(tr("&Update All…"), "U"), tr("Update all"), "update");
    pushAll = withButton(make(tr("Push &All…"), "P"), tr("Push all"), "push");
    switchTo = withButton(make(tr("S&witch to the Branch"), "S"), tr("Switch to it"), "commit");
    drop = withButton(make(tr("&Drop Fixes…"), "Del"), tr("Drop"), "reject");
    pullRequest = withButton(make(tr("&Open the Pull Request"), "O"), tr("Pull request"), "search");
    rebase = withButton(make(tr("Update, or &Rebase…"), "Ctrl+R"), tr("Update"), "update");
    onlyNew = make(tr("Show Only What Is &New Since the Rebase"), "Ctrl+Shift+N");
    copySummary = make(tr("Copy the Branch's &Summary"), "Ctrl+Shift+C");
    copyReply = make(tr("Copy a Repl&y to the Contributor"), "Ctrl+Shift+Y");
    push = withButton(make(tr("&Push…"), "Ctrl+P"), tr("Push"), "push");
    filter = make(tr("&Filter"), "/; Ctrl+F");
    clearFilter = make(tr("Show &Everything"), "Ctrl+Shift+F");
    hideDecided = make(tr("&Hide or Show What Is Decided"), "H");
    regroup = make(tr("Change &Grouping"), "G");
    summary = make(tr("&Summary"), "S");
    summary->setIcon(icon("chart"));
    summary->setCheckable(true);
    details = make(tr("Configuration and Left-Out Files…"), "I");
    rescan = make(tr("&Scan Again"), "F5");
    cancelScan = make(tr("Cancel the Scan"), "Ctrl+.");
    for (int number = 1; number <= 9; ++number)
        suggestions << make(tr("Suggestion %1").arg(number), QString::number(number));

    const QList ofBranches{fetch, updateAll, pushAll, switchTo, drop, pullRequest};
    const QList ofBoth{branches, commit, undoCommit, rebase, push, copySummary, copyReply, rescan, cancelScan, details};
    for (QActionGroup *group : {m_ofReview, m_ofBranches})
        group->setExclusionPolicy(QActionGroup::ExclusionPolicy::None);
    for (QAction *action : findChildren<QAction *>()) {
        if (!ofBoth.contains(action))
            action->setActionGroup(ofBranches.contains(action) ? m_ofBranches : m_ofReview);
    }
    setPage(false);
}

void ReviewActions::setPage(bool showsBranches)
{
    m_ofReview->setEnabled(!showsBranches);
    m_ofBranches->setEnabled(showsBranches);
}

void ReviewActions::setEnabled(bool isEnabled)
{
    for (QAction *action : findChildren<QAction *>())
        action->setEnabled(isEnabled);
}

} // namespace stet
