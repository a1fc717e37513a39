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
    /// For each edit, the record id of the accepted item that it comes from; zero for an edit that is only a
    /// consequence, such as a formatter's.
    std::vector<std::int64_t> recordIds;
    /// The longest line that the project allows, in columns; zero if it sets no limit.
    int lineLimit = 0;

    /// A comment that still has a name which the commit renames.
    struct OldName {
        /// The edit that would give it the new name.
        Edit edit;
        /// Its place in the work file.
        Place place;
    };
    std::vector<OldName> oldNames;
};

/// Returns the change that undoes this one.
PreviewFile reversed(const PreviewFile &file);

} // namespace stet
