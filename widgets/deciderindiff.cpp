// The part of Decider that takes what is decided or typed in the diff, where it stands.

#include "decider.h"
#include "diffview.h"
#include "messages.h"
#include "queueview.h"
#include "wording.h"

namespace stet {

void Decider::connectDiff()
{
    connect(&m_page.diff(), &DiffView::toggleAsked, this, &Decider::toggle);
    connect(&m_page.diff(), &DiffView::decisionAsked, this, &Decider::decideInPlace);
    connect(&m_page.pane(), &ReadingPane::lineEdited, this, &Decider::editLine);
    connect(&m_review, &Review::wasChecked, this, &Decider::reportCheck);
}

void Decider::decideInPlace(const DiffMark &mark, bool accepts)
{
    const std::array item{m_page.pane().spotOf(mark).item};
    if (!accepts) {
        m_page.say(tr("Rejected %n place(s).", nullptr, m_review.reject(item)));
    } else if (m_review.isProbableBug(item[0])) {
        confirmProbableBug(item[0]);
    } else if (m_review.item(item[0]).isWarned && m_page.queue().selectedItems() != std::vector{item[0]}) {
        // Its warning and its other places are not in view.
        m_page.banner().ask(changeOf(m_review, item[0]) + ": " + m_review.warningOf(item[0]).text(),
                            {tr("Accept Anyway"), later(item[0], [this](int index) {
                                 sayAccepted(m_review.accept(std::array{index}, true));
                             })});
    } else {
        sayAccepted(m_review.accept(item, true));
    }
}

void Decider::toggle(const DiffMark &mark)
{
    const Spot spot = m_page.pane().spotOf(mark);
    const bool isName = m_review.item(spot.item).isName();
    const bool isOptionalMention = isName && !isInCode(spot.use->role) && spot.use->role != Role::Path;
    if (!mark.isSelected && mark.status != Status::Accepted) {
        decideInPlace(mark, true);
    } else if (isOptionalMention) {
        m_review.toggleMention(spot.item, *spot.place);
        m_page.say(mark.status == Status::Rejected ? tr("This mention changes again.")
                                                   : tr("This mention stays as it is."));
    } else if (isName && mark.isSelected) {
        m_page.say(tr(
            "A rename cannot be changed in part. Only its mentions in comments, docs and strings can be taken out."));
    } else if (mark.status == Status::Rejected || !mark.isSelected) {
        reopen({spot.item});
    } else {
        decideInPlace(mark, false);
    }
}

void Decider::editLine(const Place &line, const std::string &text, ItemList triedOn)
{
    m_edited = line;
    const int steps = m_review.undoStack().index();
    m_review.editLine(line, text, triedOn);
    if (m_review.undoStack().index() != steps)
        m_page.say(tr("Edited %1.").arg(line.label()));
}

void Decider::reportCheck(int item, bool wasReopened)
{
    const Place &place = m_review.item(item).finding->place;
    const Warning warning = m_review.warningOf(item);
    const bool isLastEdit = m_review.decision(item).editsLine && m_edited.line && place.label() == m_edited.label();
    if (wasReopened)
        m_page.banner().announce(Banner::Tone::Bad,
                                 tr("%1 is not accepted: %2").arg(changeOf(m_review, item), warning.text()));
    else if (isLastEdit && !warning.isEmpty())
        m_page.banner().announce(Banner::Tone::Caution, place.label() + ": " + warning.text(),
                                 {{tr("Take the Edit Back"), later(item, [this](int index) { reopen({index}); })}});
    if (isLastEdit)
        m_edited = {};
}

} // namespace stet
