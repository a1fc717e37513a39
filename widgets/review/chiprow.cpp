#include "widgets/review/chiprow.h"

#include "widgets/messages.h"
#include "widgets/theme.h"

#include <QAbstractButton>
#include <QBoxLayout>
#include <QPainter>

namespace stet {

namespace {

class ChipButton : public QAbstractButton {
public:
    QSize sizeHint() const override
    {
        return {fontMetrics().horizontalAdvance(text()) + padding + crossWidth + 2, fontMetrics().height() + 8};
    }
    QSize minimumSizeHint() const override { return {60, sizeHint().height()}; }

protected:
    void paintEvent(QPaintEvent *) override
    {
        const QColor accent = palette().color(QPalette::Active, QPalette::Highlight);
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? accent : QColor(Qt::transparent));
        painter.setBrush(Colours::tint(accent, underMouse() ? 0.3F : 0.2F));
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), height() / 2.0, height() / 2.0);
        painter.setPen(palette().color(QPalette::Text));
        const QRect inner = rect().adjusted(padding, 0, -crossWidth, 0);
        painter.drawText(inner, Qt::AlignVCenter, fontMetrics().elidedText(text(), Qt::ElideRight, inner.width()));
        stet::icon("reject").paint(&painter, QRect(inner.right() + 4, height() / 2 - 6, 12, 12));
    }

private:
    static constexpr int padding = 10;
    static constexpr int crossWidth = 22;
};

} // namespace

ChipRow::ChipRow()
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(4);
}

void ChipRow::setChips(const std::vector<Chip> &chips)
{
    removeButtons(*layout());
    for (const auto &[text, clear] : chips) {
        auto *chip = new ChipButton;
        chip->setText(text);
        // An ampersand in the text must not become a mnemonic.
        chip->setShortcut({});
        chip->setAccessibleName(tr("Clear: %1").arg(text));
        chip->setToolTip("<p style='white-space:pre'>" + chip->accessibleName().toHtmlEscaped() + "</p>");
        chip->setAttribute(Qt::WA_Hover);
        chip->setFocusPolicy(Qt::TabFocus);
        chip->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        connect(chip, &QAbstractButton::clicked, this, clear);
        layout()->addWidget(chip);
    }
}

} // namespace stet
