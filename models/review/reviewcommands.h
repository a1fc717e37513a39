#pragma once

#include "engine/config/writer.h"
#include "models/review/review.h"

namespace stet {

/// Changes the decisions of any number of items.
class DecideCommand : public QUndoCommand {
public:
    DecideCommand(Review &review, const QString &text, std::vector<Review::Change> changes);

    void redo() override { apply(m_after); }
    void undo() override { apply(m_before); }

private:
    void apply(const Review::Decisions &decisions);

    Review &m_review;
    int m_generation;
    /// Below zero for an item that a later scan has not found.
    std::vector<int> m_indexes;
    std::vector<std::int64_t> m_recordIds;
    /// A scan does not bring back a line edit that was undone.
    std::vector<DecisionRecord> m_lineEdits;
    Review::Decisions m_before;
    Review::Decisions m_after;
};

/// Hides the items that a scan would not report after an addition to configuration files. The files are
/// written on the review's thread for that, and if it fails, the items are as they were.
class HideCommand : public QUndoCommand {
public:
    using Preparer = std::function<std::vector<FileAddition>(const std::string &root)>;

    HideCommand(Review &review, const QString &text, Preparer prepare, std::function<bool(const Item &)> covers,
                bool needsScan);

    void redo() override { apply(true); }
    void undo() override { apply(false); }

private:
    /// The writing thread's own.
    struct Files {
        Preparer prepare;
        std::vector<FileAddition> additions;
        bool areWritten = false;

        void write(const std::string &root, bool adds);
    };

    void apply(bool hides);

    Review &m_review;
    int m_generation;
    std::shared_ptr<Files> m_files;
    std::function<bool(const Item &)> m_covers;
    bool m_needsScan;
};

} // namespace stet
