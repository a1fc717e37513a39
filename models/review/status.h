#pragma once

#include <QString>

#include <cstdint>

namespace stet {

/// How a place, or a group of them, stands in the review.
enum class Status : std::uint8_t {
    Undecided,
    Warned,
    ProbableBug,
    Blocked,
    Accepted,
    Rejected,
    Committed,
    Partly,
    Mixed
};

constexpr bool isOpen(Status status) { return status < Status::Accepted || status == Status::Partly; }

QString labelOf(Status status);

} // namespace stet
