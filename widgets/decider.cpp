#include "decider.h"

#include "decisionbar.h"
#include "diffview.h"
#include "messages.h"
#include "queueview.h"

namespace stet {

Decider::Decider(ReviewPage &page, Review &review, ReviewActions &actions)
    : QObject(&page)
    , m_page(page)
    , m_review(review)
    , m_actions(actions)
{
    const auto on = [this](QAction *action, auto act) { connect(action, &QAction::triggered, this, act); };
    on(actions.next, [this] { m_page.queue().step(1); });
    on(actions.previous, [this] { m_page.queue().step(-1); });
    on(actions.nextUndecided, [this] { moveOn(); });
    on(actions.accept, [this] { accept(selection(), m_page.queue().hasOneItemRow()); });
    on(actions.acceptWarned, [this] { accept(selection(), true); });
    on(actions.acceptWord, [this] { accept(wholeWords(), false); });
    on(actions.acceptSafe, [this] { accept(undecidedShown(true), false, false); });
    on(actions.acceptShown, [this] { accept(undecidedShown(false), false, false); });
    on(actions.reject, [this] { reject(selection()); });
    on(actions.rejectWord, [this] { reject(wholeWords()); });
    on(actions.rejectShown, [this] { reject(undecidedShown(false)); });
    on(actions.reopen, [this] { m_review.reopen(selection()); });
    on(actions.type, [this] { m_page.decisionBar().startTyping(); });
    on(actions.editLine, [this] { m_page.diff().editLine(); });
    on(actions.allowWord, [this] { allowWord(); });
    on(actions.exclude, [this] { exclude(); });
    on(actions.undo, [this] { replay(&QUndoStack::undo); });
    on(actions.redo, [this] { replay(&QUndoStack::redo); });
    const auto chooseSuggestion = [this](int index) { choose(m_page.decisionBar().suggestions().value(index), false); };
    for (int index = 0; index < actions.suggestions.size(); ++index)
        on(actions.suggestions[index], [chooseSuggestion, index] { chooseSuggestion(index); });
    connect(&page.decisionBar(), &DecisionBar::suggestionChosen, this, chooseSuggestion);
    connect(&page.decisionBar(), &DecisionBar::typed, this, [this](const QString &text) { choose(text, true); });

    connect(&page.model(), &QueueModel::modelReset, this, [this] {
        if (m_page.banner().text() == tr("Everything shown is decided."))
            m_page.banner().hide();
    });

    actions.undo->setEnabled(false);
    actions.redo->setEnabled(false);
    connect(&review.undoStack(), &QUndoStack::canUndoChanged, actions.undo, &QAction::setEnabled);
    connect(&review.undoStack(), &QUndoStack::canRedoChanged, actions.redo, &QAction::setEnabled);
}

std::vector<int> Decider::selection() const { return m_page.queue().selectedItems(); }

std::vector<int> Decider::wholeWords() const
{
    std::set<int> words;
    for (const int index : selection())
        words.insert(m_review.item(index).word);
    std::vector<int> items;
    std::ranges::copy_if(m_page.model().itemsOf({}), std::back_inserter(items),
                         [&](int index) { return words.contains(m_review.item(index).word); });
    return items;
}

std::vector<int> Decider::undecidedShown(bool onlySafe) const
{
    std::vector<int> items;
    std::ranges::copy_if(m_page.model().itemsOf({}), std::back_inserter(items), [&](int index) {
        return m_review.state(index) == Decision::Undecided && (!onlySafe || m_review.item(index).isSafe);
    });
    return items;
}

void Decider::accept(const std::vector<int> &items, bool includesWarned, bool looksAtWarnedNext)
{
    if (items.empty())
        return;
    const Review::Accepted result = m_review.accept(items, includesWarned);
    QStringList remarks{tr("Accepted %n place(s).", nullptr, result.count)};
    if (result.warnedLeft > 0)
        remarks << tr("%n warned left: A accepts one, Y all that are selected, Shift+R rejects the word.", nullptr,
                      result.warnedLeft);
    m_page.say((remarks << result.block).join(' '));
    if (looksAtWarnedNext || m_review.countsOf(selection()).undecided == 0)
        moveOn(looksAtWarnedNext ? ItemList(items) : ItemList());
}

void Decider::reject(const std::vector<int> &items)
{
    if (items.empty())
        return;
    m_page.say(tr("Rejected %n place(s).", nullptr, m_review.reject(items)));
    moveOn();
}

void Decider::moveOn(ItemList among)
{
    if (m_page.queue().selectNextUndecided(among) || m_page.model().rowCount() == 0)
        return;
    const int accepted = m_review.acceptedCount();
    std::vector<Banner::Choice> choices;
    if (accepted > 0)
        choices.emplace_back(ReviewPage::tr("Commit %n Fix(es)…", nullptr, accepted),
                             [action = m_actions.commit] { action->trigger(); });
    m_page.banner().announce(Banner::Tone::Good, tr("Everything shown is decided."), choices);
}

void Decider::choose(const QString &text, bool isTyped)
{
    const std::vector<int> items = selection();
    if (text.isEmpty() || items.empty())
        return;
    const bool isOneItem = m_page.queue().hasOneItemRow();
    // Typing is a decision, and stays in view. The next A moves on.
    m_review.undoStack().beginMacro(text);
    m_review.choose(items, text.toStdString(), isTyped && isOneItem);
    if (isTyped) {
        const Review::Accepted result = m_review.accept(items, isOneItem);
        m_page.say(result.block.isEmpty() ? tr("Accepted %n place(s).", nullptr, m_review.countsOf(items).accepted)
                                          : result.block);
    }
    m_review.undoStack().endMacro();
}

void Decider::allowWord()
try {
    const std::vector<int> items = selection();
    if (items.empty())
        return;
    const Item &item = m_review.item(items.front());
    if (item.finding->isRealWordSlip || m_review.item(items.back()).word != item.word) {
        m_page.say(item.finding->isRealWordSlip ? tr("This is a word already. Reject the place instead.")
                                                : tr("Select one word first."));
        return;
    }
    const std::string word = lowered(item.finding->typo);
    m_page.queue().selectRowAfter(wholeWords());
    m_review.allowWord(word, m_addsToProjectList);
    m_page.say(tr("Added “%1” to %2.").arg(printable(word), toQString(Config::wordListName)));
} catch (const Error &error) {
    m_page.banner().announce(Banner::Tone::Bad, error.message());
}

void Decider::exclude()
try {
    const std::string path = m_page.model().pathOf(m_page.queue().currentIndex());
    if (path.empty()) {
        m_page.say(tr("Select a place, a file or a folder first."));
        return;
    }
    m_review.exclude(path);
    m_page.say(tr("Excluded %1 in %2.").arg(printable(path), toQString(Config::fileName)));
} catch (const Error &error) {
    m_page.banner().announce(Banner::Tone::Bad, error.message());
}

void Decider::replay(void (QUndoStack::*step)())
{
    m_page.banner().hide();
    m_page.say({});
    const auto connection = connect(&m_review, &Review::decisionsChanged, this, [this](int firstItem) {
        if (firstItem >= 0 && !std::ranges::contains(selection(), firstItem))
            m_page.queue().reveal(firstItem);
    });
    (m_review.undoStack().*step)();
    disconnect(connection);
}

} // namespace stet
