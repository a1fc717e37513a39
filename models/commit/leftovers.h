#pragma once

#include "engine/commit/previewfile.h"
#include "models/review/review.h"

namespace stet {

/// Something that is still wrong in a line after a commit, and that its reader would send back.
struct Leftover {
    enum Kind : std::uint8_t { Typo, OldName, LongLine };

    Kind kind = Typo;
    std::string path;
    /// Before the commit.
    int line = 0;
    std::string lineText;
    /// Within that line. Empty for a long line, which has no one remedy.
    Edit edit;
    QString note;
    /// Of a typo's item.
    std::int64_t recordId = 0;
    std::uint64_t twinKey = 0;
    /// Of an old name, in the work file.
    Place place;

    /// Outlasts a new plan.
    auto key() const { return std::tuple(kind, path, line, edit.offset); }
};

/// In the order of their lines. `chosen` has the record ids of all that is being committed, in this commit or another.
std::vector<Leftover> leftoversIn(const PreviewFile &file, const Review &review, const std::set<std::int64_t> &chosen);

/// The review's line with this text that is nearest to the number, since the work file may differ from a commit's.
/// Null if it has no place in it.
std::shared_ptr<const SourceLine> reviewedLine(const Review &review, const std::string &path, int number,
                                               std::string_view text);

} // namespace stet
