#include "review.h"

#include "engine/rename/collisions.h"
#include "engine/rename/usefinder.h"
#include "engine/text/document.h"
#include "engine/text/files.h"
#include "engine/text/lettercase.h"
#include "engine/text/paths.h"
#include "reviewcommands.h"

namespace stet {

namespace {

Rename renamedTo(const Rename &rename, std::string newName)
{
    Rename copy = rename;
    copy.newName = std::move(newName);
    return copy;
}

/// The rename's new name with another correction for this item's word.
std::string nameWithWord(const Item &item, const std::string &word)
{
    const Finding &finding = *item.finding;
    const std::string fitted = inStyleOfName(finding.token, finding.typo, word);
    std::string name = item.rename->newName;
    // The correction of an earlier word may have moved it a little.
    const std::size_t start = finding.suggestions.empty()
        ? npos
        : name.find(finding.suggestions[0], finding.startInToken - std::min(finding.startInToken, 2U));
    return start == npos ? std::string(finding.token).replace(finding.startInToken, finding.typo.size(), fitted)
                         : name.replace(start, finding.suggestions[0].size(), fitted);
}

} // namespace

void Review::reset(Items items)
{
    Q_EMIT aboutToReset();
    m_items = std::move(items);
    m_briefs.resize(m_items.all.size());
    std::ranges::transform(m_items.all, m_items.decisions, m_briefs.begin(),
                           [](const Item &item, const Decision &made) {
                               return Brief{made.state, item.isWarned, item.isSafe, item.rename != nullptr};
                           });
    ++m_generation;
    Q_EMIT wasReset();
}

Review::Counts Review::countsOf(ItemList list) const
{
    Counts counts;
    for (const int index : list) {
        const Brief brief = m_briefs[std::size_t(index)];
        if (brief.state == Decision::Undecided) {
            ++counts.undecided;
            counts.warned += int(brief.isWarned);
            counts.safe += int(brief.isSafe);
        } else {
            counts.accepted += int(brief.state == Decision::Accepted);
            counts.rejected += int(brief.state == Decision::Rejected);
            counts.committed += int(brief.state == Decision::Committed);
        }
    }
    return counts;
}

int Review::acceptedCount() const
{
    int count = 0;
    for (int index = 0; index < int(m_briefs.size()); ++index)
        count += int(state(index) == Decision::Accepted && !item(index).isHidden);
    return count;
}

QString Review::blockOf(int index) const
{
    const Item &subject = item(index);
    if (!subject.rename) {
        if (subject.finding->isName())
            return tr("Stet found no uses of this name that it could rename together.");
        const bool hasReplacement = !subject.finding->suggestions.empty() || decision(index).editsLine
            || !decision(index).replacement.empty();
        return hasReplacement ? QString() : tr("Type a replacement first.");
    }
    const std::string newName = replacement(index);
    if (newName == subject.rename->newName)
        return subject.rename->block;
    // The name's own files are looked at now; the rest of the repository when it is committed.
    const Rename rename = renamedTo(*subject.rename, newName);
    QString block = whyInvalid(rename, m_root, {});
    const UseFinder finder({{rename.oldName, newName}});
    for (const auto file : byFile(rename.uses)) {
        const std::string &path = file.front().place.path();
        if (block.isEmpty())
            block = whyColliding(
                rename,
                byFile(usesOf(finder.usesIn(path, Document(readFile(m_root + '/' + path).bytes).text()), newName)));
    }
    return block;
}

void Review::push(const QString &text, std::vector<Change> changes)
{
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
    push(text, std::move(changes));
    return count;
}

Review::Accepted Review::accept(ItemList list, bool includesWarned)
{
    std::multimap<std::string, int> acceptedRenames;
    for (int index = 0; index < int(m_briefs.size()); ++index) {
        if (m_briefs[std::size_t(index)].isRename && state(index) == Decision::Accepted)
            acceptedRenames.emplace(replacement(index), index);
    }
    const auto clashOf = [&](int index) {
        const std::string name = replacement(index);
        QString clash;
        for (auto [other, end] = acceptedRenames.equal_range(name); other != end && clash.isEmpty(); ++other) {
            if (item(other->second).original() != item(index).original())
                clash
                    = whyColliding(renamedTo(*item(index).rename, name), renamedTo(*item(other->second).rename, name));
        }
        if (clash.isEmpty())
            acceptedRenames.emplace(name, index);
        return clash;
    };

    const Counts counts = countsOf(list);
    const bool overrules = counts.undecided + counts.accepted == 0;
    Accepted result;
    std::vector<int> taken;
    for (const int index : list) {
        if (state(index) != Decision::Undecided && !overrules)
            continue;
        if (item(index).isWarned && !includesWarned) {
            ++result.warnedLeft;
            continue;
        }
        QString block = blockOf(index);
        if (block.isEmpty() && item(index).rename)
            block = clashOf(index);
        if (block.isEmpty())
            taken.push_back(index);
        else if (result.block.isEmpty())
            result.block = block;
    }
    result.count = setState(taken, Decision::Accepted, tr("Accept"));
    return result;
}

int Review::reject(ItemList list) { return setState(list, Decision::Rejected, tr("Reject")); }

void Review::reopen(ItemList list) { setState(list, Decision::Undecided, tr("Reopen")); }

void Review::choose(ItemList list, const std::string &text, bool isWholeName)
{
    // As typed where the word is written as in the first place; fitted elsewhere.
    const std::string &shown = item(list.front()).finding->typo;
    const std::string neutral = letterCaseOf(shown) == LetterCase::Lower ? text : lowered(text);
    std::vector<Change> changes;
    for (const int index : list) {
        const Item &each = item(index);
        Decision &changed = changes.emplace_back(index, decision(index)).decision;
        changed.editsLine = false;
        if (each.rename)
            changed.replacement = isWholeName ? text : nameWithWord(each, text);
        else if (each.finding->token != each.finding->typo)
            changed.replacement = inStyleOfName(each.finding->token, each.finding->typo, text);
        else
            changed.replacement = each.finding->typo == shown ? text : inCaseOf(each.finding->typo, neutral);
        // Another name may be blocked where the first was not.
        if (each.rename && changed.state == Decision::Accepted && changed.replacement != replacement(index))
            changed.state = Decision::Undecided;
    }
    push(tr("Choose “%1”").arg(printable(text)), std::move(changes));
}

std::string Review::lineAsFixed(int index) const
{
    const SourceLine *line = item(index).finding->place.line.get();
    const auto isOnLine = [&](int other) {
        return other >= 0 && other < int(m_briefs.size()) && item(other).finding->place.line.get() == line;
    };
    int last = index;
    while (isOnLine(last + 1))
        ++last;
    std::string text = line->text;
    for (int other = last; isOnLine(other); --other) {
        if (item(other).rename || (other != index && state(other) != Decision::Accepted))
            continue;
        if (decision(other).editsLine)
            return decision(other).replacement;
        text.replace(item(other).finding->place.start, item(other).original().size(), replacement(other));
    }
    return text;
}

void Review::editLine(int index, const std::string &newLine)
{
    // One edit speaks for the line: the others on it give way to it.
    const SourceLine *line = item(index).finding->place.line.get();
    std::vector<Change> changes{{index, {.state = Decision::Accepted, .editsLine = true, .replacement = newLine}}};
    for (const int step : {-1, 1}) {
        for (int other = index + step;
             other >= 0 && other < int(m_briefs.size()) && item(other).finding->place.line.get() == line;
             other += step) {
            if (!item(other).rename
                && (state(other) == Decision::Accepted || !newLine.contains(item(other).original())))
                changes.push_back({other, changes[0].decision});
        }
    }
    push(tr("Edit Line"), std::move(changes));
}

void Review::toggleMention(int index, const Place &place)
{
    Decision changed = decision(index);
    if (std::erase(changed.keptMentions, mentionKey(place)) == 0)
        changed.keptMentions.push_back(mentionKey(place));
    push(tr("Change Mention"), {{index, changed}});
}

void Review::allowWord(const std::string &word, bool alsoInProjectList)
{
    std::vector<Config::WordList> lists{{std::string(Config::wordListName)}};
    if (const auto &own = m_items.scan->config->projectList; own && alsoInProjectList && own->path != lists[0].path)
        lists.push_back(*own);
    std::vector<FileAddition> additions;
    additions.reserve(lists.size());
    for (const Config::WordList &list : lists)
        additions.push_back(FileAddition::prepare(
            m_root, list.path, [&](std::string_view text) { return withWordAdded(list, text, word); }));
    m_undoStack.push(new HideCommand(*this, tr("Always a Word"), std::move(additions),
                                     [word](const Item &each) { return lowered(each.finding->typo) == word; }));
}

void Review::exclude(const std::string &path)
{
    const auto addition = FileAddition::prepare(m_root, std::string(Config::fileName),
                                                [&](std::string_view text) { return withPathExcluded(text, path); });
    m_undoStack.push(new HideCommand(*this, tr("Exclude"), {addition},
                                     [path](const Item &each) { return isWithin(each.finding->place.path(), path); }));
    // A rename that reaches into the excluded files now needs a warning.
    Q_EMIT needsScan();
}

Batch Review::acceptedBatch() const
{
    Batch batch;
    const SourceLine *editedLine = nullptr;
    for (int index = 0; index < int(m_briefs.size()); ++index) {
        const Item &each = item(index);
        if (state(index) != Decision::Accepted || each.isHidden)
            continue;
        if (each.rename) {
            AcceptedRename &accepted = batch.renames.emplace_back(renamedTo(*each.rename, replacement(index)));
            for (const Use &use : each.rename->uses) {
                if (std::ranges::contains(decision(index).keptMentions, mentionKey(use.place)))
                    accepted.keptMentions.push_back(use.place);
            }
        } else if (!decision(index).editsLine) {
            batch.fixes.push_back(Fix::of(*each.finding, replacement(index)));
        } else if (std::exchange(editedLine, each.finding->place.line.get()) != each.finding->place.line.get()) {
            batch.fixes.push_back(Fix::ofEditedLine(*each.finding, replacement(index)));
        }
    }
    return batch;
}

} // namespace stet
