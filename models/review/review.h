#pragma once

#include "engine/commit/batch.h"
#include "engine/config/privatewords.h"
#include "models/review/decisionchecks.h"
#include "models/review/status.h"

#include <QUndoStack>

#include <span>

namespace stet {

/// The lists that a word which the user allows is written to.
struct WordLists {
    WordHome home = WordHome::Project;
    /// Beside the project's list, also that of its own checker.
    bool includesCheckers = false;
};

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

    explicit Review(std::string root, QObject *parent = nullptr);

    const std::string &root() const { return m_root; }
    const Items &items() const { return m_items; }
    const Item &item(int index) const { return m_items.all[std::size_t(index)]; }
    const Decision &decision(int index) const { return m_items.decisions[std::size_t(index)]; }
    Decision::State state(int index) const { return Decision::State(m_briefs[std::size_t(index)] & StateBits); }
    Status statusOf(int index) const;
    /// Neither hidden, nor a line edit that was taken back.
    bool isInReview(int index) const;
    std::string replacement(int index) const { return item(index).replacementUnder(decision(index)); }
    Counts countsOf(ItemList list) const;
    /// Of fixes, as a batch counts them: all that is accepted on an edited line is one.
    int acceptedCount() const;
    /// Rises whenever some item gets another replacement.
    int choiceCount() const { return m_choiceCount; }
    QUndoStack &undoStack() { return m_undoStack; }

    /// The undo stack goes on working for the items that are still there.
    void reset(Items items);

    /// Why the item cannot be accepted as it stands; empty if it can, as far as is known yet.
    QString blockOf(int index) const;
    /// What speaks against the item as it stands: its block, or else its warning or that of its edit.
    Warning warningOf(int index) const;

    /// Whether the item has a warning that has to be shown before it is committed: one that an old acceptance may not
    /// have seen, or one that the check of an edit has found in another place, after the edit was accepted.
    bool hasLateWarning(int index) const;
    bool isCheckingEdits() const { return m_checks.isCheckingEdits(); }

    struct Accepted {
        int count = 0;
        int warnedLeft = 0;
        /// Of the first that could not be accepted.
        QString block;
    };

    /// Places that were taken out stay out, unless the list holds nothing else.
    Accepted accept(ItemList list, bool includesWarned);
    /// Its block is the one that the reviewer may overrule.
    bool isProbableBug(int index) const;
    /// The only way to accept one.
    void acceptProbableBug(int index);
    int reject(ItemList list);
    void reopen(ItemList list);
    /// The text is a word, fitted to each item's letter case; or for one rename alone, the whole name.
    void choose(ItemList list, const std::string &text, bool isWholeName);
    /// Any line, given by its start, and how it is to read.
    struct EditedLine {
        Place line;
        std::string text;
    };
    /// One step. The sorted items were tried on in the text that the reviewer began with.
    void editLines(std::span<const EditedLine> lines, ItemList triedOn);
    void toggleMention(int index, const Place &place);

    /// These write to configuration files on another thread.
    void allowWord(const std::string &word, WordLists into);
    void exclude(const std::string &path);
    /// Calls back once those two have written all that was asked for so far.
    void whenWritten(std::function<void()> then);

    Batch acceptedBatch() const;

Q_SIGNALS:
    void aboutToReset();
    /// The items, or which of them are hidden, have changed.
    void wasReset();
    /// With the items, of which those that a later scan has not found are below zero.
    void decisionsChanged(stet::ItemList changed);
    /// A typed name or an edited line has been judged. An accepted name that is blocked is undecided again.
    void wasChecked(int item, bool wasReopened);
    /// No edited line waits for its check any more.
    void editsChecked();
    void needsSaving(const stet::Review::RecordMaker &makeRecords);
    void needsScan();
    void failed(const QString &message);

private:
    friend class DecideCommand;
    friend class HideCommand;

    using Decisions = std::shared_ptr<std::vector<Decision>>;

    /// What each key counts over all items, in one byte for each so that it stays in the cache.
    enum Brief : std::uint8_t { StateBits = 3, IsWarned = 4, IsSafe = 8, EditsLine = 16, BriefCount = 32 };

    void push(const QString &text, std::vector<Change> changes);
    int setState(ItemList list, Decision::State state, const QString &text);
    void apply(ItemList list, const Decisions &decisions);
    void hide(const std::function<bool(const Item &)> &covers, bool hides);
    /// Those that are not there yet.
    void addLineEdits(std::vector<DecisionRecord> records);
    /// Between aboutToReset and wasReset.
    void recount();
    /// What the check of a typed replacement found, or else the block of a rename.
    Warning objectionTo(int index) const;
    void checkIfNeeded(int index);
    void takeCheck(std::int64_t recordId);

    std::string m_root;
    Items m_items;
    std::vector<std::uint8_t> m_briefs;
    int m_acceptedCount = 0;
    int m_choiceCount = 0;
    /// Rises whenever the items are renumbered.
    int m_generation = 0;
    QUndoStack m_undoStack;
    DecisionChecks m_checks;
    Worker m_writer;
};

} // namespace stet
