#pragma once

#include <string>
#include <vector>

namespace stet {

/// A line diff: says which lines of one text stand unchanged in another. Line ends do not count as changes.
class LineMapping {
public:
    LineMapping(std::string_view from, std::string_view to);

    /// Returns the line's number in `to`, from 1, or zero if it is changed or absent there.
    int map(int line) const;

    /// Lines of `from` that are replaced by lines of `to`, without any context.
    struct Hunk {
        /// For a pure insertion, this is the line that it goes before.
        int firstLine;
        int lineCount;
        int newLineCount;
        /// Adding this to the number of a line after the hunk gives its number in `to`.
        int shift;

        int firstNewLine() const { return firstLine + shift - (newLineCount - lineCount); }
    };

    const std::vector<Hunk> &hunks() const { return m_hunks; }
    /// The line has to be one for which `map` returns zero.
    const Hunk &hunkChanging(int line) const;

private:
    std::vector<Hunk> m_hunks;
};

/// Returns one file's part of a patch that `git apply` takes.
std::string patchOf(const std::string &oldPath, std::string_view before, const std::string &newPath,
                    std::string_view after, unsigned mode);

} // namespace stet
