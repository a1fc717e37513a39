#pragma once

#include "models/review/review.h"

// How changes are put in words. The queue and the bar above the diff both ask here.
namespace stet {

/// What the item's misspelled word becomes, also within a new name or an edited line.
std::string correctionOf(const Review &review, int index);

/// Those of the items, each once whatever its letter case, in the order in which they come.
std::vector<std::string> correctionsOf(const Review &review, ItemList items);

/// As "from → to". Of a name or an edited line, only the words that change.
QString changeOf(const Review &review, int index);
QString changeText(std::string_view from, const std::vector<std::string> &to);

/// For an edit that would change one end of the item's link.
QString whyLinkStays(const Review &review, int index);
/// What all items with its kind of warning have in common.
QString generalWarningOf(const Item &item);

/// A sentence for each item of the batch that has a late warning.
QStringList lateWarningsOf(const Review &review, const Batch &batch);

} // namespace stet
