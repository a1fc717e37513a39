#pragma once

#include <QProcess>

#include <functional>
#include <stop_token>

// Runs other programs: git, hooks, formatters and checks.
namespace stet {

/// Changes to the user's environment, in order. A null value removes the variable.
using Environment = QList<std::pair<QString, QString>>;

/// A program to run, never through a shell.
struct Command {
    QString program = "git";
    QStringList arguments;
    /// The working folder; if it is empty, Stet's own.
    QString folder;
    std::string input;
    Environment environment;
    /// If this is set, standard error is merged into standard output, and it receives both as they arrive.
    std::function<void(const QString &)> onOutput;
    std::stop_token stop;
};

struct CommandResult {
    bool succeeded = false;
    std::string output;
    /// Standard error. It is empty if the command has `onOutput`.
    QString errors;
};

/// Runs the program and waits for it. Throws Error if it cannot start. If a stop is requested, ends the program and its
/// children and throws Cancelled. A signal that ends Stet ends them first too.
CommandResult run(const Command &command);

/// Runs the program and returns its standard output. If it fails, throws Error with its error output.
std::string outputOf(const Command &command);

/// Starts the program without waiting, for callers that talk to it while it runs. Throws Error if it cannot start.
void start(QProcess &process, const Command &command);

} // namespace stet
