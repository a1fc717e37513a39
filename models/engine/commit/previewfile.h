#pragma once

#include "engine/text/document.h"
#include "engine/text/place.h"

namespace stet {

/// What one commit does to one file, as plain data for display.
struct PreviewFile {
    std::string path;
    std::string newPath;
    /// Before the commit, as Document::text gives it.
    std::string text;
    /// In order, and not overlapping. One of a formatter's may span lines, or be an insertion.
    std::vector<Edit> edits;
    /// For each edit, the record id of the accepted item that it comes from; zero if it only follows from one.
    std::vector<std::int64_t> recordIds;
    /// In columns; zero if the project sets none.
    int lineLimit = 0;

    /// A comment that still has a name which the commit renames.
    struct OldName {
        /// To the new name.
        Edit edit;
        /// In the work file.
        Place place;
    };
    std::vector<OldName> oldNames;
};

/// The same change the other way round.
PreviewFile reversed(const PreviewFile &file);

} // namespace stet
