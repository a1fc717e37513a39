#pragma once

#include "engine/commit/batch.h"

#include <QCoreApplication>

namespace stet {

/// Which of the accepted items go into this commit. The others stay accepted.
class BatchSelection {
    Q_DECLARE_TR_FUNCTIONS(BatchSelection)

public:
    /// Items that are ticked together, by their record ids. A link goes by its first file.
    struct Group {
        QString label;
        std::vector<std::int64_t> items;
        std::vector<Group> children;
    };

    /// What was left out stays so.
    void setAccepted(Batch accepted) { m_accepted = std::move(accepted); }
    void setIncluded(std::span<const std::int64_t> items, bool isIncluded);

    /// By folder, by kind and by word.
    std::vector<Group> groups() const;
    int includedOf(const Group &group) const;
    Batch chosen() const;

private:
    Batch m_accepted;
    std::set<std::int64_t> m_leftOut;
};

} // namespace stet
