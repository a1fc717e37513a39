#pragma once

#include "engine/decisions/store.h"
#include "engine/incoming/incoming.h"

#include <QCommandLineParser>

namespace stet {

enum ExitStatus : std::uint8_t { Done = 0, HasFindings = 1, Failed = 2 };

struct Option {
    /// As the help shows it, such as "-m, --message MESSAGE". The parser takes its names from this.
    const char *form;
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

/// Null if there is none.
const Subcommand *commandNamed(std::string_view name);
const std::vector<Option> &windowOptions();
QString helpText();

/// Returns false if it has printed the help. Throws Error.
bool parseArguments(QCommandLineParser &parser, const std::vector<Option> &options, const QStringList &arguments);

ExitStatus scanCommand(const QCommandLineParser &parser);
ExitStatus fixCommand(const QCommandLineParser &parser);
ExitStatus verifyCommand(const QCommandLineParser &parser);
ExitStatus dropCommand(const QCommandLineParser &parser);
ExitStatus rebaseCommand(const QCommandLineParser &parser);
ExitStatus summaryCommand(const QCommandLineParser &parser);
ExitStatus undoCommand(const QCommandLineParser &parser);

/// Scans with progress and notices on standard error. With decisions, what was rejected is dropped,
/// and what another branch has fixed gets a warning.
ScanResult scanAndReport(const Repository &repository, ScanOptions options, bool usesDecisions);
/// With progress and notices on standard error too.
Incoming verifyAndReport(const Repository &repository, IncomingBranch branch, ScanOptions options);

} // namespace stet
