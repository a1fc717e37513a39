#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/committing.h"
#include "cli/fixfrom.h"
#include "cli/fixselection.h"
#include "cli/terminal.h"
#include "cli/unfixedfindings.h"
#include "engine/git/references.h"

// `stet fix` scans, selects fixes, and applies them to the work tree or commits them.
namespace stet {

namespace {

bool asksForCommit(const QCommandLineParser &parser)
{
    return parser.isSet("commit") || parser.isSet("branch") || parser.isSet("fixup");
}

/// Throws Error if the options do not go together.
void checkFixOptions(const QCommandLineParser &parser)
{
    const bool commits = asksForCommit(parser);
    for (const char *option :
         {"message", "split", "signoff", "no-verify", "check", "include-hook-changes", "formatter", "amend", "base"}) {
        if (parser.isSet(QString(option)) && !commits)
            throw Error(QString("--%1 goes with --commit.").arg(QString(option)));
    }
    if (parser.isSet("base") && (!parser.isSet("branch") || parser.value("base").isEmpty()))
        throw Error("--base takes a revision, and goes with --branch.");
    if (parser.isSet("amend") && (parser.isSet("branch") || parser.isSet("split")))
        throw Error("--amend goes with neither --branch nor --split.");
    if (parser.isSet("fixup") && (parser.isSet("amend") || parser.isSet("branch") || parser.isSet("split")))
        throw Error("--fixup goes with none of --amend, --branch and --split.");
    if (parser.isSet("rename") && parser.isSet("context"))
        throw Error("--context does not go with --rename, which changes a name wherever it stands.");
    if (parser.isSet("force") && !parser.isSet("rename"))
        throw Error("--force goes with --rename.");
    if (parser.isSet("message") && parser.values("message").join("").trimmed().isEmpty())
        throw Error("The commit message is empty.");
}

CommitRequest::Target targetAskedFor(const QCommandLineParser &parser)
{
    if (parser.isSet("branch"))
        return CommitRequest::NewBranch;
    if (parser.isSet("fixup"))
        return CommitRequest::Fixup;
    if (parser.isSet("amend"))
        return CommitRequest::Amend;
    return asksForCommit(parser) ? CommitRequest::CurrentBranch : CommitRequest::WorkTree;
}

CommitRequest requestFrom(const QCommandLineParser &parser)
{
    return {.target = targetAskedFor(parser),
            .branch = parser.value("branch"),
            .base = parser.value("base"),
            .options = commitOptionsOf(parser)};
}

} // namespace

ExitStatus fixCommand(const QCommandLineParser &parser)
{
    checkFixOptions(parser);
    CommitRequest request = requestFrom(parser);
    const Split splitting{Split::Kind(choiceOf(parser, "split", {"none", "folder", "kind"}, Split::None))};
    if (parser.isSet("from"))
        return fixFromBranch(parser, std::move(request), splitting);
    ScanOptions options = sharedScanOptions(parser);
    const FixSelection selection(parser);
    selection.addTo(options);
    const Repository repository(".");
    options.paths = existingPaths(repository, parser.positionalArguments());
    // These throw for a bad branch name or base, which the user should learn before the scan and not after it.
    if (request.target == CommitRequest::NewBranch)
        checkNewBranch(repository, request.branch);
    if (!request.base.isEmpty())
        commitNamed(repository, request.base);

    const FixScope scope{options.paths, contextsAskedFor(parser)};
    ScanResult scan = scanAndReport(repository, options, !parser.isSet("no-decisions"));
    if (std::ranges::contains(scan.leftOut, LeftOut::Unreadable, &LeftOut::reason))
        throw Error("Nothing was changed, because a file cannot be read. Make it readable, or name the paths to fix.");
    selection.refuseNamesAsWords(scan);
    std::erase_if(scan.findings, [&](const Finding &finding) { return !scope.contexts.contains(finding.context); });
    Batch batch = selection.batchFrom(scan, scope);
    const QString unfixed = selection.takesSafeFixes() ? describeUnfixedFindings(scan, batch) : QString();
    const ExitStatus status
        = carryOutFixes(repository, *scan.config, split(std::move(batch), splitting), std::move(request), parser);
    if (!unfixed.isEmpty())
        printNotice(unfixed);
    return status;
}

} // namespace stet
