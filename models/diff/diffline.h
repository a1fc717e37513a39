#pragma once

#include "engine/text/document.h"
#include "engine/text/words.h"
#include "models/review/status.h"

namespace stet {

/// A range of a line that the diff marks, because a fix changes it or could change it.
struct DiffMark {
    /// Only the `DiffSource` knows what this refers to. All marks of one edited line have the same id.
    int id = 0;
    /// Its offset counts from the start of the line.
    Edit edit;
    Status status = Status::Undecided;
    /// Whether the right side of the diff shows the replacement.
    bool isApplied = false;
    /// Whether it belongs to the selection that the diff is showing.
    bool isSelected = false;
    /// A warning to show below the line, or empty.
    QString warning;
    /// A short label for the list view, such as the id of its warning.
    QString tag;
    /// How many identical lines its row stands for, including its own.
    int copies = 1;
    /// Identifies the fix. All marks of one fix, such as the uses of a name, have the same number.
    int fix = id;

    /// Whether it is undecided and not previewed, in which case the diff offers its replacement below the line.
    bool isOffered() const { return isOpen(status) && !isApplied; }
};

/// One line of a diff, as plain data.
struct DiffLine {
    /// The line's number on each side, indexed by `DiffSide`. Zero on a side that does not have the line.
    std::array<int, 2> numbers{};
    std::string text;
    /// Sorted by offset.
    std::vector<DiffMark> marks;
    /// Whether it is highlighted as the evidence for a warning.
    bool isEvidence = false;
    /// Whether letters that only look like Latin ones are shown by their code, as invisible characters always are.
    bool escapesHomoglyphs = false;

    struct Note {
        QString text;
        bool isCaution = false;
    };
    /// Remarks to show below the line.
    std::vector<Note> notes;

    /// The index of the last mark that begins at or before the offset, or of the first mark if all begin later; -1 if
    /// there are no marks. The match is loose because a line edit may have replaced the mark that began there.
    int markFrom(std::size_t offset) const;
};

/// The left and the right side of a diff. Used as an index into arrays of two.
enum DiffSide : std::uint8_t { Before, After };

/// Applies a line's marks to get the text of the right side, and maps positions from the old text to the new.
class ChangedLine {
public:
    /// The byte ranges of one mark, each indexed by `DiffSide`.
    struct Piece {
        std::array<Range, 2> words;
        /// The part of `words` that differs, without the common prefix and suffix. Empty if the mark is not applied.
        std::array<Range, 2> letters;
    };

    ChangedLine() = default;
    ChangedLine(std::string_view before, const std::vector<DiffMark> &marks);

    const std::string &text() const { return m_text; }
    /// There is one piece for each mark, in the same order.
    const std::vector<Piece> &pieces() const { return m_pieces; }
    /// Maps an offset in the old text to the new text. An offset inside a replaced range maps to the range's start.
    std::size_t moved(std::size_t offset) const;

private:
    std::string m_text;
    std::vector<Piece> m_pieces;
    /// The old and the new range of each applied mark.
    std::vector<std::array<Range, 2>> m_changes;
};

} // namespace stet
