#pragma once

#include "engine/commit/checkout.h"

namespace stet {

/// The user's version of a file conflicts with a change that has to reach it.
class NotCarried : public std::exception {};

/// Works out what one file's uncommitted versions become when HEAD changes under them. Stet's own fixes are moved word
/// by word, and all else is merged by git.
class Follower {
    Q_DECLARE_TR_FUNCTIONS(Follower)

public:
    /// `file` has both paths and both of HEAD's entries, and the index entry as it is. `undone` is the same file in
    /// the batch that is undone, if that went between the same two entries.
    Follower(const Repository &repository, const CheckoutChange &change, Journal::File file, std::string pathInHead,
             const Journal::File *undone);

    struct WorkAttributes {
        std::string encoding;
        bool isFiltered = false;
    };

    /// Each takes the version as it is now. They throw NotCarried or Error.
    ObjectId workAfter(const ObjectId &now, const WorkAttributes &attributes);
    ObjectId indexAfter(const ObjectId &now);

    /// A formatter's or a hook's changes conflict with the user's, so the user's version stays without them.
    bool missesLayout() const { return m_missesLayout; }

private:
    /// A version with all that is Stet's own, and the blob from which git has to merge the rest.
    struct Fixed {
        std::string text;
        ObjectId base;
    };

    std::optional<ObjectId> restored(const ObjectId &was, const ObjectId &became, const ObjectId &now) const;
    std::optional<ObjectId> restoredThroughFilter(const ObjectId &stored) const;
    Fixed withOwnFixes(std::string text, Version PlacedFile::*which) const;
    std::optional<ObjectId> merged(const ObjectId &base, const ObjectId &uncommitted);
    bool isList() const { return m_change.wholeFiles.contains(m_file.before.path); }

    const Repository &m_repository;
    const CheckoutChange &m_change;
    Journal::File m_file;
    /// Another path if the user has moved the file.
    std::string m_pathInHead;
    const Journal::File *m_undone;
    bool m_missesLayout = false;
};

} // namespace stet
