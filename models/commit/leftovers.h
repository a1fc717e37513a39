#pragma once

#include "engine/commit/previewfile.h"
#include "models/review/review.h"

#include <unordered_set>

namespace stet {

/// Something that may still be wrong in a line that a commit changes: another typo, an old name in a comment, or a line
/// that has become too long. The commit dialog shows these before it commits.
struct Leftover {
    enum Kind : std::uint8_t { Typo, OldName, LongLine };

    Kind kind = Typo;
    std::string path;
    /// The line's number before the commit.
    int line = 0;
    std::string lineText;
    /// The edit that would fix it, with its offset from the start of the line. Empty for a line that is too long.
    Edit edit;
    QString note;
    /// For a typo, the fields of the same names in its `Item`.
    std::int64_t recordId = 0;
    std::uint64_t twinKey = 0;
    /// For an old name, its place in the work tree's file.
    Place place;

    /// Identifies the leftover, even after the commit is planned again.
    auto key() const { return std::tuple(kind, path, line, edit.offset); }
};

/// Finds the leftovers in the lines that a commit changes in one file, in line order. `chosen` has the record ids of
/// all items that are being committed, in this commit or in another of the same plan.
std::vector<Leftover> leftoversIn(const PreviewFile &file, const Review &review,
                                  const std::unordered_set<std::int64_t> &chosen);

/// Finds a commit's line among those that have a place in the review. The work tree may number its lines differently,
/// so this takes the line with the same text that is nearest to `number`. Returns null if there is none.
std::shared_ptr<const SourceLine> reviewedLine(const Review &review, const std::string &path, int number,
                                               std::string_view text);

} // namespace stet
