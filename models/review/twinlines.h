#pragma once

#include "models/review/editlinks.h"
#include "models/review/review.h"

// Lines that read the same as one that the reviewer has edited, apart from their indentation.
namespace stet {

/// The starts of those lines in the files that are checked, where the same edit is no riskier. Reads the repository.
/// Throws Error or Cancelled.
std::vector<Place> findTwinLines(const std::string &root, const ScanResult &scan, const LineEdit &edit,
                                 const std::stop_token &stop);

/// The edit for each of them that it would overrule no decision on, and part no link in. None if the edit has been
/// taken back.
std::vector<Review::EditedLine> editsOfTwins(const Review &review, const std::vector<Place> &twins,
                                             const LineEdit &edit);

} // namespace stet
