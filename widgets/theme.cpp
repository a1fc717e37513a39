#include "theme.h"

#include <QApplication>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace stet {

namespace {

class TintedIcon : public QIconEngine {
public:
    TintedIcon(QString name, const QColor &colour) : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine *clone() const override { return new TintedIcon(m_name, m_colour); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        const QColor colour = mode == QIcon::Disabled ? Colours().faint
            : m_colour.isValid()                      ? m_colour
                                                      : QApplication::palette().color(QPalette::Text);
        const QString key = m_name + colour.name() + QString::number(size.width());
        QPixmap result;
        if (QPixmapCache::find(key, &result))
            return result;
        result = QPixmap(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        QSvgRenderer(":/icons/" + m_name + ".svg").render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(result.rect(), colour);
        painter.end();
        QPixmapCache::insert(key, result);
        return result;
    }

private:
    QString m_name;
    QColor m_colour;
};

} // namespace

Colours::Colours()
    : isDark(QApplication::palette().color(QPalette::Base).lightness() < 128)
    , good(isDark ? 0x4fc46f : 0x1a7f37)
    , bad(isDark ? 0xff7b72 : 0xcf222e)
    , caution(isDark ? 0xe3b341 : 0xa86a00)
    , faint(isDark ? 0x939ba6 : 0x68707a)
{
}

QColor Colours::tint(const QColor &colour, float share)
{
    const QColor base = QApplication::palette().color(QPalette::Base);
    return QColor::fromRgbF(std::lerp(base.redF(), colour.redF(), share),
                            std::lerp(base.greenF(), colour.greenF(), share),
                            std::lerp(base.blueF(), colour.blueF(), share));
}

QPalette paletteFor(Qt::ColorScheme scheme)
{
    const bool isDark = scheme == Qt::ColorScheme::Dark;
    QPalette palette(QColor(isDark ? 0x363b43 : 0xf6f7f9), QColor(isDark ? 0x2a2e34 : 0xf1f2f4));
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, QColor(isDark ? 0xe4e7eb : 0x1f2328));
        palette.setColor(QPalette::Disabled, role, QColor(isDark ? 0x777e88 : 0x9aa0a8));
    }
    palette.setColor(QPalette::Base, QColor(isDark ? 0x1e2126 : 0xffffff));
    palette.setColor(QPalette::ToolTipBase, palette.color(QPalette::Base));
    palette.setColor(QPalette::AlternateBase, QColor(isDark ? 0x272b31 : 0xf5f6f8));
    palette.setColor(QPalette::Mid, QColor(isDark ? 0x444a53 : 0xd3d7dc));
    palette.setColor(QPalette::PlaceholderText, QColor(isDark ? 0x939ba6 : 0x68707a));
    palette.setColor(QPalette::Highlight, QColor(isDark ? 0x3d7fe0 : 0x2568d0));
    palette.setColor(QPalette::Accent, palette.color(QPalette::Highlight));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    return palette;
}

QIcon icon(const QString &name, const QColor &colour) { return QIcon(new TintedIcon(name, colour)); }

QIcon iconOf(QueueModel::Status status)
{
    const Colours colours;
    const std::array<std::pair<const char *, QColor>, 8> looks{{{"undecided", colours.faint},
                                                                {"warning", colours.caution},
                                                                {"blocked", colours.bad},
                                                                {"accept", colours.good},
                                                                {"reject", colours.bad},
                                                                {"commit", colours.good},
                                                                {"partly", colours.caution},
                                                                {"mixed", colours.good}}};
    const auto &[name, colour] = looks.at(std::size_t(status));
    return icon(name, colour);
}

QLabel *plainLabel(const QString &text, qreal fontScale)
{
    auto *label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    if (fontScale != 1) {
        QFont font = label->font();
        font.setPointSizeF(font.pointSizeF() * fontScale);
        font.setBold(true);
        label->setFont(font);
    }
    return label;
}

} // namespace stet
