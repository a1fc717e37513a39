#pragma once

#include "engine/commit/batch.h"
#include "engine/decisions/decision.h"
#include "engine/incoming/incoming.h"

namespace stet {

/// What a reviewer decides as one: a change within a line, a link, or all changes of some whole lines.
struct Proposal {
    /// A line of the base that goes, stays or changes with others.
    struct Line {
        Place start;
        /// What takes its place, which may be several lines. Nothing if it goes.
        std::optional<std::string> newText;
    };

    /// The change that it is named and classed by.
    const Change &gravest() const;
    /// Otherwise Stet cannot make it.
    bool hasPlace() const { return changes.front()->state == Change::State::Open; }
    bool isDeceptive() const { return gravest().cause == Difference::Cause::DeceptiveCharacter; }

    /// In order, among those of the branch. Never none.
    std::vector<const Change *> changes;
    /// Empty unless it is made of whole lines.
    std::vector<Line> lines;
};

/// The changes that the base lacks, in the form of a scan, so that they are reviewed and committed as findings are.
struct Proposals {
    explicit Proposals(Incoming verified);
    Q_DISABLE_COPY_MOVE(Proposals)
    ~Proposals() = default;

    /// What is taken unread, but for the proposals that the test says are rejected.
    Batch unreadPart(const std::function<bool(std::size_t proposal)> &isRejected) const;

    Incoming incoming;
    ScanResult scan;
    /// One for each finding of the scan.
    std::vector<Proposal> all;
};

} // namespace stet
