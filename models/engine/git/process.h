#pragma once

#include <QProcess>

#include <functional>
#include <stop_token>

namespace stet {

/// A program to run, never through a shell.
struct Command {
    QString program = "git";
    QStringList arguments;
    QString folder;
    std::string input;
    /// Added to the user's environment.
    std::vector<std::pair<QString, QString>> environment;
    /// If set, gets both output streams as they come.
    std::function<void(const QString &)> onOutput;
    std::stop_token stop;
};

struct CommandResult {
    bool succeeded = false;
    std::string output;
    QString errors;
};

/// Throws Error if the program cannot start. After a stop, ends its children too and throws Cancelled.
CommandResult run(const Command &command);

/// The output, or an Error with the program's own words.
std::string outputOf(const Command &command);

/// For a dialogue with a program. Throws Error if it cannot start.
void start(QProcess &process, const Command &command);

} // namespace stet
