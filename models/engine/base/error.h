#pragma once

#include <QString>

#include <stdexcept>

namespace stet {

/// A failure or refusal, with a message for the user that names its cause.
class Error : public std::runtime_error {
public:
    explicit Error(const QString &message) : std::runtime_error(message.toStdString()) {}
    QString message() const { return QString::fromUtf8(what()); }
};

/// The user stopped the work. Not a failure, so not an Error.
class Cancelled : public std::exception {};

} // namespace stet
