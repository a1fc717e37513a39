#pragma once

#include "engine/decisions/decision.h"

namespace stet {

/// One decision of the review: a place, or a whole rename.
struct Item {
    /// For a rename, its surest finding.
    const Finding *finding = nullptr;
    const Rename *rename = nullptr;
    /// Indexes into Items::words and Items::paths, which are in the queue's order.
    int word = 0;
    int path = 0;
    Context context = Context::Comment;
    Confidence confidence = Confidence::Possible;
    /// Left out of bulk accepts.
    bool isWarned = false;
    bool isSafe = false;
    /// Taken out of the review, as a word after all or as an excluded file.
    bool isHidden = false;
    std::int64_t recordId = 0;

    const std::string &original() const { return rename ? rename->oldName : finding->typo; }
    const QString &warning() const { return rename ? rename->warning : finding->warning; }
    std::size_t placeCount() const { return rename ? rename->uses.size() + rename->movedPaths.size() : 1; }
    std::string replacementUnder(const Decision &decision) const;
    DecisionRecord recordOf(const Decision &decision) const;
};

/// A scan arranged for review. Made off the GUI thread.
struct Items {
    Items() = default;
    Items(ScanResult result, const std::vector<DecisionRecord> &records);

    /// Takes over the records that speak of its items.
    void applyRecords(const std::vector<DecisionRecord> &records);

    std::shared_ptr<const ScanResult> scan = std::make_shared<ScanResult>();
    /// In the order of paths and lines.
    std::vector<Item> all;
    std::vector<Decision> decisions;
    /// In lower case, the surest and most frequent first.
    std::vector<std::string> words;
    std::vector<std::string_view> paths;
};

} // namespace stet
