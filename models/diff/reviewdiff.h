#pragma once

#include "models/diff/diffrows.h"
#include "models/diff/diffsource.h"
#include "models/review/foldedplaces.h"
#include "models/review/review.h"

namespace stet {

/// The diff of the review. Its left side is the work tree. Its right side has the accepted items applied, and also
/// previews the selected items that are still undecided.
/// Places that make the same change in identical lines are twins, and share one row; see `FoldedPlace`.
class ReviewDiff : public DiffSource {
public:
    /// The number of rows that a list has above and below the selection.
    static constexpr std::size_t listRowsAround = 200;

    explicit ReviewDiff(const Review &review);

    void select(std::vector<int> items);
    ItemList selected() const { return m_selected; }
    /// If this is off, undecided findings of the Possible tier are marked only on lines that change anyway.
    void setShowsPossible(bool shows) { m_showsPossible = shows; }
    /// Highlights the line that is the evidence for a warning until the selection changes, and returns a section for
    /// it.
    DiffSection highlightEvidence(const Place &evidence);

    /// The next three functions choose the lines to show. Each also records which twins share a row, replacing what the
    /// previous call recorded.
    /// This one shows every place of the items, with the undecided ones first.
    DiffContent contentOfItems(ItemList items);
    /// Shows a whole file, with the lines between the items folded. All items have to lie in that file.
    DiffContent contentOfFile(ItemList items, bool foldsTwins);
    /// Shows a list with one row for each place of the items, in their order, but only near the selection. Twins share
    /// a row if `groupOf` gives their items the same number.
    DiffContent contentOfList(ItemList items, const std::function<int(int item)> &groupOf);
    /// Whether twins that share a row have since been decided differently, so that the content has to be chosen again.
    bool hasTwinsDecidedApart() const;
    /// The mark's own place, followed by the same place on each identical line that its row stands for.
    std::vector<FoldedPlace::Twin> placesOf(const DiffMark &mark) const;
    const ItemPlace &itemPlaceOf(const DiffMark &mark) const { return m_review.items().itemPlaces[mark.id]; }
    /// False for a system header, a commit message, or a file that only the reviewed branch has.
    bool isInWorkTree(const std::string &path) const;

    ShownFileReader reader() const override;
    std::optional<DiffLine> lineAt(const std::string &path, int line, const ShownFile *file) const override;
    std::string pathAfter(const std::string &path) const override;

private:
    using Position = std::tuple<std::string_view, int, std::uint32_t>;

    void rememberTwins(std::vector<FoldedPlace> &places, bool isList);
    /// The twins of the place, or else those of another place on its line. Null if the line has no twins.
    const FoldedPlace *foldAt(const Place &place) const;
    QString noteOfTwins(const FoldedPlace &fold) const;
    QString tagOf(const ItemPlace &itemPlace) const;
    /// The section for a proposal that has no place. It shows the text of a new or deleted file, and only the name of
    /// any other.
    DiffSection sectionWithoutPlace(const Item &item) const;
    const IncomingFile *incomingFileAt(const std::string &path) const;
    /// Adjusts a line of the reviewed branch: an added or removed line has only one side, and homoglyphs may be
    /// escaped.
    void showAsProposed(const IncomingFile &file, DiffLine &line) const;
    /// The warning to show below the mark's line. Empty if the bar above the diff or another line shows it.
    QString warningBelow(const DiffMark &mark) const;

    const Review &m_review;
    /// The indexes of the selected items, in ascending order.
    std::vector<int> m_selected;
    bool m_showsPossible = false;
    Place m_evidence;
    /// The shown places that have twins.
    std::map<Position, FoldedPlace> m_folds;
    /// Whether the last content was a list, in which each place has its own row and its own count of twins.
    bool m_isList = false;
    /// The scan that was current when the view last read its files.
    std::weak_ptr<const ScanResult> m_scan;
};

} // namespace stet
