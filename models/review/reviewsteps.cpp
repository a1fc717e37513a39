// The part of Review that makes the steps of its undo stack.

#include "engine/links/collisions.h"
#include "engine/text/lettercase.h"
#include "engine/text/paths.h"
#include "models/review/linemarks.h"
#include "models/review/reviewcommands.h"

namespace stet {

namespace {

/// The rename's new name with another correction for this item's word.
std::string nameWithWord(const Item &item, const std::string &word)
{
    const Finding &finding = *item.finding;
    const std::string fitted = inStyleOfName(finding.token, finding.typo, word);
    std::string name = item.link->newName;
    // The correction of an earlier word in the name may have shifted this one, so the search starts two bytes early.
    const std::size_t start = finding.suggestions.empty()
        ? npos
        : name.find(finding.suggestions[0], finding.startInToken - std::min(finding.startInToken, 2U));
    return start == npos ? std::string(finding.token).replace(finding.startInToken, finding.typo.size(), fitted)
                         : name.replace(start, finding.suggestions[0].size(), fitted);
}

} // namespace

void Review::push(const QString &text, std::vector<Change> changes)
{
    for (Change &change : changes) {
        change.decision.lapse = Decision::Holds;
        change.decision.mayHaveMissedWarning = false;
    }
    if (!changes.empty())
        m_undoStack.push(new DecideCommand(*this, text, std::move(changes)));
}

int Review::setState(ItemList list, Decision::State newState, const QString &text)
{
    std::vector<Change> changes;
    changes.reserve(list.size());
    for (const int index : list) {
        if (state(index) != newState)
            changes.emplace_back(index, decision(index)).decision.state = newState;
    }
    const int count = int(changes.size());
    // All items that carry the same line edit change their state together.
    for (const int index : list | std::views::filter([this](int each) { return decision(each).editsLine; })) {
        for (const ItemPlace &itemPlace : m_items.itemPlaces.on(*item(index).finding->place.line)) {
            if (decision(itemPlace.item) == decision(index) && state(index) != newState
                && !std::ranges::contains(list, itemPlace.item))
                changes.emplace_back(itemPlace.item, decision(index)).decision.state = newState;
        }
    }
    push(text, std::move(changes));
    return count;
}

Review::Accepted Review::accept(ItemList list, bool includesWarned)
{
    std::multimap<std::string, int> acceptedRenames;
    for (const int index : m_items.links) {
        if (state(index) == Decision::Accepted && item(index).isName())
            acceptedRenames.emplace(replacement(index), index);
    }
    // Says why a rename collides with an accepted one that has the same new name. If it does not, it counts as accepted
    // for the items that follow.
    const auto clashOf = [&](int index) {
        const std::string name = replacement(index);
        QString clash;
        for (auto [other, end] = acceptedRenames.equal_range(name); other != end && clash.isEmpty(); ++other) {
            if (item(other->second).original() != item(index).original())
                clash = whyColliding(item(index).renamedTo(name), item(other->second).renamedTo(name)).text();
        }
        if (clash.isEmpty())
            acceptedRenames.emplace(name, index);
        return clash;
    };

    const Counts counts = countsOf(list);
    const bool overrulesDecisions = counts.undecided + counts.accepted == 0;
    Accepted result;
    std::vector<int> taken;
    for (const int index : list) {
        if (state(index) != Decision::Undecided && !overrulesDecisions)
            continue;
        if (item(index).isWarned && !includesWarned) {
            ++result.warnedLeft;
            continue;
        }
        QString block = blockOf(index);
        if (block.isEmpty() && item(index).isName())
            block = clashOf(index);
        if (block.isEmpty())
            taken.push_back(index);
        else if (result.block.isEmpty())
            result.block = block;
    }
    result.count = setState(taken, Decision::Accepted, tr("Accept"));
    return result;
}

void Review::acceptProbableBug(int index)
{
    if (isProbableBug(index))
        setState(std::array{index}, Decision::Accepted, tr("Accept"));
}

int Review::reject(ItemList list) { return setState(list, Decision::Rejected, tr("Reject")); }

void Review::reopen(ItemList list) { setState(list, Decision::Undecided, tr("Reopen")); }

void Review::choose(ItemList list, const std::string &text, bool isWholeName)
{
    // The text is used as typed where the typo is written as in the first item. Elsewhere its letter case is adapted.
    const std::string &shown = item(list.front()).finding->typo;
    const std::string neutral = letterCaseOf(shown) == LetterCase::Lower ? text : lowered(text);
    std::vector<Change> changes;
    for (const int index : list) {
        const Item &each = item(index);
        if (!each.canBeRetyped())
            continue;
        Decision &changed = changes.emplace_back(index, decision(index)).decision;
        changed.editsLine = false;
        if (each.isName())
            changed.replacement = isWholeName ? text : nameWithWord(each, text);
        else if (each.finding->token != each.finding->typo)
            changed.replacement = inStyleOfName(each.finding->token, each.finding->typo, text);
        else
            changed.replacement = each.finding->typo == shown ? text : inCaseOf(each.finding->typo, neutral);
        // The new name may be blocked although the accepted one was not, so it has to be accepted again.
        if (each.isName() && changed.state == Decision::Accepted && changed.replacement != replacement(index))
            changed.state = Decision::Undecided;
    }
    push(tr("Choose “%1”").arg(printable(text)), std::move(changes));
}

void Review::editLines(std::span<const EditedLine> lines, ItemList selected)
{
    // The decisions are collected by record id, since editing a line without a finding adds an item and renumbers the
    // others.
    std::vector<std::pair<std::int64_t, Decision>> decisions;
    std::vector<DecisionRecord> withoutFinding;
    for (const auto &[line, text] : lines) {
        const std::vector<Change> ofLine = changesToEdit(*this, *line.line, text, selected);
        const bool isCarried
            = std::ranges::any_of(ofLine, [](const Change &change) { return change.decision.editsLine; });
        if (!isCarried && text != line.line->text) {
            withoutFinding.push_back({.id = DecisionRecord::of(Finding{.place = line}, {}).id, .place = line});
            decisions.emplace_back(withoutFinding.back().id,
                                   Decision{.state = Decision::Accepted, .editsLine = true, .replacement = text});
        }
        for (const Change &change : ofLine)
            decisions.emplace_back(item(change.item).recordId, change.decision);
    }
    addLineEdits(std::move(withoutFinding));
    std::vector<Change> changes;
    changes.reserve(decisions.size());
    for (auto &[recordId, made] : decisions)
        changes.push_back({m_items.find(recordId), std::move(made)});
    push(tr("Edit Line"), std::move(changes));
}

void Review::toggleMention(int index, const Place &place)
{
    Decision changed = decision(index);
    if (std::erase(changed.keptMentions, mentionKey(place)) == 0)
        changed.keptMentions.push_back(mentionKey(place));
    push(tr("Change Mention"), {{index, changed}});
}

void Review::allowWord(const std::string &word, WordLists into)
{
    const auto prepare = [into, word, own = m_items.scan->config->projectList](const std::string &root) {
        std::vector<Config::WordList> lists{{std::string(Config::wordListName)}};
        if (into.home != WordHome::Project)
            lists[0].path = privateListOf(into.home, Repository(toQString(root)).commonFolder());
        else if (own && into.includesCheckers && own->path != lists[0].path)
            lists.push_back(*own);
        std::vector<FileAddition> additions;
        additions.reserve(lists.size());
        for (const Config::WordList &list : lists)
            additions.push_back(FileAddition::prepare(
                root, list.path, [&](std::string_view text) { return withWordAdded(list, text, word); }));
        return additions;
    };
    const auto covers = [word](const Item &each) { return lowered(each.finding->typo) == word; };
    m_undoStack.push(new HideCommand(*this, tr("Always a Word"), prepare, covers, false));
}

void Review::exclude(const std::string &path)
{
    const auto prepare = [path](const std::string &root) {
        return std::vector{FileAddition::prepare(root, std::string(Config::fileName),
                                                 [&](std::string_view text) { return withPathExcluded(text, path); })};
    };
    const auto covers = [path](const Item &each) { return isWithin(each.finding->place.path(), path); };
    // A new scan is needed, because renames that reach into the excluded files have to get a warning.
    m_undoStack.push(new HideCommand(*this, tr("Exclude"), prepare, covers, true));
}

void Review::whenWritten(std::function<void()> then) { m_writer.whenIdle(std::move(then)); }

} // namespace stet
