#pragma once

#include "engine/decisions/decision.h"
#include "engine/incoming/proposals.h"
#include "models/review/placeindex.h"

namespace stet {

/// What the reviewer decides as one: a finding, all ends of a link, or the edit of a line that has no finding.
struct Item {
    static constexpr std::uint8_t noWarning = 255;

    /// For a link, this is its finding with the highest confidence.
    const Finding *finding = nullptr;
    const Link *link = nullptr;
    /// Set in the review of somebody else's branch.
    const Proposal *proposal = nullptr;
    /// Indexes into Items::words and Items::paths, which are in the queue's order.
    int word = 0;
    int path = 0;
    /// The rank of its kind of warning, where zero is the most common kind.
    std::uint8_t warningRank = noWarning;
    /// A hash that is the same for twins: items that make the same change in identical lines, with the same kind of
    /// warning.
    std::uint64_t twinKey = 0;
    Context context = Context::Comment;
    Confidence confidence = Confidence::Possible;
    Mistake mistake = Mistake::Misspelling;
    /// A warned item is left out when many items are accepted at once.
    bool isWarned = false;
    bool isSafe = false;
    /// Whether it has left the review because its word was allowed or its file was excluded.
    bool isHidden = false;
    /// The id of its stored decision. Unlike the item's index, it stays the same from one scan to the next.
    std::int64_t recordId = 0;
    /// The edit of a line without a finding owns this placeholder, which has no typo. `finding` points to it.
    std::shared_ptr<const Finding> ownFinding;

    bool isLineEdit() const { return ownFinding != nullptr; }
    bool isName() const { return link && link->isName(); }
    bool linksTexts() const { return link && !link->isName(); }
    /// Whether it is a proposal that Stet cannot make. Such an item is shown without a line.
    bool lacksPlace() const { return proposal && !proposal->hasPlace(); }
    /// Whether it is a proposal that replaces whole lines, as opposed to words in a line.
    bool isOfWholeLines() const { return proposal && !proposal->lines.empty(); }
    bool canBeRetyped() const { return !isLineEdit() && !lacksPlace() && !isOfWholeLines(); }
    Link renamedTo(std::string newName) const;

    const std::string &original() const { return link ? link->oldName : finding->typo; }
    const Warning &warning() const { return link ? link->warning : finding->warning; }
    /// The reason why it is blocked, if there is one, or else its warning.
    const Warning &gravestWarning() const;
    std::size_t placeCount() const { return link ? link->uses.size() + link->movedPaths.size() : 1; }
    std::string replacementUnder(const Decision &decision) const;
    DecisionRecord recordOf(const Decision &decision) const;
};

/// The items of a scan with their decisions, and the indexes that the review needs. It is built off the GUI thread.
struct Items {
    Items() = default;
    /// If `firstWord` is given, it is ranked before all other words.
    Items(ScanResult result, const std::vector<DecisionRecord> &records, const std::string &firstWord = {});
    Items(std::shared_ptr<const Proposals> proposed, const std::vector<DecisionRecord> &records);

    /// The decision for each finding of the scan, in the same order.
    std::vector<Decision> decisionsOfFindings() const;
    /// Gives each item the decision of the stored record that matches it.
    void applyRecords(const std::vector<DecisionRecord> &records);
    /// The index of the item with this record id, or -1.
    int find(std::int64_t recordId) const;
    /// The indexes of the items with these record ids, in ascending order. Unknown ids are skipped.
    std::vector<int> findAll(std::span<const std::int64_t> recordIds) const;
    /// Adds an undecided item for each record of a line edit that has none yet. This renumbers the other items.
    void addLineEdits(const std::vector<DecisionRecord> &records);

    std::shared_ptr<const ScanResult> scan = std::make_shared<ScanResult>();
    /// Set in the review of somebody else's branch. `scan` then points into it.
    std::shared_ptr<const Proposals> proposals;
    /// The items sorted by path and line, and the decision for each.
    std::vector<Item> all;
    std::vector<Decision> decisions;
    /// The misspelled words in lower case, the surest and most frequent first. A slip in a sentence appears once for
    /// each correction. The last entry is empty and stands for the edited lines.
    std::vector<std::string> words{""};
    std::vector<std::string_view> paths;
    PlaceIndex itemPlaces;
    /// The indexes of the items that are links, and of those links that move files.
    std::vector<int> links;
    std::vector<int> moves;

private:
    void attachProposal(Item &item, Decision &decision, const std::vector<DecisionRecord> &records) const;
    void rankWords(const std::string &firstWord = {});
    void rankWarnings();
    void buildIndexes();
};

/// Whether the reviewer has taken this mention out of a rename, so that it keeps the old name.
inline bool isMentionKept(const Decision &decision, const Place &mention)
{
    return !decision.keptMentions.empty() && std::ranges::contains(decision.keptMentions, mentionKey(mention));
}

} // namespace stet
