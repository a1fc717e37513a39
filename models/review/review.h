#pragma once

#include "engine/commit/batch.h"
#include "engine/config/privatewords.h"
#include "models/review/decisionchecks.h"
#include "models/review/status.h"

#include <QUndoStack>

#include <span>

namespace stet {

/// Says which word lists receive a word that the user allows.
struct WordLists {
    WordHome home = WordHome::Project;
    /// Whether the word also goes into the list of the spell checker that the project already uses.
    bool includesCheckers = false;
};

/// Indexes into `Items::all`. They are valid until the review is reset.
using ItemList = std::span<const int>;

/// The state of a review: its items, and the decision on each. Every change that the user makes is one step of the undo
/// stack. The queue, the diff and the commit dialog are views of it, and `Session` saves its decisions.
class Review : public QObject {
    Q_OBJECT

public:
    struct Change {
        int item;
        Decision decision;
    };

    /// Makes the records to store for a change. It is safe to call on any thread, at any later time.
    using RecordMaker = std::function<std::vector<DecisionRecord>()>;

    struct Counts {
        int undecided = 0;
        int accepted = 0;
        int rejected = 0;
        int committed = 0;
        /// These two count only undecided items.
        int warned = 0;
        int safe = 0;

        int total() const { return undecided + accepted + rejected + committed; }
    };

    explicit Review(std::string root, QObject *parent = nullptr);

    const std::string &root() const { return m_root; }
    const Items &items() const { return m_items; }
    const Item &item(int index) const { return m_items.all[std::size_t(index)]; }
    const Decision &decision(int index) const { return m_items.decisions[std::size_t(index)]; }
    Decision::State state(int index) const { return Decision::State(m_packedStates[std::size_t(index)] & StateBits); }
    Status statusOf(int index) const;
    /// False for a hidden item, and for the edit of a line without a finding once it has been taken back.
    bool isInReview(int index) const;
    std::string replacement(int index) const { return item(index).replacementUnder(decision(index)); }
    Counts countsOf(ItemList list) const;
    /// The number of accepted fixes as a batch counts them: everything that is accepted on an edited line is one fix.
    int acceptedCount() const;
    /// Increases whenever an item gets another replacement, so that views can tell when cached texts are stale.
    int replacementRevision() const { return m_replacementRevision; }
    QUndoStack &undoStack() { return m_undoStack; }

    /// Replaces the items with those of a new scan. The undo stack keeps working for the items that are still there.
    void reset(Items items);

    /// Why the item cannot be accepted as it stands; empty if it can, as far as is known yet.
    QString blockOf(int index) const;
    /// The warning to show for the item: the reason why it is blocked, the warning for its edit, or else its own.
    Warning warningOf(int index) const;

    /// Whether the item has a warning that the user may not have seen when accepting it. Either the acceptance was
    /// stored in an old format, or the check of an edit has since found another place that it affects.
    bool hasLateWarning(int index) const;
    bool isCheckingEdits() const { return m_checks.isCheckingEdits(); }

    /// The result of `accept`.
    struct Accepted {
        int count = 0;
        /// How many items were skipped because they have a warning.
        int warnedLeft = 0;
        /// Why the first blocked item could not be accepted; empty if none was blocked.
        QString block;
    };

    /// Accepts the undecided items of the list. Rejected and committed items are accepted only if the list holds
    /// nothing else, so that accepting a word does not overrule the rejection of one of its places.
    Accepted accept(ItemList list, bool includesWarned);
    /// Whether the item is a rename that would change what the program does. This is the only block that the reviewer
    /// may overrule.
    bool isProbableBug(int index) const;
    /// Overrules that block. `accept` never does.
    void acceptProbableBug(int index);
    int reject(ItemList list);
    void reopen(ItemList list);
    /// Sets the items' replacement. The text is a word, which is fitted to each item's letter case, unless
    /// `isWholeName` says that it is the complete new name of a rename.
    void choose(ItemList list, const std::string &text, bool isWholeName);
    /// The place at the start of a line, and the line's new text. The line need not have a finding.
    struct EditedLine {
        Place line;
        std::string text;
    };
    /// Edits the lines as one undo step. `selected` is sorted, and has the items that were previewed in the text which
    /// the reviewer started from.
    void editLines(std::span<const EditedLine> lines, ItemList selected);
    /// Takes a mention out of a rename, or puts it back.
    void toggleMention(int index, const Place &place);

    /// These two hide the affected items at once, and write to the configuration files on another thread.
    void allowWord(const std::string &word, WordLists into);
    void exclude(const std::string &path);
    /// Calls back once `allowWord` and `exclude` have finished all writes that were started so far.
    void whenWritten(std::function<void()> then);

    Batch acceptedBatch() const;

Q_SIGNALS:
    void aboutToReset();
    /// The items, or which of them are hidden, have changed.
    void wasReset();
    /// The list has -1 for an item that is gone since the undo step was made.
    void decisionsChanged(stet::ItemList changed);
    /// A typed name or an edited line has been checked. `wasReopened` means that an accepted name turned out to be
    /// blocked, and is undecided again.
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

    /// The bits of an item's packed state. The counts over all items are redone after each key press, so what they need
    /// is kept in one byte per item, which fits into the processor's cache.
    enum PackedState : std::uint8_t { StateBits = 3, IsWarned = 4, IsSafe = 8, EditsLine = 16, PackedStateCount = 32 };

    static std::uint8_t packedStateOf(const Item &item, const Decision &decision);
    void push(const QString &text, std::vector<Change> changes);
    /// Returns how many items of the list have changed their state.
    int setState(ItemList list, Decision::State state, const QString &text);
    void apply(ItemList list, const Decisions &decisions);
    void hide(const std::function<bool(const Item &)> &covers, bool hides);
    /// Adds an item for each of these line edits that has none yet.
    void addLineEdits(std::vector<DecisionRecord> records);
    /// Recomputes the packed states and the accepted count. Call it between `aboutToReset` and `wasReset`.
    void recount();
    /// The result of checking a typed replacement, or else the reason why a rename is blocked.
    Warning objectionTo(int index) const;
    void checkIfNeeded(int index);
    void onCheckFinished(std::int64_t recordId);

    std::string m_root;
    Items m_items;
    std::vector<std::uint8_t> m_packedStates;
    int m_acceptedCount = 0;
    int m_replacementRevision = 0;
    /// Increases whenever the items are renumbered.
    int m_generation = 0;
    QUndoStack m_undoStack;
    DecisionChecks m_checks;
    Worker m_writer;
};

} // namespace stet
