#include "engine/files/leftout.h"

#include "engine/base/limits.h"

#include <QCoreApplication>

namespace stet {

QString LeftOut::explanation() const
{
    switch (reason) {
    case Vendored:
        return QCoreApplication::translate("LeftOut", "Vendored: fixes belong upstream");
    case Generated:
        return QCoreApplication::translate("LeftOut", "Generated: the next run would undo a fix");
    case LockFile:
        return QCoreApplication::translate("LeftOut", "Lock file");
    case Minified:
        return QCoreApplication::translate("LeftOut", "Minified");
    case Patch:
        return QCoreApplication::translate("LeftOut", "Patch: a fix would stop it applying");
    case Migration:
        return QCoreApplication::translate("LeftOut", "Migration: may have run already");
    case Licence:
        return QCoreApplication::translate("LeftOut", "Licence or credits");
    case Changelog:
        return QCoreApplication::translate("LeftOut", "Changelog: released entries are history");
    case Translation:
        return QCoreApplication::translate("LeftOut", "Translation catalogue");
    case WordList:
        return QCoreApplication::translate("LeftOut", "Word list: its entries are data");
    case Configured:
        return QCoreApplication::translate("LeftOut", "Excluded by %1").arg(detail);
    case Filtered:
        return QCoreApplication::translate("LeftOut", "Stored through a filter, such as LFS");
    case Binary:
        return QCoreApplication::translate("LeftOut", "Binary");
    case Link:
        return QCoreApplication::translate("LeftOut", "Symbolic link, or behind one");
    case Submodule:
        return QCoreApplication::translate("LeftOut", "Submodule");
    case Absent:
        return QCoreApplication::translate("LeftOut", "Not checked out");
    case TooLarge:
        return QCoreApplication::translate("LeftOut", "Larger than %1 MiB").arg(maxFileSize >> 20);
    case LongLine:
        return QCoreApplication::translate("LeftOut", "Line %1 is longer than %2 bytes").arg(detail).arg(maxLineLength);
    case Unreadable:
        return QCoreApplication::translate("LeftOut", "Cannot be read: %1").arg(detail);
    }
    return {};
}

} // namespace stet
