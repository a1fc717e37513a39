#pragma once

#include "engine/links/link.h"
#include "engine/links/occurrence.h"

namespace stet {

/// Occurrences of one typo that repeat or refer to each other. linkTexts makes a Link of each group.
struct OccurrenceGroup {
    struct Member {
        const Occurrence *occurrence = nullptr;
        /// The text that it repeats or refers to comes from another member, and so not from outside the repository.
        bool hasSource = false;
    };

    Link::Kind kind = Link::Kind::Message;
    /// In the order in which they were given.
    std::vector<Member> members;
};

/// Sorts the occurrences of one typo into groups, and returns those with two or more members. `isOfRealWords` says that
/// the typo is a slip such as `then` for `than`, which is correct elsewhere.
std::vector<OccurrenceGroup> groupOccurrences(std::span<const Occurrence *const> occurrences, bool isOfRealWords);

} // namespace stet
