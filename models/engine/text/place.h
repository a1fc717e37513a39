#pragma once

#include "engine/text/lines.h"

#include <memory>
#include <unordered_map>

namespace stet {

/// A line as it was read, with enough around it to find it again after the file has changed.
struct SourceLine {
    std::string path;
    int number = 0;
    std::string text;
    /// Digests of the lines above and below.
    std::uint32_t above = 0;
    std::uint32_t below = 0;
    /// Another line with a place in it reads the same.
    bool hasTwin = false;
};

/// A point in a file. Places on one line share it.
struct Place {
    std::shared_ptr<const SourceLine> line;
    /// In bytes from the start of the line.
    std::uint32_t start = 0;
    /// In characters, from 1.
    int column = 1;

    const std::string &path() const { return line->path; }
    auto position() const { return std::tie(line->path, line->number, start); }
    /// As path:line, safe to show.
    QString label() const { return printable(line->path) + ':' + QString::number(line->number); }

    /// The start of a file, for what concerns its name.
    static Place ofFile(std::string path) { return ofLine(std::move(path), 1); }
    /// Without the line's text: enough to cite it, not to edit it.
    static Place ofLine(std::string path, int number)
    {
        return {std::make_shared<SourceLine>(std::move(path), number)};
    }
};

/// Makes the places of offsets that are given in rising order.
class PlaceMaker {
public:
    PlaceMaker(std::string_view path, std::string_view text) : m_path(path), m_text(text), m_counter(text) {}
    /// For offsets from the start of this line on.
    PlaceMaker(std::string_view path, std::string_view text, const LineIndex &lines, int firstLine)
        : m_path(path)
        , m_text(text)
        , m_counter(text, lines.startOf(firstLine), firstLine)
    {
    }

    Place placeAt(std::size_t offset);
    /// As `Place::ofLine`, for places that are many or whose lines are huge.
    Place citationAt(std::size_t offset) { return Place::ofLine(std::string(m_path), m_counter.lineAt(offset)); }

private:
    std::string_view m_path;
    std::string_view m_text;
    LineCounter m_counter;
    Range m_range;
    Place m_last;
    std::unordered_map<std::string_view, std::shared_ptr<SourceLine>> m_seen;
};

/// The number that the line has in a text that may have changed; zero if it is gone or in doubt.
int findAgain(const SourceLine &line, const LineIndex &lines);

} // namespace stet
