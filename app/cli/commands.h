#pragma once

#include "engine/decisions/store.h"
#include "engine/incoming/incoming.h"

#include <QCommandLineParser>

// The subcommands of `stet`. main looks one up by its name, parses its options, and runs it.
namespace stet {

enum ExitStatus : std::uint8_t { Done = 0, HasFindings = 1, Failed = 2 };

struct Option {
    /// The option as the help shows it, such as "-m, --message MESSAGE". The parser takes its names from this too.
    const char *form;
    /// Its description in the help.
    const char *effect;
};

/// One row of the table in commands.cpp, from which both the parsing and the help come.
struct Subcommand {
    std::string_view name;
    const char *operands;
    const char *summary;
    /// Throws Error.
    ExitStatus (*run)(const QCommandLineParser &parser);
    std::vector<Option> options;
};

/// Returns null if there is no such subcommand.
const Subcommand *commandNamed(std::string_view name);
/// Returns the options of `stet` without a subcommand.
const std::vector<Option> &windowOptions();
QString helpText();

/// Adds the options to the parser, and parses the arguments. For --help, it prints the help and returns false. Throws
/// Error.
bool parseArguments(QCommandLineParser &parser, const std::vector<Option> &options, const QStringList &arguments);

ExitStatus scanCommand(const QCommandLineParser &parser);
ExitStatus fixCommand(const QCommandLineParser &parser);
ExitStatus verifyCommand(const QCommandLineParser &parser);
ExitStatus dropCommand(const QCommandLineParser &parser);
ExitStatus rebaseCommand(const QCommandLineParser &parser);
ExitStatus summaryCommand(const QCommandLineParser &parser);
ExitStatus undoCommand(const QCommandLineParser &parser);

/// Scans, and prints the progress and the notices on standard error. With `usesDecisions`, the decisions saved in the
/// window apply: rejected findings are dropped, and those that are fixed on another branch get a warning.
ScanResult scanAndReport(const Repository &repository, ScanOptions options, bool usesDecisions);
/// Classifies the changes of somebody else's branch, and prints the progress and the notices on standard error.
Incoming verifyAndReport(const Repository &repository, IncomingBranch branch, ScanOptions options);

} // namespace stet
