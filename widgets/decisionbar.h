#pragma once

#include "review.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace stet {

/// Above the diff: what is proposed for the selection, why, and the buttons that decide it.
class DecisionBar : public QWidget {
    Q_OBJECT

public:
    DecisionBar(const Review &review, const QList<QAction *> &actions);

    /// For one rename alone, whole names are shown and typed.
    void present(ItemList items, bool isOneItem);
    /// Those behind the keys 1 to 9; none unless the selection is of one word.
    const QStringList &suggestions() const { return m_suggestions; }
    void startTyping();

Q_SIGNALS:
    void suggestionChosen(int index);
    void typed(const QString &text);
    void typingEnded();

private:
    const Review &m_review;
    QLabel *m_original;
    QComboBox *m_replacement;
    QLabel *m_reason;
    QLabel *m_warning;
    QStringList m_suggestions;
    QString m_chosen;
};

} // namespace stet
