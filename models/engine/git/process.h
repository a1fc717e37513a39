#pragma once

#include <QProcess>

#include <functional>
#include <stop_token>

namespace stet {

/// Changes to the user's environment, in order. A null value removes the variable.
using Environment = QList<std::pair<QString, QString>>;

/// A program to run, never through a shell.
struct Command {
    QString program = "git";
    QStringList arguments;
    QString folder;
    std::string input;
    Environment environment;
    /// If set, gets both output streams as they come.
    std::function<void(const QString &)> onOutput;
    std::stop_token stop;
};

struct CommandResult {
    bool succeeded = false;
    std::string output;
    QString errors;
};

/// Throws Error if the program cannot start. After a stop, ends its children too and throws Cancelled. A signal
/// that ends Stet ends them first.
CommandResult run(const Command &command);

/// The output, or an Error with the program's own words.
std::string outputOf(const Command &command);

/// For a dialogue with a program. Throws Error if it cannot start.
void start(QProcess &process, const Command &command);

} // namespace stet
