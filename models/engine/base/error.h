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

/// Is thrown when the user stops the work. That is no failure, so it does not derive from Error.
class Cancelled : public std::exception {};

} // namespace stet
