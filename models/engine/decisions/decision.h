#pragma once

#include "engine/git/repository.h"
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

    /// Why an acceptance no longer holds. Not stored: each scan finds it again.
    enum Lapse : std::uint8_t { Holds, GainedWarning, GainedUse };
    Lapse lapse = Holds;
    /// The file with the new use.
    std::string lapsePath;
    /// Accepted in format 1, which did not record what was shown, and warned now. Not stored either.
    bool mayHaveMissedWarning = false;

    /// The reason as a sentence; empty unless the item is undecided again.
    QString whyReopened() const;
    bool operator==(const Decision &) const = default;
};

/// An item as the reviewer saw it, which is all that an acceptance covers.
struct Shown {
    /// The id of the warning's kind, if there was one.
    std::string warning;
    /// Of a rename.
    std::map<std::string, int> usesByPath;

    static Shown of(const Link &rename);
};

/// A decision, with what is needed to find its place again.
struct DecisionRecord {
    std::int64_t id = 0;
    bool isRename = false;
    /// The typo as written, or the old name. Empty for the edit of a line that has no finding.
    std::string word;
    /// For a rename, only the path counts; it is empty if the rename is shared.
    Place place;
    Decision decision;
    /// Format 1 did not record it.
    std::optional<Shown> shown;
    /// HEAD's commit when the record was saved, from which git can tell where its files have gone.
    ObjectId savedAt;
    /// By the present path of each of its files that has moved since. Not stored.
    std::map<std::string, std::string> formerPaths;

    static DecisionRecord of(const Finding &finding, Decision decision);
    static DecisionRecord of(const Link &rename, Decision decision);
};

/// The same place in a file of another name.
Place inFile(Place place, std::string path);

/// The share of two lines' words that both have.
double similarity(std::string_view one, std::string_view other);

/// Survives the line's moving.
std::uint64_t mentionKey(const Place &place);

/// For each finding and each rename of a scan, the record that speaks of it, or null.
struct MatchedDecisions {
    std::vector<const DecisionRecord *> ofFindings;
    std::vector<const DecisionRecord *> ofLinks;
    /// Owns those of the above that the scan has overtaken.
    std::vector<std::unique_ptr<DecisionRecord>> revised;
};

/// An acceptance of less than the scan shows comes back as undecided, with its lapse. One that does not say what was
/// shown holds, and is marked if the item has a warning.
MatchedDecisions match(const std::vector<DecisionRecord> &records, const ScanResult &scan);

/// Lets records follow their files through moves. Drops the records of commits that HEAD holds, and turns those whose
/// branch no longer holds them, as after an undo, back into accepted ones.
void settleCommitted(std::vector<DecisionRecord> &records, const Repository &repository);

} // namespace stet
