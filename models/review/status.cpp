#include "models/review/status.h"

#include <QCoreApplication>

#include <array>

namespace stet {

QString labelOf(Status status)
{
    constexpr std::array labels{
        QT_TRANSLATE_NOOP("Status", "Undecided"),    QT_TRANSLATE_NOOP("Status", "Warned"),
        QT_TRANSLATE_NOOP("Status", "Probable bug"), QT_TRANSLATE_NOOP("Status", "Blocked"),
        QT_TRANSLATE_NOOP("Status", "Accepted"),     QT_TRANSLATE_NOOP("Status", "Rejected"),
        QT_TRANSLATE_NOOP("Status", "Committed"),    QT_TRANSLATE_NOOP("Status", "Partly decided"),
        QT_TRANSLATE_NOOP("Status", "Decided")};
    return QCoreApplication::translate("Status", labels.at(std::size_t(status)));
}

} // namespace stet
