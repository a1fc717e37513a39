#pragma once

#include "engine/commit/batch.h"

#include <QCoreApplication>
#include <unordered_set>

namespace stet {

/// Tracks which of the accepted items the user has ticked in the commit dialog. The others stay accepted for a later
/// commit.
class BatchSelection {
    Q_DECLARE_TR_FUNCTIONS(BatchSelection)

public:
    /// A node of the dialog's tree: the record ids of items that are ticked together. A link is listed under its first
    /// file.
    struct Group {
        QString label;
        std::vector<std::int64_t> items;
        std::vector<Group> children;
    };

    /// Replaces the accepted items. Those that the user has unticked stay unticked.
    void setAccepted(Batch accepted) { m_accepted = std::move(accepted); }
    void setIncluded(std::span<const std::int64_t> items, bool isIncluded);

    /// Returns three trees of the same items: by folder, by kind and by word.
    std::vector<Group> groups() const;
    int includedOf(const Group &group) const;
    Batch chosen() const;

private:
    Batch m_accepted;
    std::set<std::int64_t> m_leftOut;
};

/// The record ids of the batch's fixes and links.
std::unordered_set<std::int64_t> recordIdsInBatch(const Batch &batch);

} // namespace stet
