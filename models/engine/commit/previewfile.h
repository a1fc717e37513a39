#pragma once

#include "engine/text/document.h"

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
};

} // namespace stet
