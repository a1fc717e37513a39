#pragma once

#include "engine/text/document.h"
#include "engine/text/place.h"

#include <map>

namespace stet {

/// Converts places to the lines and columns that git, the forges and SARIF use. For those, only a line feed ends a
/// line. For Stet and for editors, so does a lone carriage return in a file whose first line ends in one.
class GitLines {
public:
    /// Both numbers count from 1.
    struct Position {
        int line = 1;
        int column = 1;
    };

    void add(const std::string &path, const Document &document);
    Position positionOf(const Place &place) const;

private:
    /// By path, git's position of the start of each of Stet's lines. It has only the few files in which they differ.
    std::map<std::string, std::vector<Position>> m_starts;
};

} // namespace stet
