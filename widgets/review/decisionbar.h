#pragma once

#include "models/review/review.h"
#include "widgets/review/reviewactions.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QToolButton;

namespace stet {

/// Above the diff: what is proposed for the selection, why, and the buttons that decide it.
class DecisionBar : public QWidget {
    Q_OBJECT

public:
    DecisionBar(const Review &review, const ReviewActions &actions);

    /// For one rename alone, whole names are shown and typed.
    void present(ItemList items, bool isOneItem, bool isOneWarning);
    /// Those behind the keys 1 to 9; none unless the selection is of one word.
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
    void showWord(ItemList items, bool isOneItem);
    void showWarning(ItemList items, bool isOneWarning);

    const Review &m_review;
    QLabel *m_original;
    QComboBox *m_replacement;
    QLabel *m_reason;
    QLabel *m_warning;
    QToolButton *m_evidence;
    /// These lose their text in a narrow window.
    std::vector<QToolButton *> m_lesserButtons;
    QStringList m_suggestions;
    QString m_chosen;
};

} // namespace stet
