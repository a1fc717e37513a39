#pragma once

#include "engine/text/document.h"
#include "engine/text/place.h"

#include <map>

namespace stet {

/// Places as git, the forges and SARIF count them. To these, only a line feed ends a line; to Stet and to editors, so
/// does a lone carriage return in a file whose first line ends in one.
class GitLines {
public:
    /// Both from 1.
    struct Position {
        int line = 1;
        int column = 1;
    };

    void add(const std::string &path, const Document &document);
    Position positionOf(const Place &place) const;

private:
    /// Where each of Stet's lines begins, for the few files in which that differs.
    std::map<std::string, std::vector<Position>> m_starts;
};

} // namespace stet
