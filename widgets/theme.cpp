#include "widgets/theme.h"

#include <QApplication>
#include <QIconEngine>
#include <QLabel>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace stet {

namespace {

/// Draws an SVG icon in a single colour, which follows the palette unless one is given.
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
        const QColor colour = colourFor(mode);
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
    QColor colourFor(QIcon::Mode mode) const
    {
        if (mode == QIcon::Disabled)
            return Colours().faint;
        if (m_colour.isValid())
            return m_colour;
        return QApplication::palette().color(mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::Text);
    }

    QString m_name;
    QColor m_colour;
};

class ElidedLabel : public QLabel {
public:
    QSize minimumSizeHint() const override { return {40, fontMetrics().height()}; }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter(this).drawText(
            rect(), int(alignment()) | Qt::TextSingleLine,
            sizeHint().width() <= width() ? text() : fontMetrics().elidedText(text(), Qt::ElideRight, width()));
    }
};

QLabel *setUp(QLabel *label, qreal fontScale)
{
    label->setTextFormat(Qt::PlainText);
    if (fontScale != 1) {
        QFont font = label->font();
        font.setPointSizeF(font.pointSizeF() * fontScale);
        font.setBold(true);
        label->setFont(font);
    }
    return label;
}

QColor blend(const QColor &from, const QColor &to, float share)
{
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share))
        .rgb();
}

/// The relative luminance as WCAG defines it.
qreal luminanceOf(const QColor &colour)
{
    const auto linear = [](qreal c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

} // namespace

Colours::Colours()
    : isDark(QApplication::palette().color(QPalette::Base).lightness() < 128)
    , good(isDark ? 0x4fc46f : 0x1a7f37)
    , bad(isDark ? 0xff7b72 : 0xcf222e)
    , caution(isDark ? 0xe3b341 : 0x8f5a00)
    , faint(isDark ? 0xa3abb5 : 0x59616b)
{
}

QColor Colours::tint(const QColor &colour, float share)
{
    return blend(QApplication::palette().color(QPalette::Base), colour, share);
}

qreal contrastOf(const QColor &one, const QColor &other)
{
    const qreal ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor legibleOn(const QColor &background, const QColor &colour)
{
    constexpr qreal leastContrast = 4.6;
    constexpr int steps = 20;
    QColor result = colour;
    for (int step = 1; step <= steps && contrastOf(result, background) < leastContrast; ++step)
        result = blend(colour, luminanceOf(background) < 0.18 ? Qt::white : Qt::black, float(step) / steps);
    return result;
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

QIcon iconOf(Status status)
{
    constexpr std::array names{"undecided", "warning", "bug",    "blocked", "accept",
                               "reject",    "commit",  "partly", "mixed"};
    return icon(names.at(std::size_t(status)), colourOf(status));
}

QColor colourOf(Status status)
{
    const auto [isDark, good, bad, caution, faint] = Colours();
    return std::array{faint, caution, bad, bad, good, bad, good, caution, good}.at(std::size_t(status));
}

QLabel *plainLabel(const QString &text, qreal fontScale)
{
    QLabel *label = setUp(new QLabel, fontScale);
    label->setText(text);
    return label;
}

QLabel *elidedLabel(qreal fontScale) { return setUp(new ElidedLabel, fontScale); }

} // namespace stet
