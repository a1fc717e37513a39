#pragma once

#include "engine/config/writer.h"
#include "models/review/review.h"

namespace stet {

/// The undo command that changes the decisions of any number of items. It survives new scans, because it finds its
/// items again by their record ids.
class DecideCommand : public QUndoCommand {
public:
    DecideCommand(Review &review, const QString &text, std::vector<Review::Change> changes);

    void redo() override { apply(m_after); }
    void undo() override { apply(m_before); }

private:
    void apply(const Review::Decisions &decisions);

    Review &m_review;
    int m_generation;
    /// The items' indexes as of `m_generation`, with -1 for an item that a later scan has not found.
    std::vector<int> m_indexes;
    std::vector<std::int64_t> m_recordIds;
    /// The line edits among the items. A scan drops one that was undone, so a redo has to add it again.
    std::vector<DecisionRecord> m_lineEdits;
    Review::Decisions m_before;
    Review::Decisions m_after;
};

/// The undo command that allows a word or excludes a path. It hides the affected items at once, and adds to the
/// configuration files on the review's writer thread. If writing fails, the items are restored.
class HideCommand : public QUndoCommand {
public:
    using Preparer = std::function<std::vector<FileAddition>(const std::string &root)>;

    HideCommand(Review &review, const QString &text, Preparer prepare, std::function<bool(const Item &)> covers,
                bool needsScan);

    void redo() override { apply(true); }
    void undo() override { apply(false); }

private:
    /// The additions to the files. Only the writer thread uses them.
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
