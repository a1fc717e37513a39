#pragma once

#include <QWidget>

namespace stet {

/// A row of chips: small rounded buttons that each name an active filter. A click on a chip clears its filter.
class ChipRow : public QWidget {
    Q_OBJECT

public:
    /// A chip's text, and the function that clears its filter.
    using Chip = std::pair<QString, std::function<void()>>;

    ChipRow();

    void setChips(const std::vector<Chip> &chips);
};

} // namespace stet
