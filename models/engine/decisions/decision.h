#pragma once

#include "engine/git/repository.h"
#include "engine/scan/scanresult.h"

namespace stet {

/// What the reviewer has decided about one finding or one link.
struct Decision {
    /// The store keeps these numbers, so they never change.
    enum State : std::uint8_t { Undecided = 0, Accepted = 1, Rejected = 2, Committed = 3 };

    State state = Undecided;
    /// The reviewer has typed a whole line, which `replacement` holds.
    bool editsLine = false;
    /// The word, name or line to write. If it is empty, the first suggestion is written.
    std::string replacement;
    /// The mentionKey of each comment or document that the reviewer has taken out of a rename.
    std::vector<std::uint64_t> keptMentions;
    /// These two say where a committed fix went.
    std::string branch;
    ObjectId commit;

    // The fields below are not stored, since each scan works them out again.

    /// An acceptance lapses, and the item is undecided again, when it shows more than the reviewer saw.
    enum Lapse : std::uint8_t { Holds, GainedWarning, GainedUse };
    Lapse lapse = Holds;
    /// For GainedUse, this is the file with the new use.
    std::string lapsePath;
    /// The item has a warning, and was accepted in format 1, which did not record whether the reviewer saw one.
    bool mayHaveMissedWarning = false;

    /// Returns a sentence on the lapse, or nothing unless the item is undecided because of one.
    QString whyReopened() const;
    bool operator==(const Decision &) const = default;
};

/// An item as the reviewer saw it, which is all that an acceptance covers.
struct Shown {
    /// The id of the warning's kind, or empty if there was no warning.
    std::string warning;
    /// For a link, this counts its uses in each file. A file that moves counts as one.
    std::map<std::string, int> usesByPath;

    static Shown of(const Link &link);
};

/// A decision as the store keeps it, with what is needed to find its place again.
struct DecisionRecord {
    std::int64_t id = 0;
    /// The record is about a link, which may be a rename or a link between texts.
    bool isRename = false;
    /// The typo as written, or the old name. It is empty for the edit of a line that has no finding.
    std::string word;
    /// For a rename only the path counts, and that is empty if the name is shared between files.
    Place place;
    Decision decision;
    /// Format 1 did not record this.
    std::optional<Shown> shown;
    /// HEAD's commit when the record was saved, from which git can tell where its files have moved.
    ObjectId savedAt;
    /// Maps the present path of each file that has moved since to its old path. It is not stored.
    std::map<std::string, std::string> formerPaths;

    static DecisionRecord of(const Finding &finding, Decision decision);
    static DecisionRecord of(const Link &link, Decision decision);
};

/// Returns the same place in a file of another name.
Place inFile(Place place, std::string path);

/// Identifies a mention of a name by its file and its line's text, so that the line may move.
std::uint64_t mentionKey(const Place &place);

/// Identifies the link that a record is about. For a record that DecisionRecord::of has just made, it equals the id.
std::uint64_t keyOfLink(const Place &place, std::string_view oldName);

/// For each finding and each link of a scan, the record of its decision, or null.
struct MatchedDecisions {
    std::vector<const DecisionRecord *> ofFindings;
    std::vector<const DecisionRecord *> ofLinks;
    /// Owns those of the records above that had to be changed to fit the scan, such as lapsed acceptances.
    std::vector<std::unique_ptr<DecisionRecord>> revised;
};

/// Finds the stored decision of each finding and link, also where its line has moved or changed. An acceptance of less
/// than the scan shows comes back as undecided, with its lapse. The records have to outlive the result.
MatchedDecisions match(const std::vector<DecisionRecord> &records, const ScanResult &scan);

/// Brings loaded records up to date with git. It drops the records of commits that HEAD holds, turns those whose branch
/// no longer holds them (as after an undo) back into accepted ones, and lets records follow their files through moves.
void updateFromHistory(std::vector<DecisionRecord> &records, const Repository &repository);

} // namespace stet
