#pragma once

#include <climits>
#include <cstdint>
#include <string>
#include <vector>

namespace stet {

/// The part of a diff that shows one file: some lines of interest, each with context around it.
struct DiffSection {
    std::string path;
    /// The numbers of the lines of interest, in ascending order. Empty for a file that is only moved.
    std::vector<int> lines;
    /// The number of context lines above and below each of them.
    int context = 2;
    /// Whether the rest of the file, up to its first and last line, can be unfolded.
    bool isWhole = false;
    /// In a list, the section is one place, and this is its offset in the line.
    std::size_t start = 0;

    bool operator==(const DiffSection &) const = default;
};

/// Says which lines a diff view shows. The view gets their text from its `DiffSource`.
struct DiffContent {
    /// Nobody reads a larger selection, so further places are only counted in `placesLeftOut`.
    static constexpr std::size_t mostPlaces = 5000;

    std::vector<DiffSection> sections;
    int placesLeftOut = 0;
    /// Whether this is the list view, where each section is a single row with the change shown inline.
    bool isList = false;

    bool operator==(const DiffContent &) const = default;
};

/// One row of a diff: a file's header, a line, a fold that stands for hidden lines, or the closing row that counts the
/// places left out.
struct DiffRow {
    enum Kind : std::uint8_t { FileHeader, Line, Fold, More };
    /// The `count` of a fold that reaches the end of a file, whose length is not known until it is read.
    static constexpr int toEnd = INT_MAX;

    Kind kind = Line;
    /// Whether the line is one of the section's lines of interest, as opposed to context.
    bool isAnchor = false;
    int section = 0;
    /// The line's number. For a fold, it is the first of `count` hidden lines.
    int line = 0;
    int count = 0;
};

/// Expands a `DiffContent` into rows. It works on line numbers alone and reads no file.
class DiffRows {
public:
    DiffRows() = default;
    DiffRows(DiffContent content, int moreContext);

    const DiffContent &content() const { return m_content; }
    int count() const { return int(m_rows.size()); }
    const DiffRow &operator[](int row) const { return m_rows[std::size_t(row)]; }
    const DiffSection &sectionOf(int row) const { return m_content.sections[std::size_t((*this)[row].section)]; }
    const std::string &pathOf(int row) const { return sectionOf(row).path; }
    /// The first row that shows the line, or -1. In a list, `start` chooses among the places on that line.
    int find(std::string_view path, int line, std::size_t start = std::string_view::npos) const;

    /// Replaces a fold by its lines. A long fold opens only at both ends, and its middle stays folded.
    void unfold(int row, int hiddenLines);

private:
    void add(int section, int context);

    DiffContent m_content;
    std::vector<DiffRow> m_rows;
};

} // namespace stet
