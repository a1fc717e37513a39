#pragma once

#include <QByteArray>

namespace stet {

/// Quotes and escapes a value for a git configuration file.
inline std::string quotedForSettings(const std::string &value)
{
    const QByteArray escaped
        = QByteArray::fromStdString(value).replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
    return '"' + escaped.toStdString() + '"';
}

} // namespace stet
