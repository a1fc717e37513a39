#pragma once

#include "models/review/status.h"

#include <QIcon>
#include <QPalette>

class QLabel;

// The colours, icons and labels that all widgets share, for the light and the dark theme.

namespace stet {

/// The colours that QPalette has no role for, chosen to suit the application's current palette.
struct Colours {
    Colours();

    bool isDark;
    QColor good, bad, caution, faint;

    /// The palette's base colour blended with another, whose share is between 0 and 1.
    static QColor tint(const QColor &colour, float share);
};

/// The contrast ratio of the Web Content Accessibility Guidelines (WCAG), from 1 to 21.
qreal contrastOf(const QColor &one, const QColor &other);
/// Darkens or lightens a text colour just enough to meet WCAG level AA on this background.
QColor legibleOn(const QColor &background, const QColor &colour);

QPalette paletteFor(Qt::ColorScheme scheme);

/// An icon from resources/icons. It is drawn at any size in the given colour, or by default in the text colour.
QIcon icon(const QString &name, const QColor &colour = {});
QIcon iconOf(Status status);
QColor colourOf(Status status);

/// A label that never interprets its text as HTML, since the text may come from a repository. Any `fontScale` other
/// than 1 also makes it bold, so 1.01 gives bold text of normal size.
QLabel *plainLabel(const QString &text = {}, qreal fontScale = 1);
/// A plain label on one line, which is elided where its text does not fit.
QLabel *elidedLabel(qreal fontScale = 1);

} // namespace stet
