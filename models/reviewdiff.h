#pragma once

#include "diffrows.h"
#include "diffsource.h"
#include "review.h"

namespace stet {

/// The work tree's files as they will be committed, with the selected items tried on.
class ReviewDiff : public DiffSource {
public:
    explicit ReviewDiff(const Review &review);

    void select(std::vector<int> items);
    ItemList selected() const { return m_selected; }
    /// Otherwise they are marked only on lines that change.
    void setShowsPossible(bool shows) { m_showsPossible = shows; }
    /// Marks the line that a warning rests on, until the next selection, and gives its section.
    DiffSection pointAt(const Place &evidence);

    /// Every place of the items, with those that still need a look first.
    DiffContent stackOf(ItemList items) const;
    /// One file from its first line to its last, folded between the items, which are places in it.
    DiffContent fileOf(ItemList items) const;
    const Spot &spotOf(const DiffMark &mark) const { return m_review.items().spots[mark.id]; }
    /// Not a header of the system, or a file that only a reviewed branch has.
    bool isInWorkTree(const std::string &path) const;

    ShownFileReader reader() const override;
    std::optional<DiffLine> lineAt(const std::string &path, int line, const ShownFile *file) const override;
    std::string pathAfter(const std::string &path) const override;

private:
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
    /// The scan whose files have been read.
    std::weak_ptr<const ScanResult> m_scan;
};

} // namespace stet
