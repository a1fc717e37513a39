#include "toggletabs.h"

#include <QAction>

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

} // namespace stet
