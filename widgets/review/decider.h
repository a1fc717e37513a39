#pragma once

#include "models/review/editlinks.h"
#include "widgets/review/readingpane.h"
#include "widgets/review/reviewpage.h"

namespace stet {

/// Turns the review's actions into decisions on the page's selection, and moves on.
class Decider : public QObject {
    Q_OBJECT

public:
    /// Lives as long as the page.
    Decider(ReviewPage &page, Review &review, ReviewActions &actions);

    void setWordLists(WordLists lists) { m_wordLists = lists; }

private:
    void connectDiff();
    std::vector<int> selection() const { return m_page.pane().subject().items; }
    /// Every shown place of the selected words.
    std::vector<int> wholeWords() const;
    std::vector<int> undecidedShown(bool onlySafe) const;
    void accept(const std::vector<int> &items, bool includesWarned, bool looksAtWarnedNext = true);
    void reject(const std::vector<int> &items);
    void reopen(const std::vector<int> &items);
    /// Says what was decided, and goes on to what is still open: in the diff if that was where it was decided.
    void conclude(const QString &remark, bool isInDiff, ItemList among = {});
    /// A decision by the mouse, after which everything stays where it is.
    void decideInPlace(const DiffMark &mark, bool accepts);
    void confirmProbableBug(int item);
    /// For a button that is pressed later, when a scan may have renumbered the items or lost some.
    std::function<void()> later(ItemList items, std::function<void(ItemList)> act) const;
    void sayAccepted(const Review::Accepted &result);
    void toggle(const DiffMark &mark);
    void editLine(const Place &line, const std::string &text, ItemList triedOn);
    void offerTwins(std::vector<Place> twins);
    void editTwins();
    void reportCheck(int item, bool wasReopened);
    void moveOn(ItemList among = {});
    void choose(const QString &text, bool isTyped);
    void allowWord();
    void exclude();
    void replay(void (QUndoStack::*step)());

    ReviewPage &m_page;
    Review &m_review;
    ReviewActions &m_actions;
    WordLists m_wordLists;
    /// The line last edited, until its check has been reported.
    Place m_edited;
    /// The last edit, and the lines that read as its line did.
    LineEdit m_lastEdit;
    bool m_isLastEditWarned = false;
    std::vector<Place> m_twins;
    Worker m_twinFinder;
};

} // namespace stet
