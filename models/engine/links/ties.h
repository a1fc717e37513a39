#pragma once

#include "engine/links/echo.h"
#include "engine/links/link.h"

namespace stet {

/// Places of one typo that repeat or refer to each other.
struct TiedEchoes {
    struct Member {
        const Echo *echo = nullptr;
        /// The text that it matches is made in this repository, so nothing outside has a say in it.
        bool hasSource = false;
    };

    Link::Kind kind = Link::Kind::Message;
    /// In the order in which they were given.
    std::vector<Member> members;
};

/// The groups of two or more. The echoes are of one typo, which may be a slip that is right elsewhere.
std::vector<TiedEchoes> tieEchoes(std::span<const Echo *const> echoes, bool isOfRealWords);

} // namespace stet
