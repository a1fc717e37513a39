#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/terminal.h"
#include "engine/commit/commit.h"
#include "engine/commit/message.h"
#include "engine/commit/plan.h"

namespace stet {

namespace {

bool isOneWord(std::string_view text) { return std::ranges::all_of(text, isLetter); }

/// What --word and --rename ask for.
struct Selection {
    explicit Selection(const QCommandLineParser &parser, ScanOptions &options)
    {
        for (const QString &argument : parser.values("word")) {
            const std::string wrong = argument.section('=', 0, 0).toLower().toStdString();
            const std::string right = argument.section('=', 1).toStdString();
            if (wrong.empty() || (argument.contains('=') && right.empty()) || printable(right) != toQString(right)
                || !std::ranges::all_of(wrong, [](char c) { return isLetter(c) || isOneOf(c, " '"); }))
                throw Error(
                    QString(
                        "--word takes WRONG or WRONG=RIGHT, where WRONG is a word, not “%1”. For a name, use --rename.")
                        .arg(argument));
            words[wrong] = right;
            if (!right.empty() && isOneWord(wrong))
                options.corrections[wrong] = argument.section('=', 0, 0) == toQString(wrong) ? right : lowered(right);
        }
        for (const QString &argument : parser.values("rename")) {
            const std::string oldName = argument.section('=', 0, 0).toStdString();
            if (!argument.contains('=') || oldName.empty() || !std::ranges::all_of(oldName, isNameChar))
                throw Error(QString("--rename takes OLD=NEW, not “%1”.").arg(argument));
            options.renames[oldName] = argument.section('=', 1).toStdString();
        }
        wantsRenames = !options.renames.empty();
        options.lowest = words.empty() ? Confidence::Sure : Confidence::Possible;
    }

    /// The replacement, or nothing if the finding is not to be fixed.
    std::optional<std::string> replacementFor(const Finding &finding) const
    {
        if (words.empty() && !wantsRenames)
            return finding.isSafe() ? std::optional(finding.suggestions[0]) : std::nullopt;
        const auto word = words.find(lowered(finding.typo));
        if (word == words.end())
            return std::nullopt;
        if (!finding.isUnwarned()) {
            printNotice(QString("%1: “%2” was left. %3")
                            .arg(finding.place.label(), printable(finding.typo),
                                 finding.isName() ? "It is part of a name; use --rename." : finding.warning));
            return std::nullopt;
        }
        // The scan has put the correction of a single word first, in the typo's letter case.
        return word->second.empty() || isOneWord(word->first) ? finding.suggestions[0] : word->second;
    }

    std::map<std::string, std::string> words;
    bool wantsRenames = false;
};

CommitRequest requestFrom(const QCommandLineParser &parser)
{
    for (const char *option : {"message", "split", "signoff", "no-verify", "check", "include-hook-changes"}) {
        if (parser.isSet(QString(option)) && !parser.isSet("commit") && !parser.isSet("branch"))
            throw Error(QString("--%1 goes with --commit.").arg(QString(option)));
    }
    if (parser.isSet("check") && parser.value("check").trimmed().isEmpty())
        throw Error("--check takes a command.");
    if (parser.isSet("message") && parser.values("message").join("").trimmed().isEmpty())
        throw Error("The commit message is empty.");
    return {.target = parser.isSet("branch") ? CommitRequest::NewBranch
                : parser.isSet("commit")     ? CommitRequest::CurrentBranch
                                             : CommitRequest::WorkTree,
            .branch = parser.value("branch"),
            .signsOff = parser.isSet("signoff"),
            .skipsHooks = parser.isSet("no-verify"),
            .checkCommand = QProcess::splitCommand(parser.value("check"))};
}

} // namespace

ExitStatus fixCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    parser.addOptions({{"word", "", "word"},
                       {"rename", "", "names"},
                       {"dry-run", ""},
                       {"commit", ""},
                       {{"m", "message"}, "", "text"},
                       {"branch", "", "name"},
                       {"signoff", ""},
                       {"no-verify", ""},
                       {"split", "", "how"},
                       {"check", "", "command"},
                       {"include-hook-changes", ""},
                       {"include", "", "glob"},
                       {"no-decisions", ""}});
    if (!parseArguments(parser, arguments))
        return Done;
    CommitRequest request = requestFrom(parser);
    const Split how{Split::Kind(choiceOf(parser, "split", {"none", "folder", "kind"}, Split::None))};
    ScanOptions options{.includes = parser.values("include")};
    const Selection selection(parser, options);
    const Repository repository(".");
    options.paths = existingPaths(repository, parser.positionalArguments());
    if (request.target == CommitRequest::NewBranch)
        checkNewBranch(repository, request.branch);

    const ScanResult scan = scanAndReport(repository, options, !parser.isSet("no-decisions"));
    if (std::ranges::contains(scan.leftOut, LeftOut::Unreadable, &LeftOut::reason))
        throw Error("Nothing was changed, because a file cannot be read. Make it readable, or name the paths to fix.");
    Batch batch;
    for (const Finding &finding : scan.findings) {
        if (std::optional<std::string> replacement = selection.replacementFor(finding))
            batch.fixes.push_back(Fix::of(finding, *std::move(replacement)));
    }
    for (const Rename &rename : selection.wantsRenames ? scan.renames : std::vector<Rename>()) {
        batch.renames.push_back({rename});
        if (!rename.warning.isEmpty())
            printNotice(QString("warning: %1: %2").arg(printable(rename.oldName), rename.warning));
    }
    for (const auto &[oldName, newName] : options.renames) {
        if (!std::ranges::contains(scan.renames, oldName, &Rename::oldName))
            printNotice(QString("No code or file that Stet may change has the name “%1”.").arg(printable(oldName)));
    }
    if (batch.isEmpty()) {
        printOutput("Nothing to fix.\n");
        return Done;
    }

    const MessageWriter writer(repository.recentSubjects(MessageWriter::subjectsWanted), scan.config->messageTemplate);
    request.parts = split(std::move(batch), how);
    for (Batch &part : request.parts)
        part.message = parser.isSet("message") ? parser.values("message").join("\n\n") : writer.messageFor(part);
    if (parser.isSet("dry-run")) {
        printPatch(Plan(repository, request.parts).patch(&FilePlan::work));
        return Done;
    }

    const auto includesHookChanges = [&](const QString &patch) {
        printLog(patch);
        if (!parser.isSet("include-hook-changes"))
            printNotice("To commit these changes of the hook too, add --include-hook-changes.");
        return parser.isSet("include-hook-changes");
    };
    CommitOutcome outcome;
    try {
        outcome = commit(repository, request, {.onOutput = printLog, .includesHookChanges = includesHookChanges});
    } catch (const Vetoed &veto) {
        throw Error(veto.message()
                    + " Try again, add --no-verify to skip hooks, or leave out --commit to fix the work tree only.");
    }
    try {
        // So that the fixes are not offered again on the branch that the user came from.
        if (!outcome.commits.empty())
            DecisionStore(repository).save(recordsOfCommits(request, outcome));
    } catch (const Error &error) {
        printNotice(error.message());
    }
    for (const QString &note : std::as_const(outcome.notes))
        printNotice(note);
    QString summary
        = QString("Fixed %1 place(s) in %2 file(s).\n").arg(outcome.placesChanged).arg(outcome.filesChanged);
    for (const CommitOutcome::Commit &made : outcome.commits)
        summary += QString("[%1 %2] %3\n")
                       .arg(made.branch.isEmpty() ? "detached HEAD" : made.branch, toQString(made.id).first(10),
                            made.subject);
    printOutput(printableLines(summary).toStdString());
    return Done;
}

ExitStatus undoCommand(const QStringList &arguments)
{
    QCommandLineParser parser;
    if (!parseArguments(parser, arguments))
        return Done;
    if (!parser.positionalArguments().isEmpty())
        throw Error("undo takes no arguments.");
    const QString summary = undoLastBatch(Repository("."), {.onOutput = printLog});
    printOutput(printableLines(summary.isEmpty() ? "Nothing to undo." : summary).toStdString() + '\n');
    return Done;
}

} // namespace stet
