#pragma once

#include "engine/commit/batch.h"
#include "engine/decisions/decision.h"
#include "engine/incoming/incoming.h"

namespace stet {

/// What a reviewer decides as one: a change within a line, a link, or all changes of some whole lines.
struct Proposal {
    /// One line of the base, in a proposal that is made of whole lines.
    struct Line {
        Place start;
        /// The text that takes its place, which may be several lines. It is absent if the line is removed.
        std::optional<std::string> newText;
    };

    /// Returns the most serious change, which gives the proposal its name and class.
    const Change &gravest() const;
    /// Whether its place in the base is known. Without one, Stet cannot make it.
    bool hasPlace() const { return changes.front()->state == Change::State::Open; }
    bool isDeceptive() const { return gravest().cause == Difference::Cause::DeceptiveCharacter; }

    /// Pointers into Incoming::changes, in order. There is at least one.
    std::vector<const Change *> changes;
    /// Empty unless it is made of whole lines.
    std::vector<Line> lines;
};

/// The changes that the base lacks, in the form of a scan, so that they are reviewed and committed as findings are.
struct Proposals {
    explicit Proposals(Incoming verified);
    Q_DISABLE_COPY_MOVE(Proposals)
    ~Proposals() = default;

    /// Returns a batch of the changes that may be taken without review, except those of the proposals that `isRejected`
    /// names.
    Batch unreadPart(const std::function<bool(std::size_t proposal)> &isRejected) const;

    Incoming incoming;
    ScanResult scan;
    /// One for each finding of the scan.
    std::vector<Proposal> all;
};

} // namespace stet
