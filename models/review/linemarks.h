#pragma once

#include "models/diff/diffline.h"
#include "models/review/review.h"

// Works out how the review's decisions change a line. The diff and the batch to commit are both built from this, so
// that they cannot disagree. `selected` is always a sorted list of the items that the diff previews.
namespace stet {

/// Returns a mark for each place on one line, or for each changed range if the line is edited. A mark's id is the
/// number of its place in the `PlaceIndex`. Accepted items are applied, and so are selected items that are undecided.
std::vector<DiffMark> marksOf(const Review &review, std::span<const ItemPlace> itemPlaces, ItemList selected = {});

/// The line as the right side of the diff shows it.
std::string lineAsShown(const Review &review, const SourceLine &line, ItemList selected);

struct TypedLine {
    std::string text;
    /// The item of a link that the edit would break by changing only one of its ends, or -1. If set, `text` is empty.
    int brokenLinkItem = -1;
};

/// Takes the text that was typed over the shown line, and restores the old words at each end of a link. A link changes
/// its ends itself, so they must not become part of the edit.
TypedLine withoutLinks(const Review &review, const SourceLine &line, std::string typed, ItemList selected);

/// The new decisions for a line's items when the line is edited to read `text`. Each item whose words change is
/// accepted with the whole edited line as its replacement.
std::vector<Review::Change> changesToEdit(const Review &review, const SourceLine &line, const std::string &text,
                                          ItemList selected);

/// The accepted items as a batch to commit.
Batch acceptedBatchOf(const Review &review);

} // namespace stet
