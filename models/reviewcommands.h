#pragma once

#include "review.h"

namespace stet {

/// Changes the decisions of any number of items.
class DecideCommand : public QUndoCommand {
public:
    DecideCommand(Review &review, const QString &text, std::vector<Review::Change> changes);

    void redo() override { apply(m_after); }
    void undo() override { apply(m_before); }

private:
    using Decisions = std::shared_ptr<std::vector<Decision>>;

    void apply(const Decisions &decisions);

    Review &m_review;
    int m_generation;
    /// Below zero for an item that a later scan has not found.
    std::vector<int> m_indexes;
    std::vector<std::int64_t> m_recordIds;
    Decisions m_before = std::make_shared<std::vector<Decision>>();
    Decisions m_after = std::make_shared<std::vector<Decision>>();
};

/// Adds to configuration files, and hides the items that a scan would then not report.
class HideCommand : public QUndoCommand {
public:
    HideCommand(Review &review, const QString &text, std::vector<FileAddition> additions,
                std::function<bool(const Item &)> covers);

    void redo() override { apply(true); }
    void undo() override { apply(false); }

private:
    void apply(bool hides);

    Review &m_review;
    int m_generation;
    std::vector<FileAddition> m_additions;
    std::function<bool(const Item &)> m_covers;
};

} // namespace stet
