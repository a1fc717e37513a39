#include "widgets/review/decisioncontroller.h"

#include "models/review/wording.h"
#include "widgets/diff/diffview.h"
#include "widgets/messages.h"
#include "widgets/review/decisionbar.h"
#include "widgets/review/queueview.h"

namespace stet {

DecisionController::DecisionController(ReviewPage &page, Review &review, ReviewActions &actions)
    : QObject(&page)
    , m_page(page)
    , m_review(review)
    , m_actions(actions)
{
    const auto on = [this](QAction *action, auto act) { connect(action, &QAction::triggered, this, act); };
    for (QAction *action : {actions.next, actions.previous, actions.nextUndecided})
        on(action, [this] { m_page.queue().setFocus(); });
    on(actions.next, [this] { m_page.queue().step(1); });
    on(actions.previous, [this] { m_page.queue().step(-1); });
    on(actions.nextUndecided, [this] { moveOn(); });
    on(actions.accept, [this] {
        const ReadingPane::Subject subject = m_page.pane().subject();
        accept(subject.items, subject.isOneItem || subject.isOneWarning);
    });
    on(actions.acceptWarned, [this] { accept(selection(), true); });
    on(actions.acceptWord, [this] { accept(itemsOfSelectedWords(), false); });
    on(actions.acceptSafe, [this] { accept(undecidedShown(true), false, false); });
    on(actions.acceptShown, [this] { accept(undecidedShown(false), false, false); });
    on(actions.reject, [this] { reject(selection()); });
    on(actions.rejectWord, [this] { reject(itemsOfSelectedWords()); });
    on(actions.rejectShown, [this] { reject(undecidedShown(false)); });
    on(actions.reopen, [this] { reopen(selection()); });
    on(actions.allowWord, [this] { allowWord(); });
    on(actions.exclude, [this] { exclude(); });
    on(actions.undo, [this] { undoOrRedo(&QUndoStack::undo); });
    on(actions.redo, [this] { undoOrRedo(&QUndoStack::redo); });
    const auto chooseSuggestion = [this](int index) { choose(m_page.pane().bar().suggestions().value(index), false); };
    for (int index = 0; index < actions.suggestions.size(); ++index)
        on(actions.suggestions[index], [chooseSuggestion, index] { chooseSuggestion(index); });
    connect(&page.pane().bar(), &DecisionBar::suggestionChosen, this, chooseSuggestion);
    connect(&page.pane().bar(), &DecisionBar::typed, this, [this](const QString &text) { choose(text, true); });

    connectDiff();
    connect(&page.model(), &QueueModel::modelReset, this, [this] {
        if (m_page.banner().text() == tr("Everything shown is decided."))
            m_page.banner().hide();
    });

    actions.undo->setEnabled(false);
    actions.redo->setEnabled(false);
    connect(&review.undoStack(), &QUndoStack::canUndoChanged, actions.undo, &QAction::setEnabled);
    connect(&review.undoStack(), &QUndoStack::canRedoChanged, actions.redo, &QAction::setEnabled);
}

std::vector<int> DecisionController::itemsOfSelectedWords() const
{
    std::set<int> words;
    for (const int index : selection())
        words.insert(m_review.item(index).word);
    std::vector<int> items;
    std::ranges::copy_if(m_page.model().itemsOf({}), std::back_inserter(items),
                         [&](int index) { return words.contains(m_review.item(index).word); });
    return items;
}

std::vector<int> DecisionController::undecidedShown(bool onlySafe) const
{
    std::vector<int> items;
    std::ranges::copy_if(m_page.model().itemsOf({}), std::back_inserter(items), [&](int index) {
        return m_review.state(index) == Decision::Undecided && (!onlySafe || m_review.item(index).isSafe);
    });
    return items;
}

void DecisionController::accept(const std::vector<int> &items, bool includesWarned, bool looksAtWarnedNext)
{
    if (items.empty())
        return;
    if (items.size() == 1 && includesWarned && m_review.statusOf(items[0]) == Status::ProbableBug) {
        confirmProbableBug(items[0]);
        return;
    }
    const bool isInDiff = m_page.pane().subject().isInDiff;
    const Review::Accepted result = m_review.accept(items, includesWarned);
    QStringList remarks{tr("Accepted %n fix(es).", nullptr, result.count)};
    if (result.warnedLeft > 0)
        remarks << tr("%n warned left: A accepts one, Y all that are selected, Shift+R rejects the word.", nullptr,
                      result.warnedLeft);
    remarks << result.block;
    const QString remark = remarks.join(' ').trimmed();
    if (looksAtWarnedNext || m_review.countsOf(selection()).undecided == 0)
        reportAndMoveOn(remark, isInDiff, looksAtWarnedNext ? ItemList(items) : ItemList());
    else
        m_page.say(remark);
}

void DecisionController::reject(const std::vector<int> &items)
{
    const bool isInDiff = m_page.pane().subject().isInDiff;
    if (!items.empty())
        reportAndMoveOn(tr("Rejected %n fix(es).", nullptr, m_review.reject(items)), isInDiff);
}

void DecisionController::reopen(const std::vector<int> &items)
{
    m_review.reopen(items);
    m_page.say(tr("Marked %n fix(es) undecided.", nullptr, int(items.size())));
}

void DecisionController::reportAndMoveOn(const QString &remark, bool isInDiff, ItemList among)
{
    m_page.say(remark);
    if (isInDiff && m_page.diff().goToMark(1, [](const DiffMark &mark) { return isOpen(mark.status); }))
        return;
    m_page.queue().setFocus();
    moveOn(isInDiff ? ItemList() : among);
}

void DecisionController::confirmProbableBug(int item)
{
    const auto change = [this](ItemList bug) {
        m_review.acceptProbableBug(bug.front());
        reportAndMoveOn(tr("Accepted %n fix(es).", nullptr, 1), false);
    };
    m_page.banner().ask(tr("%1 changes what the program does. Read the code around it first.")
                            .arg(changeText(m_review.item(item).original(), {m_review.replacement(item)})),
                        {tr("Change It"), deferredFor(std::array{item}, change)});
}

std::function<void()> DecisionController::deferredFor(ItemList items, std::function<void(ItemList)> act) const
{
    std::vector<std::int64_t> ids;
    for (const int index : items)
        ids.push_back(m_review.item(index).recordId);
    return [this, ids, act = std::move(act)] {
        if (const std::vector<int> found = m_review.items().findAll(ids); !found.empty())
            act(found);
    };
}

void DecisionController::sayAccepted(const Review::Accepted &result)
{
    m_page.say(result.block.isEmpty() ? tr("Accepted %n fix(es).", nullptr, result.count) : result.block);
}

void DecisionController::moveOn(ItemList among)
{
    if (m_page.queue().selectNextUndecided(among) || m_page.model().rowCount() == 0)
        return;
    const int accepted = m_review.acceptedCount();
    std::vector<Banner::Choice> choices;
    if (accepted > 0)
        choices.emplace_back(tr("Commit %n Fix(es)…", nullptr, accepted),
                             [action = m_actions.commit] { action->trigger(); });
    m_page.banner().announce(Banner::Tone::Good, tr("Everything shown is decided."), choices);
}

void DecisionController::choose(const QString &text, bool isTyped)
{
    const std::vector<int> items = selection();
    if (text.isEmpty() || items.empty())
        return;
    const bool isOneItem = m_page.pane().subject().isOneItem;
    // Typing a replacement also accepts it, in the same undo step. The selection stays, so that the result can be seen.
    m_review.undoStack().beginMacro(text);
    m_review.choose(items, text.toStdString(), isTyped && isOneItem);
    if (isTyped) {
        Review::Accepted result = m_review.accept(items, isOneItem);
        result.count = m_review.countsOf(items).accepted;
        sayAccepted(result);
    } else {
        m_page.say(tr("Chose “%1”.").arg(printable(text.toStdString())));
    }
    m_review.undoStack().endMacro();
}

void DecisionController::allowWord()
{
    const std::vector<int> items = selection();
    if (items.empty())
        return;
    const Item &item = m_review.item(items.front());
    if (item.isLineEdit() || item.finding->kind == Mistake::Sentence || m_review.item(items.back()).word != item.word) {
        m_page.say(item.finding->kind == Mistake::Sentence ? tr("This is a word already. Reject the place instead.")
                                                           : tr("Select one word first."));
        return;
    }
    const std::string word = lowered(item.finding->typo);
    if (std::ranges::contains(m_page.queue().selectedItems(), items.front()))
        m_page.queue().selectRowAfter(itemsOfSelectedWords());
    m_review.allowWord(word, m_wordLists);
    m_page.say(m_wordLists.home == WordHome::Project
                   ? tr("Added “%1” to %2.").arg(printable(word), toQString(Config::wordListName))
                   : tr("Added “%1” to your private list.").arg(printable(word)));
}

void DecisionController::exclude()
{
    const std::string path = m_page.model().pathOf(m_page.queue().currentIndex());
    if (path.empty()) {
        m_page.say(tr("Select a place, a file or a folder first."));
        return;
    }
    m_review.exclude(path);
    m_page.say(tr("Excluded %1 in %2.").arg(printable(path), toQString(Config::fileName)));
}

void DecisionController::undoOrRedo(void (QUndoStack::*step)())
{
    m_page.banner().hide();
    const QUndoStack &stack = m_review.undoStack();
    m_page.say(step == &QUndoStack::undo ? tr("Undone: %1").arg(stack.undoText())
                                         : tr("Redone: %1").arg(stack.redoText()));
    // Bring the item that the step changes into view.
    const auto connection = connect(&m_review, &Review::decisionsChanged, this, [this](ItemList changed) {
        const ReadingPane::Subject subject = m_page.pane().subject();
        if (changed.front() >= 0 && !subject.isInDiff && !std::ranges::contains(subject.items, changed.front()))
            m_page.queue().reveal(changed.front());
    });
    (m_review.undoStack().*step)();
    disconnect(connection);
}

} // namespace stet
