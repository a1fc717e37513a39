#pragma once

#include <climits>
#include <cstdint>
#include <string>
#include <vector>

namespace stet {

/// Some lines of one file, to be shown with those around them.
struct DiffSection {
    std::string path;
    /// Rising. None for a file that only moves.
    std::vector<int> lines;
    /// Lines to show on each side of them.
    int context = 2;
    /// With folds that reach the file's first and last line.
    bool isWhole = false;
    /// In a list: where in its one line the place begins.
    std::size_t start = 0;

    bool operator==(const DiffSection &) const = default;
};

struct DiffContent {
    /// Beyond this, a selection is not there to be read.
    static constexpr std::size_t mostPlaces = 5000;

    std::vector<DiffSection> sections;
    int placesLeftOut = 0;
    /// Each section is one row, with the change inside its line.
    bool isList = false;

    bool operator==(const DiffContent &) const = default;
};

struct DiffRow {
    enum Kind : std::uint8_t { FileHeader, Line, Fold, More };
    /// The count of a fold that reaches the end of a file, whose length is not known until it is read.
    static constexpr int toEnd = INT_MAX;

    Kind kind = Line;
    /// One of its section's own lines.
    bool isAnchor = false;
    int section = 0;
    /// For a fold, the first of `count` hidden lines.
    int line = 0;
    int count = 0;
};

/// The rows of a diff, as plain data. Reads no file.
class DiffRows {
public:
    DiffRows() = default;
    DiffRows(DiffContent content, int moreContext);

    const DiffContent &content() const { return m_content; }
    int count() const { return int(m_rows.size()); }
    const DiffRow &operator[](int row) const { return m_rows[std::size_t(row)]; }
    const DiffSection &sectionOf(int row) const { return m_content.sections[std::size_t((*this)[row].section)]; }
    const std::string &pathOf(int row) const { return sectionOf(row).path; }
    /// The first row that shows the line, or in a list that of the place which starts there; below zero if none does.
    int find(std::string_view path, int line, std::size_t start = std::string_view::npos) const;

    /// Shows more of a fold's lines, from each end.
    void unfold(int row, int hiddenLines);

private:
    void add(int section, int context);

    DiffContent m_content;
    std::vector<DiffRow> m_rows;
};

} // namespace stet
