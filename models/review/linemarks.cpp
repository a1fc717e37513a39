#include "models/review/linemarks.h"

#include "models/diff/worddiff.h"

namespace stet {

namespace {

bool isTakenOut(const Decision &decision, const Place &mention)
{
    return !decision.keptMentions.empty() && std::ranges::contains(decision.keptMentions, mentionKey(mention));
}

Status statusOfSpot(const Review &review, const Spot &spot)
{
    return spot.use && isTakenOut(review.decision(spot.item), *spot.place) ? Status::Rejected
                                                                           : review.statusOf(spot.item);
}

Edit editOf(const Review &review, const Spot &spot)
{
    const Item &item = review.item(spot.item);
    if (spot.line)
        return {0, spot.place->line->text, spot.line->newText.value_or("")};
    const std::string chosen = review.replacement(spot.item);
    return spot.use ? Edit{spot.place->start, item.link->oldTextAt(*spot.use), item.link->newTextAt(*spot.use, chosen)}
                    : Edit{spot.place->start, item.original(), chosen};
}

bool overlapsAny(const Edit &edit, const std::vector<Edit> &others)
{
    return std::ranges::any_of(others, [&](const Edit &other) { return overlap(edit, other); });
}

/// Of a line that stays, only the words that differ are marked.
void addMarksOfWholeLine(const DiffMark &whole, const Proposal::Line &line, std::vector<DiffMark> &marks)
{
    for (Edit &edit : line.newText ? wordEdits(whole.edit.expected, whole.edit.replacement) : std::vector{whole.edit})
        marks.emplace_back(whole).edit = std::move(edit);
}

Fix fixOf(const Review &review, int index)
{
    const Item &item = review.item(index);
    Fix fix = Fix::of(*item.finding, review.replacement(index));
    // The verifier expects a fix to leave a document's outline as it is, while a contributor may mean to change it.
    if (item.proposal && std::ranges::any_of(item.proposal->changes, &Change::changesOutline))
        fix.editedFrom = std::make_shared<Finding>(*item.finding);
    return fix;
}

AcceptedLink acceptedRenameOf(const Review &review, int index)
{
    AcceptedLink accepted{review.item(index).renamedTo(review.replacement(index))};
    accepted.isForced = review.isProbableBug(index);
    accepted.recordId = review.item(index).recordId;
    for (const Use &use : accepted.link.uses) {
        if (isTakenOut(review.decision(index), use.place))
            accepted.keptMentions.push_back(use.place);
    }
    return accepted;
}

/// The line with all that is accepted but links, which are planned apart.
std::string lineAsFixed(const Review &review, const SourceLine &line)
{
    std::vector<DiffMark> marks = marksOf(review, review.items().spots.on(line));
    std::erase_if(marks, [&](const DiffMark &mark) { return review.items().spots[mark.id].use != nullptr; });
    return ChangedLine(line.text, marks).text();
}

/// The spot whose accepted edit speaks for the line; null if it has none.
const Spot *acceptedEditOn(const Review &review, const SourceLine &line)
{
    const std::span<const Spot> spots = review.items().spots.on(line);
    const auto found = std::ranges::find_if(spots, [&](const Spot &spot) {
        return review.decision(spot.item).editsLine && review.state(spot.item) == Decision::Accepted
            && !review.item(spot.item).isHidden;
    });
    return found == spots.end() ? nullptr : &*found;
}

} // namespace

std::vector<DiffMark> marksOf(const Review &review, std::span<const Spot> spots, ItemList triedOn)
{
    std::vector<DiffMark> marks;
    std::optional<DiffMark> lineEdit;
    for (const Spot &spot : spots) {
        if (!review.isInReview(spot.item))
            continue;
        DiffMark mark{review.items().spots.numberOf(spot), editOf(review, spot), statusOfSpot(review, spot)};
        mark.fix = spot.item;
        mark.isSelected = std::ranges::binary_search(triedOn, spot.item);
        const bool hasReplacement
            = !mark.edit.replacement.empty() || review.decision(spot.item).editsLine || review.item(spot.item).proposal;
        mark.isApplied = mark.status == Status::Accepted || (mark.isSelected && isOpen(mark.status) && hasReplacement);
        if (spot.line)
            addMarksOfWholeLine(mark, *spot.line, marks);
        else if (!review.decision(spot.item).editsLine)
            marks.push_back(std::move(mark));
        else if (!lineEdit
                 || std::pair(mark.isApplied, mark.isSelected) > std::pair(lineEdit->isApplied, lineEdit->isSelected))
            lineEdit = std::move(mark);
    }
    if (lineEdit) {
        const std::vector<Edit> edits = wordEdits(spots.front().place->line->text, lineEdit->edit.replacement);
        if (lineEdit->isApplied)
            std::erase_if(marks, [&](const DiffMark &mark) { return overlapsAny(mark.edit, edits); });
        for (const Edit &edit : edits)
            marks.emplace_back(*lineEdit).edit = edit;
    }
    std::ranges::stable_sort(marks, {},
                             [](auto &mark) { return std::pair(mark.edit.offset, mark.edit.expected.size()); });
    return marks;
}

std::string lineAsShown(const Review &review, const SourceLine &line, ItemList triedOn)
{
    return ChangedLine(line.text, marksOf(review, review.items().spots.on(line), triedOn)).text();
}

TypedLine withoutLinks(const Review &review, const SourceLine &line, std::string typed, ItemList triedOn)
{
    const std::vector<DiffMark> marks = marksOf(review, review.items().spots.on(line), triedOn);
    const ChangedLine shown(line.text, marks);
    const std::vector<Edit> edits = wordEdits(shown.text(), typed);
    for (const auto &[mark, piece] : std::views::zip(marks, shown.pieces()) | std::views::reverse) {
        const Spot &spot = review.items().spots[mark.id];
        if (!spot.use || mark.status == Status::Rejected)
            continue;
        const Range words = piece.words[After];
        if (overlapsAny({words.begin, std::string(words.in(shown.text()))}, edits))
            return {.partedItem = spot.item};
        std::size_t offset = words.begin;
        for (const Edit &edit : edits)
            offset += edit.offset <= words.begin ? edit.replacement.size() - edit.expected.size() : 0;
        typed.replace(offset, words.size(), mark.edit.expected);
    }
    return {std::move(typed)};
}

std::vector<Review::Change> changesToEdit(const Review &review, const SourceLine &line, const std::string &text,
                                          ItemList triedOn)
{
    const std::vector<Edit> edits = wordEdits(line.text, text);
    std::vector<Review::Change> changes;
    for (const Spot &spot : review.items().spots.on(line)) {
        const Decision &decision = review.decision(spot.item);
        if (spot.use || review.item(spot.item).isHidden || spot.place->line->text != line.text)
            continue;
        const bool isTriedOn = decision.state == Decision::Undecided && std::ranges::binary_search(triedOn, spot.item);
        const bool isEdited = review.item(spot.item).isLineEdit() || overlapsAny(editOf(review, spot), edits);
        // A fix that the reviewer has typed back is refused.
        if (isEdited && !edits.empty())
            changes.push_back({spot.item, {.state = Decision::Accepted, .editsLine = true, .replacement = text}});
        else if (review.item(spot.item).isLineEdit())
            changes.push_back({spot.item, {}});
        else if (isTriedOn || decision.state == Decision::Accepted)
            changes.push_back({spot.item, {.state = Decision::Rejected}});
    }
    return changes;
}

Batch acceptedBatchOf(const Review &review)
{
    Batch batch;
    for (int index = 0; index < int(review.items().all.size()); ++index) {
        const Item &item = review.item(index);
        if (review.state(index) != Decision::Accepted || item.isHidden)
            continue;
        const SourceLine &line = *item.finding->place.line;
        if (item.link)
            batch.links.push_back(acceptedRenameOf(review, index));
        else if (const Spot *edit = acceptedEditOn(review, line); !edit)
            batch.fixes.emplace_back(fixOf(review, index)).recordId = item.recordId;
        else if (edit->item == index)
            batch.fixes.emplace_back(Fix::ofEditedLine(*item.finding, lineAsFixed(review, line))).recordId
                = item.recordId;
    }
    return batch;
}

} // namespace stet
