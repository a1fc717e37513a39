#pragma once

#include "engine/decisions/decision.h"
#include "engine/incoming/proposals.h"
#include "models/review/placeindex.h"

namespace stet {

/// One decision of the review: a place, all ends of a link, or the edit of a line that has no finding.
struct Item {
    static constexpr std::uint8_t noWarning = 255;

    /// For a link, its surest finding.
    const Finding *finding = nullptr;
    const Link *link = nullptr;
    /// Set in the review of somebody else's branch.
    const Proposal *proposal = nullptr;
    /// Indexes into Items::words and Items::paths, which are in the queue's order.
    int word = 0;
    int path = 0;
    /// Ranks the kinds of warning, the commonest first.
    std::uint8_t warningRank = noWarning;
    /// The same for items that make the same change in identical lines, with the same kind of warning.
    std::uint64_t twinKey = 0;
    Context context = Context::Comment;
    Confidence confidence = Confidence::Possible;
    Mistake mistake = Mistake::Misspelling;
    /// Left out of bulk accepts.
    bool isWarned = false;
    bool isSafe = false;
    /// Taken out of the review, as a word after all or as an excluded file.
    bool isHidden = false;
    std::int64_t recordId = 0;
    /// A line edit's stand-in for a finding, with no typo.
    std::shared_ptr<const Finding> ownFinding;

    bool isLineEdit() const { return ownFinding != nullptr; }
    bool isName() const { return link && link->isName(); }
    bool linksTexts() const { return link && !link->isName(); }
    /// It is shown without a line, and Stet cannot make it.
    bool lacksPlace() const { return proposal && !proposal->hasPlace(); }
    bool isOfWholeLines() const { return proposal && !proposal->lines.empty(); }
    bool canBeRetyped() const { return !isLineEdit() && !lacksPlace() && !isOfWholeLines(); }
    Link renamedTo(std::string newName) const;

    const std::string &original() const { return link ? link->oldName : finding->typo; }
    const Warning &warning() const { return link ? link->warning : finding->warning; }
    /// Its block if it has one, or else its warning.
    const Warning &gravestWarning() const;
    std::size_t placeCount() const { return link ? link->uses.size() + link->movedPaths.size() : 1; }
    std::string replacementUnder(const Decision &decision) const;
    DecisionRecord recordOf(const Decision &decision) const;
};

/// A scan arranged for review. Made off the GUI thread.
struct Items {
    Items() = default;
    /// The first word, if it is given, stands before all others.
    Items(ScanResult result, const std::vector<DecisionRecord> &records, const std::string &firstWord = {});
    Items(std::shared_ptr<const Proposals> proposed, const std::vector<DecisionRecord> &records);

    /// For each finding of the scan.
    std::vector<Decision> decisionsOfFindings() const;
    /// Takes over the records that speak of its items.
    void applyRecords(const std::vector<DecisionRecord> &records);
    /// Below zero if there is none.
    int find(std::int64_t recordId) const;
    /// Those that are there, in their order.
    std::vector<int> findAll(std::span<const std::int64_t> recordIds) const;
    /// An undecided item for each record of a line edit that has none yet, which renumbers the others.
    void addLineEdits(const std::vector<DecisionRecord> &records);

    std::shared_ptr<const ScanResult> scan = std::make_shared<ScanResult>();
    /// In the review of somebody else's branch, what the scan is a part of.
    std::shared_ptr<const Proposals> proposals;
    /// In the order of paths and lines.
    std::vector<Item> all;
    std::vector<Decision> decisions;
    /// In lower case, the surest and most frequent first. A slip in a sentence is here once for each correction,
    /// and the last, which is empty, stands for the edited lines.
    std::vector<std::string> words{""};
    std::vector<std::string_view> paths;
    PlaceIndex spots;
    /// The items that are links, and those of them that move files.
    std::vector<int> links;
    std::vector<int> moves;

private:
    void takeProposal(Item &item, Decision &decision, const std::vector<DecisionRecord> &records) const;
    void rankWords(const std::string &firstWord = {});
    void rankWarnings();
    void index();
};

} // namespace stet
