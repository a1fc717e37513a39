#pragma once

#include "models/review/editlinks.h"
#include "models/review/review.h"

// Lets the reviewer repeat the edit of a line on its twins: the lines that read the same apart from their indentation.
namespace stet {

/// Finds the twins in the files that Stet checks, and returns the place at the start of each. Leaves out those where
/// the same edit has a different risk. Reads the repository, and throws Error or Cancelled.
std::vector<Place> findTwinLines(const std::string &root, const ScanResult &scan, const LineEdit &edit,
                                 const std::stop_token &stop);

/// Returns the same edit for each twin on which it overrules no decision and breaks no link. Returns none if the
/// original edit has been taken back.
std::vector<Review::EditedLine> editsOfTwins(const Review &review, const std::vector<Place> &twins,
                                             const LineEdit &edit);

} // namespace stet
