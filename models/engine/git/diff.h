#pragma once

#include <string>
#include <vector>

namespace stet {

/// Which lines of one text stand unchanged in another. Line ends do not count as changes.
class LineMapping {
public:
    LineMapping(std::string_view from, std::string_view to);

    /// The line's number in the other text, from 1; zero if it is changed or absent there.
    int map(int line) const;

    struct Hunk {
        /// For an insertion, the line that it goes before.
        int firstLine;
        int lineCount;
        int newLineCount;
        /// What to add to the lines after it.
        int shift;

        int firstNewLine() const { return firstLine + shift - (newLineCount - lineCount); }
    };

    const std::vector<Hunk> &hunks() const { return m_hunks; }

private:
    std::vector<Hunk> m_hunks;
};

/// A file's part of a patch that `git apply` takes.
std::string patchOf(const std::string &oldPath, std::string_view before, const std::string &newPath,
                    std::string_view after, unsigned mode);

} // namespace stet
