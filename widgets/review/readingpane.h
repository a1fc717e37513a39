#pragma once

#include "models/diff/reviewdiff.h"
#include "widgets/review/reviewactions.h"

#include <QWidget>

namespace stet {

class DecisionBar;
class DiffView;
class LineEditor;
class QueueModel;
class QueueView;

/// The right part of the review. It shows the queue's selection as a diff or a list, with the decision bar above it,
/// and lets the reviewer edit its lines.
class ReadingPane : public QWidget {
    Q_OBJECT

public:
    /// The items that the next decision applies to.
    struct Subject {
        std::vector<int> items;
        /// Whether it is a single item, possibly with its twins. The reviewer has then seen its warning.
        bool isOneItem = false;
        /// Whether it is the item under the diff's cursor, rather than the queue's selection.
        bool isInDiff = false;
        /// Whether it is the row of one kind of warning, which the reviewer has chosen to decide as a whole.
        bool isOneWarning = false;
    };

    ReadingPane(Review &review, const QueueModel &model, QueueView &queue, ReviewActions &actions);
    ~ReadingPane() override;

    Subject subject() const;
    DiffView &diff() const { return *m_diff; }
    DecisionBar &bar() const { return *m_bar; }
    const ItemPlace &itemPlaceOf(const DiffMark &mark) const { return m_source.itemPlaceOf(mark); }

    std::vector<FoldedPlace::Twin> placesOf(const DiffMark &mark) const { return m_source.placesOf(mark); }
    /// The mark's item, and those of the identical lines that its row stands for.
    std::vector<int> itemsOf(const DiffMark &mark) const;

Q_SIGNALS:
    /// Emitted with a message for the status line.
    void remarked(const QString &text);
    void openAsked(const std::string &path, int line, int column);
    void lineEdited(const stet::Place &line, const std::string &text, stet::ItemList selected);

private:
    void connectDiff();
    void connectActions(ReviewActions &actions);
    void showSelection();
    void moveCursorToItem(int index, bool isOneItem);
    DiffContent contentOf(ItemList items);
    /// The content of the list view: the selected items, with the queue's rows before and after them.
    DiffContent listAround(ItemList items);
    void onDecisionsChanged();
    /// In the list view, the queue's selection follows the cursor.
    void followCursor();
    /// Starts reading the files of the queue's next row.
    void prepareNext();
    void showSubject();
    void showEvidence(int item);
    void goToNextFinding();
    void openCurrentLine();
    void editLine(std::size_t caret);
    void onLineEdited(const std::string &text);
    void placeEditor();
    /// Gives the focus back to the diff if it had it, and otherwise to the queue.
    void returnFocus();

    Review &m_review;
    const QueueModel &m_model;
    QueueView &m_queue;
    const QAction &m_listAction;
    ReviewDiff m_source;
    DecisionBar *m_bar;
    DiffView *m_diff;
    LineEditor *m_editor;
    /// The content for the selection, without the section that `showEvidence` adds.
    DiffContent m_content;
    Place m_edited;
    /// Whether the reviewer is working in the diff. It stays set while the focus is in the bar, the editor or a menu.
    bool m_isInDiff = false;
};

} // namespace stet
