#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "cli/verifyformats.h"
#include "engine/base/error.h"

namespace stet {

Incoming verifyAndReport(const Repository &repository, IncomingBranch branch, ScanOptions options)
{
    Incoming incoming = [&] {
        ProgressLine line;
        return verifyBranch(repository, std::move(branch), std::move(options), {},
                            {.onProgress = [&](ScanProgress progress) { line.show(progress); }});
    }();
    std::ranges::for_each(incoming.config->notices, printNotice);
    return incoming;
}

ExitStatus verifyCommand(const QCommandLineParser &parser)
{
    enum Format : std::uint8_t { Text, Json, GitHub };
    const auto format = Format(choiceOf(parser, "format", {"text", "json", "github"}, Text));
    if (parser.positionalArguments().size() != 1)
        throw Error("verify takes one revision. See “stet --help”.");
    const Repository repository(".");
    const IncomingBranch branch = incomingBranchOf(repository, parser.positionalArguments().first(), parser);
    // The checkout may be the branch itself, as it is in CI, so nothing is taken from the work tree.
    const Incoming incoming = verifyAndReport(repository, branch, {.commit = branch.base});
    if (format == Json)
        printOutput(asJsonLines(incoming));
    else if (format == GitHub)
        printOutput(asGitHubAnnotations(incoming));
    else
        printOutput(asText(incoming, outputTakesColour()));
    return std::ranges::any_of(incoming.changes, &Change::needsReading) ? HasFindings : Done;
}

} // namespace stet
