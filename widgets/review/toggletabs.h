#pragma once

#include <QTabBar>

namespace stet {

/// Two tabs that show and switch the state of a checkable action. The first means off, and the second on.
class ToggleTabs : public QTabBar {
    Q_OBJECT

public:
    ToggleTabs(QAction &action, const QString &off, const QString &on);

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace stet
