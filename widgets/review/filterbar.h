#pragma once

#include "models/review/filter.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;
class QMenu;

namespace stet {

class ChipRow;

/// The controls that filter the queue. The search field and the tiers are always visible. The other filters are in a
/// menu, and appear as chips while they are on.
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
    /// Emitted when the user presses Return or Escape in the search field.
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
