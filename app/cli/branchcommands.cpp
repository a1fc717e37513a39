// The commands that work on the commits that Stet has made: drop, rebase, summary and undo.

#include "cli/arguments.h"
#include "cli/committing.h"
#include "cli/terminal.h"
#include "engine/branches/summary.h"
#include "engine/commit/commit.h"

namespace stet {

namespace {

/// Carries out a drop or a rebase, both of which make Stet's commits again.
ExitStatus rewriteCommits(const Repository &repository, CommitRequest request, const QCommandLineParser &parser)
{
    request.options = commitOptionsOf(parser);
    applySettings(Config::load(repository.root(), {}), request);
    return carryOut(repository, request, parser);
}

} // namespace

ExitStatus dropCommand(const QCommandLineParser &parser)
{
    if (parser.positionalArguments().isEmpty() || parser.positionalArguments().contains(""))
        throw Error("drop takes the words whose fixes are to go, as they were misspelled.");
    const Repository repository(".");
    CommitRequest request{.target = CommitRequest::Drop};
    for (const QString &word : parser.positionalArguments())
        request.droppedWords.push_back(word.toStdString());
    for (const QString &path : parser.values("path"))
        request.droppedPaths.push_back(pathWithinRepository(repository, path));
    return rewriteCommits(repository, request, parser);
}

ExitStatus rebaseCommand(const QCommandLineParser &parser)
{
    if (parser.positionalArguments().size() != 1 || parser.positionalArguments().contains(""))
        throw Error("rebase takes one revision, such as origin/main.");
    return rewriteCommits(Repository("."),
                          {.target = CommitRequest::Rebase, .base = parser.positionalArguments().at(0)}, parser);
}

ExitStatus summaryCommand(const QCommandLineParser &parser)
{
    if (!parser.positionalArguments().isEmpty() || (parser.isSet("since") && parser.value("since").isEmpty()))
        throw Error("summary takes no arguments but --since REV.");
    const Repository repository(".");
    printOutput(Summary::ofBranch(repository, repository.head(), parser.value("since")).markdown().toStdString());
    return Done;
}

ExitStatus undoCommand(const QCommandLineParser &parser)
{
    if (!parser.positionalArguments().isEmpty())
        throw Error("undo takes no arguments.");
    const QString summary = undoLastBatch(Repository("."), {.onOutput = printLog});
    printOutput(printableLines(summary.isEmpty() ? "Nothing to undo." : summary).toStdString() + '\n');
    return Done;
}

} // namespace stet
