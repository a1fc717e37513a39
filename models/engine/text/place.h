#pragma once

#include "engine/text/lines.h"

#include <memory>
#include <unordered_map>

namespace stet {

/// A line as it was read, with enough around it to find it again after the file has changed.
struct SourceLine {
    /// The result is stored with decisions, so it must not vary between runs as qHash does.
    static std::uint32_t digestOfNeighbour(std::string_view line);

    std::string path;
    int number = 0;
    std::string text;
    /// These are the digests of the lines above and below.
    std::uint32_t above = 0;
    std::uint32_t below = 0;
    /// Another line of the file has the same text, and a place in it too.
    bool hasTwin = false;
};

/// A position in a file. All places on one line share one SourceLine.
struct Place {
    std::shared_ptr<const SourceLine> line;
    /// The offset in bytes from the start of the line.
    std::uint32_t start = 0;
    /// The column counts characters, from 1.
    int column = 1;

    const std::string &path() const { return line->path; }
    auto position() const { return std::tie(line->path, line->number, start); }
    /// Returns "path:line", with unprintable characters escaped.
    QString label() const { return printable(line->path) + ':' + QString::number(line->number); }

    /// Returns the start of a file, which stands for the file's name.
    static Place ofFile(std::string path) { return ofLine(std::move(path), 1); }
    /// The result lacks the line's text, so it can be cited but not edited.
    static Place ofLine(std::string path, int number)
    {
        return {std::make_shared<SourceLine>(std::move(path), number)};
    }
};

/// Turns offsets in a text into places. The offsets have to be given in rising order.
class PlaceMaker {
public:
    PlaceMaker(std::string_view path, std::string_view text) : m_path(path), m_text(text), m_counter(text) {}
    /// Skips the text before `firstLine`, where no offset may lie.
    PlaceMaker(std::string_view path, std::string_view text, const LineIndex &lines, int firstLine)
        : m_path(path)
        , m_text(text)
        , m_counter(text, lines.startOf(firstLine), firstLine)
    {
    }

    Place placeAt(std::size_t offset);
    /// As `Place::ofLine` does, this saves the copy of the line's text, where places are many or lines are huge.
    Place citationAt(std::size_t offset) { return Place::ofLine(std::string(m_path), m_counter.lineAt(offset)); }

private:
    void startLineAt(std::size_t offset);

    std::string_view m_path;
    std::string_view m_text;
    LineCounter m_counter;
    Range m_lineRange;
    Place m_last;
    std::unordered_map<std::string_view, std::shared_ptr<SourceLine>> m_firstLineByText;
};

} // namespace stet
