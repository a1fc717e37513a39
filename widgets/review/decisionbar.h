#pragma once

#include "models/review/review.h"
#include "widgets/review/reviewactions.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace stet {

/// The bar above the diff. It shows the replacement for the selection with its reason and warning, and has the buttons
/// that decide it.
class DecisionBar : public QWidget {
    Q_OBJECT

public:
    DecisionBar(const Review &review, const ReviewActions &actions);

    /// Shows these items; see `ReadingPane::Subject` for the flags. For a single rename, the whole name is shown and
    /// typed, not just the misspelled word.
    void present(ItemList items, bool isOneItem, bool isOneWarning);
    /// The suggestions that the keys 1 to 9 choose. There are none unless all selected items have the same word.
    const QStringList &suggestions() const { return m_suggestions; }
    void startTyping();

Q_SIGNALS:
    void suggestionChosen(int index);
    void typed(const QString &text);
    void typingEnded();

protected:
    /// A click on the warning shows its evidence.
    bool eventFilter(QObject *watched, QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void setUpReplacementBox();
    void layOut(const ReviewActions &actions);
    void showWord(ItemList items, bool isOneItem);
    void showWarning(ItemList items, bool isOneWarning);

    const Review &m_review;
    QLabel *m_original;
    QComboBox *m_replacement;
    QLabel *m_reason;
    QLabel *m_warning;
    QToolButton *m_evidence;
    /// These buttons show only their icon in a narrow window.
    std::vector<QToolButton *> m_lesserButtons;
    QStringList m_suggestions;
    /// The present replacement, which Escape restores.
    QString m_chosen;
};

} // namespace stet
