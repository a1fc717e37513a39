#pragma once

#include "models/diff/diffline.h"
#include "models/review/review.h"

// What the decisions make of one line. The diff and the batch both ask here, so that they cannot disagree.
namespace stet {

/// A mark for each spot, or for each stretch of an edited line; its id is the spot's number. Accepted items are
/// applied, and so are the undecided among `triedOn`, which is sorted.
std::vector<DiffMark> marksOf(const Review &review, std::span<const Spot> spots, ItemList triedOn = {});

/// As on the diff's right side.
std::string lineAsShown(const Review &review, const SourceLine &line, ItemList triedOn);

struct TypedLine {
    std::string text;
    /// The link or rename of which the reviewer has changed one end, which an edit may not; or below zero.
    int partedItem = -1;
};

/// What was typed over the shown line, with the old words at the places of links, since those change by themselves.
TypedLine withoutLinks(const Review &review, const SourceLine &line, std::string typed, ItemList triedOn);

/// The decisions of a line's items once it reads as given: each whose words change carries the edit.
std::vector<Review::Change> changesToEdit(const Review &review, const SourceLine &line, const std::string &text,
                                          ItemList triedOn);

/// The accepted items, to be committed.
Batch acceptedBatchOf(const Review &review);

} // namespace stet
