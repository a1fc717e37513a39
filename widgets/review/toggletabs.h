#pragma once

#include <QTabBar>

namespace stet {

/// Two tabs that stand for an action's being off and on.
class ToggleTabs : public QTabBar {
    Q_OBJECT

public:
    ToggleTabs(QAction &action, const QString &off, const QString &on);

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace stet
