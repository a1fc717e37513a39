#pragma once

#include "engine/commit/batch.h"
#include "engine/config/writer.h"
#include "items.h"

#include <QUndoStack>

#include <span>

namespace stet {

using ItemList = std::span<const int>;

/// The items and what has been decided of them. Every change is one step of the undo stack.
class Review : public QObject {
    Q_OBJECT

public:
    struct Change {
        int item;
        Decision decision;
    };

    /// Makes the records of a change. Safe to call on any thread, at any later time.
    using RecordMaker = std::function<std::vector<DecisionRecord>()>;

    struct Counts {
        int undecided = 0;
        int accepted = 0;
        int rejected = 0;
        int committed = 0;
        /// Among the undecided.
        int warned = 0;
        int safe = 0;

        int total() const { return undecided + accepted + rejected + committed; }
    };

    explicit Review(std::string root, QObject *parent = nullptr) : QObject(parent), m_root(std::move(root)) {}

    const std::string &root() const { return m_root; }
    const Items &items() const { return m_items; }
    const Item &item(int index) const { return m_items.all[std::size_t(index)]; }
    const Decision &decision(int index) const { return m_items.decisions[std::size_t(index)]; }
    Decision::State state(int index) const { return m_briefs[std::size_t(index)].state; }
    std::string replacement(int index) const { return item(index).replacementUnder(decision(index)); }
    Counts countsOf(ItemList list) const;
    int acceptedCount() const;
    QUndoStack &undoStack() { return m_undoStack; }

    /// The undo stack goes on working for the items that are still there.
    void reset(Items items);

    /// Why the item cannot be accepted as it stands; empty if it can.
    QString blockOf(int index) const;

    struct Accepted {
        int count = 0;
        int warnedLeft = 0;
        /// Of the first that could not be accepted.
        QString block;
    };

    /// Places that were taken out stay out, unless the list holds nothing else.
    Accepted accept(ItemList list, bool includesWarned);
    int reject(ItemList list);
    void reopen(ItemList list);
    /// The text is a word, fitted to each item's letter case; or for one rename alone, the whole name.
    void choose(ItemList list, const std::string &text, bool isWholeName);
    void editLine(int index, const std::string &newLine);
    /// The item's line with its fix, and with the other accepted fixes in it.
    std::string lineAsFixed(int index) const;
    void toggleMention(int index, const Place &place);

    /// These write to configuration files, and throw Error.
    void allowWord(const std::string &word, bool alsoInProjectList);
    void exclude(const std::string &path);

    Batch acceptedBatch() const;

Q_SIGNALS:
    void aboutToReset();
    /// The items, or which of them are hidden, have changed.
    void wasReset();
    /// With the first of the items, or below zero if a later scan has not found it.
    void decisionsChanged(int firstItem);
    void needsSaving(const stet::Review::RecordMaker &makeRecords);
    /// Only a new scan can bring back what an undone step had hidden.
    void needsScan();
    void failed(const QString &message);

private:
    friend class DecideCommand;
    friend class HideCommand;

    /// What each key counts over all items, packed so that it stays in the cache.
    struct Brief {
        Decision::State state;
        bool isWarned;
        bool isSafe;
        bool isRename;
    };

    void push(const QString &text, std::vector<Change> changes);
    int setState(ItemList list, Decision::State state, const QString &text);

    std::string m_root;
    Items m_items;
    std::vector<Brief> m_briefs;
    /// Rises with each reset, which renumbers the items.
    int m_generation = 0;
    QUndoStack m_undoStack;
};

} // namespace stet
