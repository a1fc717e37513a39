#pragma once

#include <QByteArray>

namespace stet {

/// A value as it is written in one of git's files of settings.
inline std::string quotedForSettings(const std::string &value)
{
    const QByteArray escaped
        = QByteArray::fromStdString(value).replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    return '"' + escaped.toStdString() + '"';
}

} // namespace stet
