#pragma once

#include "filter.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QToolButton;

namespace stet {

/// The controls that narrow the queue, with a count on each tier and context.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    FilterBar();

    Filter filter() const;
    void setFilter(const Filter &filter);
    void setCounts(const FilterCounts &counts);
    void focusText();

Q_SIGNALS:
    void changed();
    /// Return or Escape in the text field.
    void finished();

private:
    QLineEdit *m_text;
    std::array<QToolButton *, 3> m_tiers{};
    std::array<QToolButton *, 5> m_contexts{};
    QComboBox *m_warnings;
    QComboBox *m_state;
};

} // namespace stet
