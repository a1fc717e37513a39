#include "cli/committing.h"

#include "cli/terminal.h"
#include "engine/commit/commit.h"

namespace stet {

namespace {

void printDryRun(const Repository &repository, const CommitRequest &request)
{
    // The patch of plain fixes can be made directly. Anything else needs the planned commits, whose diffs git prints.
    const bool needsPlan = request.remakes() || request.target == CommitRequest::Fixup || !request.base.isEmpty()
        || !request.options.formatterCommand.isEmpty();
    if (!needsPlan) {
        const Placement placement(repository, request.parts, request.options.usesCache);
        std::ranges::for_each(placement.reasonsHeldBack(), printNotice);
        printPatch(placement.patch());
        return;
    }
    const Plan plan = makePlan(repository, request, {.onOutput = printLog});
    for (const QString &note : sentencesOf(plan.carried) + plan.notes)
        printNotice(note);
    for (const PlannedCommit &planned : plan.commits)
        printPatch(outputOf(repository.git(
            {"diff-tree", "-p", "-M", "--binary", toQString(planned.startTree), toQString(planned.tree)})));
}

/// Quotes a command so that the user can paste it into a shell as the value of an option, and QProcess::splitCommand
/// splits it into the same words again.
QString asOneArgument(QStringList command)
{
    for (QString &word : command) {
        word.replace('"', R"(""")");
        if (word.contains(' '))
            word = '"' + word + '"';
    }
    return '\'' + command.join(' ').replace('\'', R"('\'')") + '\'';
}

QString headlineOf(const CommitRequest &request, const CommitOutcome &outcome)
{
    if (request.target == CommitRequest::Drop)
        return "Dropped, and rejected.\n";
    if (request.target == CommitRequest::Rebase)
        return outcome.batchId.isEmpty() ? "Nothing to do.\n"
                                         : QString("The branch now stands on %1.\n").arg(request.base);
    return QString("Made %1 fix(es) in %2 file(s).\n").arg(outcome.fixCount).arg(outcome.filesChanged);
}

} // namespace

CommitOptions commitOptionsOf(const QCommandLineParser &parser)
{
    const auto commandOf = [&](const QString &option) {
        if (parser.isSet(option) && parser.value(option).trimmed().isEmpty())
            throw Error(QString("--%1 takes a command.").arg(option));
        return QProcess::splitCommand(parser.value(option));
    };
    // Not every command has --signoff and --no-cache, and `isSet` would print a warning for an option that is not
    // defined.
    return {.signsOff = parser.optionNames().contains("signoff"),
            .skipsHooks = parser.isSet("no-verify"),
            .checkCommand = commandOf("check"),
            .formatterCommand = commandOf("formatter"),
            .includes = parser.values("include"),
            .usesCache = !parser.optionNames().contains("no-cache")};
}

void applySettings(const Config &config, CommitRequest &request)
{
    request.options.messageTemplate = config.messageTemplate;
    const auto noteIfSkipped = [&](const QString &name, const QStringList &named, const QStringList &given) {
        if (!request.commits() || named.isEmpty() || !given.isEmpty())
            return;
        printNotice(
            QString("The %1 that %2 names is not run, since it comes from the repository. To run it, add --%1 %3")
                .arg(name, toQString(Config::fileName), printable(asOneArgument(named).toStdString())));
    };
    noteIfSkipped("check", config.checkCommand, request.options.checkCommand);
    noteIfSkipped("formatter", config.formatterCommand, request.options.formatterCommand);
}

ExitStatus carryOut(const Repository &repository, const CommitRequest &request, const QCommandLineParser &parser)
try {
    if (parser.isSet("dry-run")) {
        printDryRun(repository, request);
        return Done;
    }
    const auto includesHookChanges = [&](const QString &patch) {
        printLog(patch);
        if (!parser.isSet("include-hook-changes"))
            printNotice("To commit these changes of the hook too, add --include-hook-changes.");
        return parser.isSet("include-hook-changes");
    };
    const CommitOutcome outcome
        = commit(repository, request, {.onOutput = printLog, .includesHookChanges = includesHookChanges});
    for (const QString &note : sentencesOf(outcome.carried) + outcome.notes)
        printNotice(note);
    QString summary = headlineOf(request, outcome);
    for (const CommitOutcome::Commit &made : outcome.commits)
        summary += QString("[%1 %2] %3\n")
                       .arg(made.branch.isEmpty() ? "detached HEAD" : made.branch, shortened(made.id), made.subject);
    printOutput(printableLines(summary).toStdString());
    return Done;
} catch (const Vetoed &veto) {
    throw Error(
        veto.message()
        + (request.remakes()
               ? " Try again, or add --no-verify to skip hooks."
               : " Try again, add --no-verify to skip hooks, or leave out --commit to fix the work tree only."));
}

ExitStatus carryOutFixes(const Repository &repository, const Config &config, std::vector<Batch> parts,
                         CommitRequest request, const QCommandLineParser &parser)
{
    if (std::ranges::all_of(parts, &Batch::isEmpty)) {
        printOutput("Nothing to fix.\n");
        return Done;
    }
    applySettings(config, request);
    request.parts = std::move(parts);
    for (Batch &part : request.parts)
        part.message = parser.values("message").join("\n\n");
    return carryOut(repository, request, parser);
}

} // namespace stet
