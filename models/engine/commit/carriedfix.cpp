#include "engine/commit/carriedfix.h"

#include <QCoreApplication>

namespace stet {

namespace {

/// Only gives this file's messages their translation context.
class Carrying {
    Q_DECLARE_TR_FUNCTIONS(Carrying)
};

} // namespace

QString CarriedFix::explanation() const
{
    // These are in the order of Fate.
    return std::array{QString(),
                      Carrying::tr("Its line has changed, or gone to another file"),
                      Carrying::tr("It takes in a new use"),
                      Carrying::tr("Fixed upstream"),
                      Carrying::tr("Its text has gone"),
                      reason}
        .at(fate);
}

QStringList sentencesOf(const std::vector<CarriedFix> &fixes)
{
    // These are in the order of Fate.
    const std::array forms{QString(),
                           Carrying::tr("%1: %2 is carried to a changed line."),
                           Carrying::tr("%1: %2 takes in a new use."),
                           Carrying::tr("%1: %2 is made on the base already."),
                           Carrying::tr("%1: %2 is left out, because its text has gone."),
                           Carrying::tr("%1: %2 is held back.")};
    QStringList sentences;
    for (const CarriedFix &fix : fixes) {
        const QString change = printable(fix.wrong) + " -> " + printable(fix.right);
        if (fix.fate != CarriedFix::Stays)
            sentences << (forms.at(fix.fate).arg(fix.place.label(), change) + ' ' + fix.reason).trimmed();
    }
    return sentences;
}

} // namespace stet
