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

/// The diff or the list of the queue's selection, with the bar above it and the editor for its lines.
class ReadingPane : public QWidget {
    Q_OBJECT

public:
    /// What a decision is about.
    struct Subject {
        std::vector<int> items;
        /// One place or one rename, with its identical twins, which the reviewer has looked at alone.
        bool isOneItem = false;
        /// It is the finding under the diff's cursor, and not the queue's selection.
        bool isInDiff = false;
        /// The row of one kind of warning, which the reviewer has chosen to judge as a whole.
        bool isOneWarning = false;
    };

    ReadingPane(Review &review, const QueueModel &model, QueueView &queue, ReviewActions &actions);
    ~ReadingPane() override;

    Subject subject() const;
    DiffView &diff() const { return *m_diff; }
    DecisionBar &bar() const { return *m_bar; }
    const Spot &spotOf(const DiffMark &mark) const { return m_source.spotOf(mark); }

    std::vector<FoldedPlace::Twin> placesOf(const DiffMark &mark) const { return m_source.placesOf(mark); }
    /// The mark's item, and those of the identical lines that its row stands for.
    std::vector<int> itemsOf(const DiffMark &mark) const;

Q_SIGNALS:
    void remarked(const QString &text);
    void openAsked(const std::string &path, int line, int column);
    void lineEdited(const stet::Place &line, const std::string &text, stet::ItemList triedOn);

private:
    void showSelection();
    DiffContent contentOf(ItemList items);
    /// The selection among the rows of the queue around it.
    DiffContent listAround(ItemList items);
    void takeDecisions();
    /// In the list, the queue's selection goes where the cursor goes.
    void followCursor();
    void prepareNext();
    void showSubject();
    void showEvidence(int item);
    void goToNextFinding();
    void openCurrentLine();
    void editLine(std::size_t caret);
    void takeEdit(const std::string &text);
    void placeEditor();
    /// To the diff if it had the focus, or else to the queue.
    void returnFocus();

    Review &m_review;
    const QueueModel &m_model;
    QueueView &m_queue;
    const QAction &m_listAction;
    ReviewDiff m_source;
    DecisionBar *m_bar;
    DiffView *m_diff;
    LineEditor *m_editor;
    /// The selection's, without any evidence.
    DiffContent m_content;
    Place m_edited;
    /// Outlasts the focus while that is in the bar, the editor or a menu.
    bool m_isInDiff = false;
};

} // namespace stet
