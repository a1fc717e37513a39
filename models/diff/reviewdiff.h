#pragma once

#include "models/diff/diffrows.h"
#include "models/diff/diffsource.h"
#include "models/review/foldedplaces.h"
#include "models/review/review.h"

namespace stet {

/// The work tree's files as they will be committed, with the selected items tried on.
class ReviewDiff : public DiffSource {
public:
    /// The rows that a list has on each side of the selection.
    static constexpr std::size_t listRowsAround = 200;

    explicit ReviewDiff(const Review &review);

    void select(std::vector<int> items);
    ItemList selected() const { return m_selected; }
    /// Otherwise they are marked only on lines that change.
    void setShowsPossible(bool shows) { m_showsPossible = shows; }
    /// Marks the line that a warning rests on, until the next selection, and gives its section.
    DiffSection pointAt(const Place &evidence);

    /// These three fold identical lines, which holds until the next of them is called.
    /// Every place of the items, with those that still need a look first.
    DiffContent stackOf(ItemList items);
    /// One file from its first line to its last, folded between the items, which are places in it.
    DiffContent fileOf(ItemList items, bool foldsTwins);
    /// One row for each place of the items, in their order, as far as it is near the selection. Lines fold within each
    /// group.
    DiffContent listOf(ItemList items, const std::function<int(int item)> &groupOf);
    /// Whether some lines that are shown as one have been decided differently since.
    bool hasSplitFold() const;
    /// The mark's own place, and the same on each line that its row stands for.
    std::vector<FoldedPlace::Twin> placesOf(const DiffMark &mark) const;
    const Spot &spotOf(const DiffMark &mark) const { return m_review.items().spots[mark.id]; }
    /// Not a header of the system, a commit message, or a file that only a reviewed branch has.
    bool isInWorkTree(const std::string &path) const;

    ShownFileReader reader() const override;
    std::optional<DiffLine> lineAt(const std::string &path, int line, const ShownFile *file) const override;
    std::string pathAfter(const std::string &path) const override;

private:
    using Position = std::tuple<std::string_view, int, std::uint32_t>;

    void keepFolds(std::vector<FoldedPlace> &places, bool isList);
    /// That of the place, or else of another on its line. Null if the line stands only for itself.
    const FoldedPlace *foldAt(const Place &place) const;
    QString noteOfTwins(const FoldedPlace &fold) const;
    QString tagOf(const Spot &spot) const;
    /// The whole text of a new or a deleted file, and of any other only its name.
    DiffSection sectionWithoutPlace(const Item &item) const;
    const IncomingFile *incomingFileAt(const std::string &path) const;
    void showAsProposed(const IncomingFile &file, DiffLine &line) const;
    QString warningBelow(const DiffMark &mark) const;

    const Review &m_review;
    /// Sorted.
    std::vector<int> m_selected;
    bool m_showsPossible = false;
    Place m_evidence;
    std::map<Position, FoldedPlace> m_folds;
    /// There, each place has a row and a count of its own.
    bool m_isList = false;
    /// The scan whose files have been read.
    std::weak_ptr<const ScanResult> m_scan;
};

} // namespace stet
