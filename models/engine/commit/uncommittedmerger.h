#pragma once

#include "engine/commit/checkout.h"

namespace stet {

/// Thrown when the user's uncommitted version of a file conflicts with a change that has to reach it.
class UncommittedConflict : public std::exception {};

/// Works out what one file's staged and unstaged versions become when HEAD changes. Stet's own fixes are made in them
/// word by word, and the rest of the change goes through git's three-way merge. It stores the results, but changes
/// neither the index nor the work tree. journalCheckout makes one for each file.
class UncommittedMerger {
    Q_DECLARE_TR_FUNCTIONS(UncommittedMerger)

public:
    /// `file` gives the path and HEAD's entry before and after the change, and the present index entry. `undone` is the
    /// same file in the journal of the batch that is being undone, if this change exactly reverses that one; otherwise
    /// it is null.
    UncommittedMerger(const Repository &repository, const CheckoutChange &change, Journal::File file,
                      std::string pathInHead, const Journal::File *undone);

    /// The file's `working-tree-encoding` and `filter` attributes.
    struct WorkAttributes {
        std::string encoding;
        bool isFiltered = false;
    };

    /// Each takes the id of the present version, and returns that of the new one. They throw UncommittedConflict or
    /// Error.
    ObjectId workAfter(const ObjectId &now, const WorkAttributes &attributes);
    ObjectId indexAfter(const ObjectId &now);

    /// Whether a formatter's or a hook's changes conflicted with the user's, so that the user's version got the fixes
    /// alone.
    bool missesFormatting() const { return m_missesFormatting; }

private:
    /// An uncommitted version with Stet's own fixes made in it. `base` is HEAD's version with the same fixes, and so
    /// the merge base for the rest of the change.
    struct FixedVersion {
        std::string text;
        ObjectId base;
    };

    std::optional<ObjectId> restored(const ObjectId &was, const ObjectId &became, const ObjectId &now) const;
    std::optional<ObjectId> restoredThroughFilter(const ObjectId &stored) const;
    FixedVersion withOwnFixes(std::string text, Version PlacedFile::*which) const;
    std::optional<ObjectId> merged(const ObjectId &base, const ObjectId &uncommitted);
    bool isWordList() const { return m_change.wholeFiles.contains(m_file.before.path); }

    const Repository &m_repository;
    const CheckoutChange &m_change;
    Journal::File m_file;
    /// This differs from the path in `m_file` if the user has moved the file.
    std::string m_pathInHead;
    const Journal::File *m_undone;
    bool m_missesFormatting = false;
};

} // namespace stet
