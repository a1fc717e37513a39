#pragma once

#include "engine/commit/request.h"
#include "engine/scan/scanresult.h"

namespace stet {

/// What the reviewer said of a place or a rename.
struct Decision {
    /// Stored by number.
    enum State : std::uint8_t { Undecided = 0, Accepted = 1, Rejected = 2, Committed = 3 };

    State state = Undecided;
    /// The replacement is the whole line.
    bool editsLine = false;
    /// The word, name or line to write. Empty means the first suggestion.
    std::string replacement;
    /// Of a rename: the keys of the mentions that were taken out.
    std::vector<std::uint64_t> keptMentions;
    /// Where it was committed.
    std::string branch;
    ObjectId commit;

    bool operator==(const Decision &) const = default;
};

/// A decision, with what is needed to find its place again.
struct DecisionRecord {
    std::int64_t id = 0;
    bool isRename = false;
    /// The typo as written, or the old name.
    std::string word;
    /// For a rename, only the path counts; it is empty if the rename is shared.
    Place place;
    Decision decision;

    static DecisionRecord of(const Finding &finding, Decision decision);
    static DecisionRecord of(const Rename &rename, Decision decision);
};

/// Survives the line's moving.
std::uint64_t mentionKey(const Place &place);

/// For each finding and each rename of a scan, the record that speaks of it, or null.
struct MatchedDecisions {
    std::vector<const DecisionRecord *> ofFindings;
    std::vector<const DecisionRecord *> ofRenames;
};

MatchedDecisions match(const std::vector<DecisionRecord> &records, const ScanResult &scan);

std::vector<DecisionRecord> recordsOfCommits(const CommitRequest &request, const CommitOutcome &outcome);

/// Drops the records of commits that HEAD holds, and turns those whose branch no longer holds them,
/// as after an undo, back into accepted ones.
void settleCommitted(std::vector<DecisionRecord> &records, const Repository &repository);

} // namespace stet
