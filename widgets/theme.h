#pragma once

#include "queuemodel.h"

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

QPalette paletteFor(Qt::ColorScheme scheme);

/// One of resources/icons, drawn at any size in the text colour or the one given.
QIcon icon(const QString &name, const QColor &colour = {});
QIcon iconOf(QueueModel::Status status);

/// Never reads its text as markup, since that may come from a repository.
QLabel *plainLabel(const QString &text = {}, qreal fontScale = 1);

} // namespace stet
