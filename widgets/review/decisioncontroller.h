#pragma once

#include "models/review/editlinks.h"
#include "widgets/review/readingpane.h"
#include "widgets/review/reviewpage.h"

namespace stet {

/// Connects the review's actions to the `Review`. It applies each action to what is selected on the page, reports the
/// result in the status line, and moves the selection on to the next undecided item.
class DecisionController : public QObject {
    Q_OBJECT

public:
    /// The page becomes its parent.
    DecisionController(ReviewPage &page, Review &review, ReviewActions &actions);

    void setWordLists(WordLists lists) { m_wordLists = lists; }

private:
    void connectDiff();
    std::vector<int> selection() const { return m_page.pane().subject().items; }
    /// All items that pass the filter and have the same word as a selected one.
    std::vector<int> itemsOfSelectedWords() const;
    std::vector<int> undecidedShown(bool onlySafe) const;
    void accept(const std::vector<int> &items, bool includesWarned, bool looksAtWarnedNext = true);
    void reject(const std::vector<int> &items);
    void reopen(const std::vector<int> &items);
    /// Shows the remark, and moves on to the next undecided item. That is looked for in the diff if the decision was
    /// made there, and otherwise first among the given items.
    void reportAndMoveOn(const QString &remark, bool isInDiff, ItemList among = {});
    /// Decides a mark of the diff without moving the selection or the cursor.
    void decideInPlace(const DiffMark &mark, bool accepts);
    void confirmProbableBug(int item);
    /// Binds the items to a function for a banner's button. It finds them again by record id, since a scan may renumber
    /// or remove them before the button is pressed.
    std::function<void()> deferredFor(ItemList items, std::function<void(ItemList)> act) const;
    void sayAccepted(const Review::Accepted &result);
    /// Handles Space or a click in the gutter, which takes a fix or a mention out, or puts it in.
    void toggle(const DiffMark &mark);
    void editLine(const Place &line, const std::string &text, ItemList selected);
    void offerTwins(std::vector<Place> twins);
    void editTwins();
    void reportCheck(int item, bool wasReopened);
    void moveOn(ItemList among = {});
    void choose(const QString &text, bool isTyped);
    void allowWord();
    void exclude();
    void undoOrRedo(void (QUndoStack::*step)());

    ReviewPage &m_page;
    Review &m_review;
    ReviewActions &m_actions;
    WordLists m_wordLists;
    /// The line that was edited last, until the result of its check has been reported.
    Place m_edited;
    /// The last edit, whether its check gave a warning, and the identical lines on which it could be repeated.
    LineEdit m_lastEdit;
    bool m_isLastEditWarned = false;
    std::vector<Place> m_twins;
    Worker m_twinFinder;
};

} // namespace stet
