#pragma once

#include "reviewpage.h"

namespace stet {

/// Turns the review's actions into decisions on the page's selection, and moves on.
class Decider : public QObject {
    Q_OBJECT

public:
    /// Lives as long as the page.
    Decider(ReviewPage &page, Review &review, ReviewActions &actions);

    void setAddsToProjectList(bool adds) { m_addsToProjectList = adds; }

private:
    std::vector<int> selection() const;
    /// Every shown place of the selected words.
    std::vector<int> wholeWords() const;
    std::vector<int> undecidedShown(bool onlySafe) const;
    void accept(const std::vector<int> &items, bool includesWarned, bool looksAtWarnedNext = true);
    void reject(const std::vector<int> &items);
    void moveOn(ItemList among = {});
    void choose(const QString &text, bool isTyped);
    void allowWord();
    void exclude();
    void replay(void (QUndoStack::*step)());

    ReviewPage &m_page;
    Review &m_review;
    ReviewActions &m_actions;
    bool m_addsToProjectList = false;
};

} // namespace stet
