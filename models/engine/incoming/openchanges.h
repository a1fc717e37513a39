#pragma once

#include "engine/incoming/incoming.h"

namespace stet {

/// Finds the open changes by their places in the base.
class OpenChanges {
public:
    /// They have to outlive it, and stay where they are.
    explicit OpenChanges(std::vector<Change> &changes);

    /// Those that overlap or adjoin so many bytes from this place on.
    std::vector<Change *> touching(const Place &place, std::size_t size) const;

private:
    struct Stretch {
        /// Within a line.
        Range range;
        Change *change = nullptr;
    };

    std::map<std::pair<std::string_view, int>, std::vector<Stretch>> m_byLine;
};

} // namespace stet
