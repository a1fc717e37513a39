#pragma once

#include <QWidget>

namespace stet {

/// Names each thing that narrows what is shown. A click on one clears it.
class ChipRow : public QWidget {
    Q_OBJECT

public:
    using Chip = std::pair<QString, std::function<void()>>;

    ChipRow();

    void setChips(const std::vector<Chip> &chips);
};

} // namespace stet
