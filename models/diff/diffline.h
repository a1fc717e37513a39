#pragma once

#include "engine/text/document.h"
#include "engine/text/words.h"
#include "models/review/status.h"

namespace stet {

/// A stretch of a line that changes, or could.
struct DiffMark {
    /// Means something to the source alone. The stretches of one edited line share it.
    int id = 0;
    /// From the start of the line.
    Edit edit;
    Status status = Status::Undecided;
    /// The right side shows the replacement.
    bool isApplied = false;
    /// One of those that the diff was opened for.
    bool isSelected = false;
    /// Shown below the line.
    QString warning;
    /// A word or two for a row of the list, such as the kind of its warning.
    QString tag;
    /// The identical lines that its row stands for.
    int copies = 1;
    /// The same for all marks of one fix, such as the uses of a name.
    int fix = id;

    /// Waits for a decision, and is not being tried on.
    bool isOffered() const { return isOpen(status) && !isApplied; }
};

/// One line of a diff, as plain data.
struct DiffLine {
    /// By side. Zero where the side has no such line.
    std::array<int, 2> numbers{};
    std::string text;
    /// In the order of their offsets.
    std::vector<DiffMark> marks;
    /// A warning rests on it.
    bool isEvidence = false;
    /// Letters that only look like Latin ones are shown by their code, as invisible characters always are.
    bool escapesHomoglyphs = false;

    struct Note {
        QString text;
        bool isCaution = false;
    };
    /// Shown below it.
    std::vector<Note> notes;

    /// The last mark that begins at the offset or before, since an edit may have taken one in. Below zero if there are
    /// none.
    int markFrom(std::size_t offset) const;
};

/// Indexes what the two sides each have.
enum DiffSide : std::uint8_t { Before, After };

/// A line's text with its applied marks, and where each mark stands on both sides.
class ChangedLine {
public:
    struct Piece {
        std::array<Range, 2> words;
        /// Without what is the same at both ends.
        std::array<Range, 2> letters;
    };

    ChangedLine() = default;
    ChangedLine(std::string_view before, const std::vector<DiffMark> &marks);

    const std::string &text() const { return m_text; }
    /// One for each mark.
    const std::vector<Piece> &pieces() const { return m_pieces; }
    /// Where an offset of the old text has gone.
    std::size_t moved(std::size_t offset) const;

private:
    std::string m_text;
    std::vector<Piece> m_pieces;
    /// Of the marks that were applied.
    std::vector<std::array<Range, 2>> m_changes;
};

} // namespace stet
