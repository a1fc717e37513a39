#include "widgets/review/toggletabs.h"

#include <QAction>
#include <QPainter>

namespace stet {

ToggleTabs::ToggleTabs(QAction &action, const QString &off, const QString &on)
{
    setDrawBase(false);
    setExpanding(false);
    setUsesScrollButtons(false);
    setFocusPolicy(Qt::NoFocus);
    setAccessibleName(action.iconText());
    setToolTip(action.shortcut().toString(QKeySequence::NativeText));
    addTab(off);
    addTab(on);
    setCurrentIndex(int(action.isChecked()));
    connect(this, &QTabBar::currentChanged, &action, [&action](int index) { action.setChecked(index == 1); });
    connect(&action, &QAction::toggled, this, [this](bool isOn) { setCurrentIndex(int(isOn)); });
}

/// Underlines the current tab, since the style alone hardly tells it from the other.
void ToggleTabs::paintEvent(QPaintEvent *event)
{
    constexpr int thickness = 3;
    QTabBar::paintEvent(event);
    const QRect tab = tabRect(currentIndex());
    QPainter(this).fillRect(tab.left() + 1, tab.bottom() + 1 - thickness, tab.width() - 2, thickness,
                            palette().color(QPalette::Active, QPalette::Highlight));
}

} // namespace stet
