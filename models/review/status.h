#pragma once

#include <QString>

#include <cstdint>

namespace stet {

/// The status that the window shows for an item or a group of items. A group is `Partly` if only some of its items are
/// decided, and `Mixed` if all are, but not in the same way.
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

/// Whether something is left to decide.
constexpr bool isOpen(Status status) { return status < Status::Accepted || status == Status::Partly; }

QString labelOf(Status status);

} // namespace stet
