#pragma once

#include "engine/git/diff.h"
#include "engine/text/place.h"

namespace stet {

/// Follows places from one version of a file to another by a diff of the two, also into lines that have been moved,
/// indented or reworded.
class Relocator {
public:
    /// Both texts must outlive this. `oldText` may be empty if it is lost, and then fewer places are found.
    Relocator(std::string_view oldText, std::string_view newText);

    /// A replacement that was planned in the old text.
    struct Query {
        const Place &place;
        std::string_view expected;
        std::string_view replacement;
        /// The number of the place's line in the old text, or zero if that is not known.
        int oldLine = 0;
    };

    enum class Fate : std::uint8_t {
        /// The line reads as it did, but perhaps for its indentation.
        SameLine,
        /// The line has changed, and still has the expected text.
        Reworded,
        /// Somebody has made the replacement already.
        AlreadyMade,
        Gone,
    };

    struct Result {
        bool hasExpectedText() const { return fate == Fate::SameLine || fate == Fate::Reworded; }

        Fate fate = Fate::Gone;
        /// The line's number in the new text, and the offset within that line.
        int line = 0;
        std::size_t start = 0;
    };

    Result find(const Query &query) const;

    const LineIndex &oldLines() const { return m_oldLines; }
    const LineIndex &newLines() const { return m_newLines; }
    const LineMapping &oldToNew() const { return m_oldToNew; }

private:
    /// Line numbers, from `first` up to but not including `end`.
    struct LineRange {
        int first = 1;
        int end = 1;
    };

    Result findMovedLine(const Query &query) const;
    Result findRewordedLine(const Query &query, LineRange inOld, LineRange inNew, double minimumScore) const;

    LineIndex m_oldLines;
    LineIndex m_newLines;
    LineMapping m_oldToNew;
    LineMapping m_newToOld;
};

} // namespace stet
