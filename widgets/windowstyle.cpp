#include "widgets/windowstyle.h"

#include "widgets/theme.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>

namespace stet {

namespace {

class WindowStyle : public QProxyStyle {
public:
    WindowStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        if (element != PE_IndicatorCheckBox) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        const bool isOn = option->state.testFlag(State_On);
        const QColor accent = QApplication::palette().color(QPalette::Active, QPalette::Highlight);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setOpacity(option->state.testFlag(State_Enabled) ? 1 : 0.4);
        painter->setPen(isOn ? accent : Colours().faint);
        painter->setBrush(isOn ? accent : option->palette.color(QPalette::Base));
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
        if (isOn)
            icon("accept", Qt::white).paint(painter, option->rect);
        // A dash for a group of which only some are ticked.
        if (option->state.testFlag(State_NoChange))
            painter->fillRect(QRectF(option->rect.left() + 3, option->rect.center().y(), option->rect.width() - 6, 2),
                              option->palette.color(QPalette::Text));
        painter->restore();
    }

    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *more) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, more);
    }
};

} // namespace

void installWindowStyle()
{
    if (!dynamic_cast<WindowStyle *>(QApplication::style()))
        QApplication::setStyle(new WindowStyle);
}

} // namespace stet
