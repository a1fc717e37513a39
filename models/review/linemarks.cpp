#include "models/review/linemarks.h"

#include "models/diff/worddiff.h"

namespace stet {

namespace {

Status statusOfPlace(const Review &review, const ItemPlace &itemPlace)
{
    if (itemPlace.use && isMentionKept(review.decision(itemPlace.item), *itemPlace.place))
        return Status::Rejected;
    return review.statusOf(itemPlace.item);
}

Edit editOf(const Review &review, const ItemPlace &itemPlace)
{
    const Item &item = review.item(itemPlace.item);
    if (itemPlace.line)
        return {0, itemPlace.place->line->text, itemPlace.line->newText.value_or("")};
    const std::string chosen = review.replacement(itemPlace.item);
    return itemPlace.use ? Edit{itemPlace.place->start, item.link->oldTextAt(*itemPlace.use),
                                item.link->newTextAt(*itemPlace.use, chosen)}
                         : Edit{itemPlace.place->start, item.original(), chosen};
}

bool overlapsAny(const Edit &edit, const std::vector<Edit> &others)
{
    return std::ranges::any_of(others, [&](const Edit &other) { return overlap(edit, other); });
}

/// Marks a line that a proposal replaces: all of it if it is removed, or else only the words that differ.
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

AcceptedLink acceptedLinkOf(const Review &review, int index)
{
    AcceptedLink accepted{review.item(index).renamedTo(review.replacement(index))};
    accepted.isForced = review.isProbableBug(index);
    accepted.recordId = review.item(index).recordId;
    for (const Use &use : accepted.link.uses) {
        if (isMentionKept(review.decision(index), use.place))
            accepted.keptMentions.push_back(use.place);
    }
    return accepted;
}

/// The line with all accepted fixes and edits applied, except links, which are planned separately.
std::string lineAsFixed(const Review &review, const SourceLine &line)
{
    std::vector<DiffMark> marks = marksOf(review, review.items().itemPlaces.on(line));
    std::erase_if(marks, [&](const DiffMark &mark) { return review.items().itemPlaces[mark.id].use != nullptr; });
    return ChangedLine(line.text, marks).text();
}

/// The first place on the line whose item has an accepted line edit, or null.
const ItemPlace *acceptedEditOn(const Review &review, const SourceLine &line)
{
    const std::span<const ItemPlace> itemPlaces = review.items().itemPlaces.on(line);
    const auto found = std::ranges::find_if(itemPlaces, [&](const ItemPlace &itemPlace) {
        return review.decision(itemPlace.item).editsLine && review.state(itemPlace.item) == Decision::Accepted
            && !review.item(itemPlace.item).isHidden;
    });
    return found == itemPlaces.end() ? nullptr : &*found;
}

} // namespace

std::vector<DiffMark> marksOf(const Review &review, std::span<const ItemPlace> itemPlaces, ItemList selected)
{
    std::vector<DiffMark> marks;
    // Several items may carry an edit of this line. One is shown, preferably an applied and selected one.
    std::optional<DiffMark> lineEdit;
    for (const ItemPlace &itemPlace : itemPlaces) {
        if (!review.isInReview(itemPlace.item))
            continue;
        DiffMark mark{review.items().itemPlaces.numberOf(itemPlace), editOf(review, itemPlace),
                      statusOfPlace(review, itemPlace)};
        mark.fix = itemPlace.item;
        mark.isSelected = std::ranges::binary_search(selected, itemPlace.item);
        const bool hasReplacement = !mark.edit.replacement.empty() || review.decision(itemPlace.item).editsLine
            || review.item(itemPlace.item).proposal;
        mark.isApplied = mark.status == Status::Accepted || (mark.isSelected && isOpen(mark.status) && hasReplacement);
        if (itemPlace.line)
            addMarksOfWholeLine(mark, *itemPlace.line, marks);
        else if (!review.decision(itemPlace.item).editsLine)
            marks.push_back(std::move(mark));
        else if (!lineEdit
                 || std::pair(mark.isApplied, mark.isSelected) > std::pair(lineEdit->isApplied, lineEdit->isSelected))
            lineEdit = std::move(mark);
    }
    if (lineEdit) {
        const std::vector<Edit> edits = wordEdits(itemPlaces.front().place->line->text, lineEdit->edit.replacement);
        if (lineEdit->isApplied)
            std::erase_if(marks, [&](const DiffMark &mark) { return overlapsAny(mark.edit, edits); });
        for (const Edit &edit : edits)
            marks.emplace_back(*lineEdit).edit = edit;
    }
    std::ranges::stable_sort(marks, {},
                             [](auto &mark) { return std::pair(mark.edit.offset, mark.edit.expected.size()); });
    return marks;
}

std::string lineAsShown(const Review &review, const SourceLine &line, ItemList selected)
{
    return ChangedLine(line.text, marksOf(review, review.items().itemPlaces.on(line), selected)).text();
}

TypedLine withoutLinks(const Review &review, const SourceLine &line, std::string typed, ItemList selected)
{
    const std::vector<DiffMark> marks = marksOf(review, review.items().itemPlaces.on(line), selected);
    const ChangedLine shown(line.text, marks);
    const std::vector<Edit> edits = wordEdits(shown.text(), typed);
    for (const auto &[mark, piece] : std::views::zip(marks, shown.pieces()) | std::views::reverse) {
        const ItemPlace &itemPlace = review.items().itemPlaces[mark.id];
        if (!itemPlace.use || mark.status == Status::Rejected)
            continue;
        const Range words = piece.words[After];
        if (overlapsAny({words.begin, std::string(words.in(shown.text()))}, edits))
            return {.brokenLinkItem = itemPlace.item};
        // Find the same words in the typed text, where the edits before them have shifted them.
        std::size_t offset = words.begin;
        for (const Edit &edit : edits) {
            if (edit.offset <= words.begin)
                offset += edit.replacement.size() - edit.expected.size();
        }
        typed.replace(offset, words.size(), mark.edit.expected);
    }
    return {std::move(typed)};
}

std::vector<Review::Change> changesToEdit(const Review &review, const SourceLine &line, const std::string &text,
                                          ItemList selected)
{
    const std::vector<Edit> edits = wordEdits(line.text, text);
    std::vector<Review::Change> changes;
    for (const ItemPlace &itemPlace : review.items().itemPlaces.on(line)) {
        const Decision &decision = review.decision(itemPlace.item);
        if (itemPlace.use || review.item(itemPlace.item).isHidden || itemPlace.place->line->text != line.text)
            continue;
        const bool isPreviewed
            = decision.state == Decision::Undecided && std::ranges::binary_search(selected, itemPlace.item);
        const bool isEdited = review.item(itemPlace.item).isLineEdit() || overlapsAny(editOf(review, itemPlace), edits);
        // An item whose words the edit leaves as they were has been typed back by the reviewer, and so is rejected.
        if (isEdited && !edits.empty())
            changes.push_back({itemPlace.item, {.state = Decision::Accepted, .editsLine = true, .replacement = text}});
        else if (review.item(itemPlace.item).isLineEdit())
            changes.push_back({itemPlace.item, {}});
        else if (isPreviewed || decision.state == Decision::Accepted)
            changes.push_back({itemPlace.item, {.state = Decision::Rejected}});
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
        if (item.link) {
            batch.links.push_back(acceptedLinkOf(review, index));
            continue;
        }
        // An edited line is a single fix, which includes all other accepted fixes on that line.
        const ItemPlace *edit = acceptedEditOn(review, line);
        if (edit && edit->item != index)
            continue;
        Fix fix = edit ? Fix::ofEditedLine(*item.finding, lineAsFixed(review, line)) : fixOf(review, index);
        fix.recordId = item.recordId;
        batch.fixes.push_back(std::move(fix));
    }
    return batch;
}

} // namespace stet
