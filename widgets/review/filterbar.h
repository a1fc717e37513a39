#pragma once

#include "models/review/filter.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QMenu;

namespace stet {

class ChipRow;

/// The controls that narrow the queue. The tiers are always in view; any other filter is, while it is on.
class FilterBar : public QWidget {
    Q_OBJECT

public:
    /// The changes of a branch have no tiers and no kinds of mistake.
    enum class Subject : std::uint8_t { Findings, Branch };

    explicit FilterBar(Subject subject);

    const Filter &filter() const { return m_filter; }
    void setFilter(const Filter &filter);
    void setCounts(const FilterCounts &counts);
    void focusText();

Q_SIGNALS:
    void changed();
    /// Return or Escape in the text field.
    void finished();

private:
    void change(const std::function<void(Filter &)> &edit);
    void fillMenu(QMenu &menu);
    void showChips();
    static QStringList warningLabels();
    static QStringList stateLabels();

    Filter m_filter;
    FilterCounts m_counts;
    Subject m_subject;
    QLineEdit *m_text;
    std::array<QCheckBox *, 3> m_tiers{};
    ChipRow *m_chips;
};

} // namespace stet
