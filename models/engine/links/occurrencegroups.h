#pragma once

#include "engine/links/link.h"
#include "engine/links/occurrence.h"

namespace stet {

/// Places of one typo that repeat or refer to each other.
struct OccurrenceGroup {
    struct Member {
        const Occurrence *occurrence = nullptr;
        /// The text that it matches is made in this repository, so nothing outside has a say in it.
        bool hasSource = false;
    };

    Link::Kind kind = Link::Kind::Message;
    /// In the order in which they were given.
    std::vector<Member> members;
};

/// The groups of two or more. The occurrences are of one typo, which may be a slip that is right elsewhere.
std::vector<OccurrenceGroup> groupOccurrences(std::span<const Occurrence *const> occurrences, bool isOfRealWords);

} // namespace stet
