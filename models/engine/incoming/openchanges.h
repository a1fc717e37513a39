#pragma once

#include "engine/incoming/incoming.h"

namespace stet {

/// Looks up the open changes (Change::State::Open) by their places in the base.
class OpenChanges {
public:
    /// The changes have to outlive this object, and must not move.
    explicit OpenChanges(std::vector<Change> &changes);

    /// Returns the changes that overlap or adjoin the `size` bytes at this place.
    std::vector<Change *> touching(const Place &place, std::size_t size) const;

private:
    struct Stretch {
        /// The part of one line that the change covers.
        Range range;
        Change *change = nullptr;
    };

    std::map<std::pair<std::string_view, int>, std::vector<Stretch>> m_byLine;
};

} // namespace stet
