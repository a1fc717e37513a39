#pragma once

#include "models/review/status.h"

#include <QIcon>
#include <QPalette>

class QLabel;

namespace stet {

/// The colours that a palette lacks, for the palette in force.
struct Colours {
    Colours();

    bool isDark;
    QColor good, bad, caution, faint;

    /// The base colour with some of another in it.
    static QColor tint(const QColor &colour, float share);
};

/// WCAG's ratio, from 1 to 21.
qreal contrastOf(const QColor &one, const QColor &other);
/// The colour, darkened or lightened no more than WCAG AA asks of text on this background.
QColor legibleOn(const QColor &background, const QColor &colour);

QPalette paletteFor(Qt::ColorScheme scheme);

/// One of resources/icons, drawn at any size in the text colour or the one given.
QIcon icon(const QString &name, const QColor &colour = {});
QIcon iconOf(Status status);
QColor colourOf(Status status);

/// Never reads its text as markup, since that may come from a repository.
QLabel *plainLabel(const QString &text = {}, qreal fontScale = 1);
/// The same on one line, which ends in an ellipsis where there is no room for all of it.
QLabel *elidedLabel(qreal fontScale = 1);

} // namespace stet
