// The part of DecisionController that handles decisions and line edits made in the diff.

#include "models/review/twinlines.h"
#include "models/review/wording.h"
#include "widgets/diff/diffview.h"
#include "widgets/messages.h"
#include "widgets/review/decisioncontroller.h"
#include "widgets/review/queueview.h"

namespace stet {

void DecisionController::connectDiff()
{
    connect(&m_page.diff(), &DiffView::toggleAsked, this, &DecisionController::toggle);
    connect(&m_page.diff(), &DiffView::decisionAsked, this, &DecisionController::decideInPlace);
    connect(&m_page.pane(), &ReadingPane::lineEdited, this, &DecisionController::editLine);
    connect(&m_review, &Review::wasChecked, this, &DecisionController::reportCheck);
    connect(m_actions.editTwins, &QAction::triggered, this, &DecisionController::editTwins);
}

void DecisionController::decideInPlace(const DiffMark &mark, bool accepts)
{
    const std::vector<int> items = m_page.pane().itemsOf(mark);
    if (!accepts) {
        m_page.say(tr("Rejected %n fix(es).", nullptr, m_review.reject(items)));
    } else if (m_review.isProbableBug(items[0])) {
        confirmProbableBug(items[0]);
    } else if (m_review.item(items[0]).isWarned && m_page.queue().selectedItems() != items) {
        // The item is not the selection, so its warning and its other places are not in view. Ask first.
        m_page.banner().ask(changeOf(m_review, items[0]) + ": " + m_review.warningOf(items[0]).text(),
                            {tr("Accept Anyway"),
                             deferredFor(items, [this](ItemList same) { sayAccepted(m_review.accept(same, true)); })});
    } else {
        sayAccepted(m_review.accept(items, true));
    }
}

void DecisionController::toggle(const DiffMark &mark)
{
    const ItemPlace itemPlace = m_page.pane().itemPlaceOf(mark);
    const bool isName = m_review.item(itemPlace.item).isName();
    const bool isOptionalMention = isName && !isInCode(itemPlace.use->role) && itemPlace.use->role != Role::Path;
    if (!mark.isSelected && mark.status != Status::Accepted) {
        decideInPlace(mark, true);
    } else if (isOptionalMention) {
        m_review.undoStack().beginMacro(Review::tr("Change Mention"));
        for (const auto &[item, place] : m_page.pane().placesOf(mark))
            m_review.toggleMention(item, *place);
        m_review.undoStack().endMacro();
        m_page.say(mark.status == Status::Rejected ? tr("This mention changes again.")
                                                   : tr("This mention stays as it is."));
    } else if (isName && mark.isSelected) {
        m_page.say(tr(
            "A rename cannot be changed in part. Only its mentions in comments, docs and strings can be taken out."));
    } else if (mark.status == Status::Rejected || !mark.isSelected) {
        reopen(m_page.pane().itemsOf(mark));
    } else {
        decideInPlace(mark, false);
    }
}

void DecisionController::editLine(const Place &line, const std::string &text, ItemList selected)
{
    m_edited = line;
    const int steps = m_review.undoStack().index();
    m_review.editLines(std::array{Review::EditedLine{line, text}}, selected);
    if (m_review.undoStack().index() == steps)
        return;
    m_page.say(tr("Edited %1.").arg(line.label()));
    m_lastEdit = {*line.line, text};
    m_isLastEditWarned = false;
    m_twins.clear();
    m_twinFinder.cancel();
    const auto find
        = [root = m_review.root(), scan = m_review.items().scan, edit = m_lastEdit](const std::stop_token &stop) {
              return std::pair(findTwinLines(root, *scan, edit, stop), stop);
          };
    m_twinFinder.run(find, [this](std::pair<std::vector<Place>, std::stop_token> found) {
        if (!found.second.stop_requested())
            offerTwins(std::move(found.first));
    });
}

void DecisionController::offerTwins(std::vector<Place> twins)
{
    m_twins = std::move(twins);
    const auto count = int(editsOfTwins(m_review, m_twins, m_lastEdit).size());
    if (count == 0)
        return;
    const QString key = m_actions.editTwins->shortcut().toString(QKeySequence::NativeText);
    const QString offer = tr("%n other line(s) read the same as the one that you have edited.", nullptr, count);
    // If the banner shows the edit's warning, that matters more, so the offer goes to the status line.
    if (m_isLastEditWarned)
        m_page.say(offer + ' ' + tr("%1 edits them too.").arg(key));
    else
        m_page.banner().announce(Banner::Tone::Good, offer,
                                 {{tr("Edit Them Too") + "  " + key, [this] { editTwins(); }}});
}

void DecisionController::editTwins()
{
    const std::vector<Review::EditedLine> edits = editsOfTwins(m_review, std::exchange(m_twins, {}), m_lastEdit);
    if (edits.empty())
        return m_page.say(tr("No other line reads the same as the last one that you have edited."));
    m_page.banner().hide();
    m_review.editLines(edits, {});
    m_page.say(tr("Edited %n more line(s).", nullptr, int(edits.size())));
}

void DecisionController::reportCheck(int item, bool wasReopened)
{
    const Place &place = m_review.item(item).finding->place;
    const Warning warning = m_review.warningOf(item);
    const bool isLastEdit = m_review.decision(item).editsLine && m_edited.line && place.label() == m_edited.label();
    if (wasReopened)
        m_page.banner().announce(Banner::Tone::Bad,
                                 tr("%1 is not accepted: %2").arg(changeOf(m_review, item), warning.text()));
    else if (isLastEdit && !warning.isEmpty())
        m_page.banner().announce(Banner::Tone::Caution, place.label() + ": " + warning.text(),
                                 {{tr("Take the Edit Back"),
                                   deferredFor(std::array{item}, [this](ItemList edit) { reopen({edit.front()}); })}});
    if (isLastEdit) {
        m_isLastEditWarned = !warning.isEmpty();
        m_edited = {};
    }
}

} // namespace stet
