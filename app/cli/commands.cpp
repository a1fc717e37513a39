#include "cli/commands.h"

#include "cli/terminal.h"
#include "engine/base/error.h"

namespace stet {

namespace {

constexpr Option includeOption{"--include GLOB", "bring in files that are left out by default"};
constexpr Option contextOption{"--context CONTEXT,...", "only in comment, prose, string, identifier or filename"};
constexpr Option sinceOption{"--since REV", "only lines changed since REV"};
constexpr Option stagedOption{"--staged", "only staged lines"};
constexpr Option newOnlyOption{"--new-only", "of those, only the typos that were not there before"};
constexpr Option noCacheOption{"--no-cache", "neither read nor write what earlier scans have learned"};
constexpr Option noDecisionsOption{"--no-decisions", "ignore saved rejections"};

constexpr Option baseOption{"--base REV", "what that branch is compared with; HEAD by default"};
constexpr Option dryRunOption{"--dry-run", "print the patch and change nothing"};
constexpr Option formatterOption{"--formatter COMMAND", "commit what this changes because of the fixes"};
constexpr Option noVerifyOption{"--no-verify", "skip the pre-commit and commit-msg hooks"};
constexpr Option hookChangesOption{"--include-hook-changes", "commit what a formatter hook does to the fixed files"};
constexpr Option checkOption{"--check COMMAND", "commit only if this passes on the tree to be committed"};

const std::vector<Subcommand> &commands()
{
    static const std::vector<Subcommand> all{
        {"scan",
         "[PATH...]",
         "list typos",
         scanCommand,
         {
             {"--format text|json|sarif|github|gitlab|diff", "diff is the safe fixes as a patch"},
             {"--confidence sure|likely|possible", "the lowest tier shown; likely by default"},
             {"--kind KIND,...", "only misspelling, sentence, stale-name, variant or custom"},
             contextOption,
             {"--locale en-US|en-GB", "report the other one's spellings"},
             sinceOption,
             stagedOption,
             newOnlyOption,
             {"--stdin PATH", "standard input, read as the file PATH would be"},
             {"--message FILE", "a commit message"},
             {"--pre-commit", "as a hook of the pre-commit framework"},
             includeOption,
             noDecisionsOption,
             noCacheOption,
             {"--left-out", "list the files that are not checked, and why"},
         }},
        {"fix",
         "[PATH...]",
         "apply the safe fixes",
         fixCommand,
         {
             {"--word WRONG[=RIGHT]", "only this word, wherever it has no warning"},
             {"--rename OLD=NEW", "only this rename, past any warnings"},
             {"--from REV", "in place of Stet's own, the unwarned spelling fixes and renames of REV"},
             {"--force", "rename also onto a name in use, where that mends a probable bug"},
             contextOption,
             sinceOption,
             stagedOption,
             newOnlyOption,
             dryRunOption,
             {"--commit", "commit the fixes, and nothing else"},
             {"-m, --message MESSAGE", "the commit's message"},
             {"--branch NAME", "commit on this new branch, and switch to it"},
             {"--base REV", "start the new branch from REV"},
             {"--amend", "add the fixes to the last of Stet's commits"},
             {"--fixup", "commit fixes of your unpushed commits as fixup! commits"},
             {"--split folder|kind", "one commit for each"},
             {"--signoff", "add a Signed-off-by line"},
             formatterOption,
             noVerifyOption,
             hookChangesOption,
             checkOption,
             includeOption,
             noDecisionsOption,
             noCacheOption,
         }},
        {"verify",
         "REV",
         "say what somebody else's branch really changes",
         verifyCommand,
         {baseOption, {"--format text|json|github", "github is an annotation for each change that needs reading"}}},
        {"drop",
         "WORD...",
         "take fixes out of Stet's commits, and reject them",
         dropCommand,
         {{"--path PATH", "only the places under PATH"},
          dryRunOption,
          formatterOption,
          noVerifyOption,
          hookChangesOption,
          checkOption,
          includeOption}},
        {"rebase",
         "REV",
         "make this branch's fixes again on REV",
         rebaseCommand,
         {dryRunOption, formatterOption, noVerifyOption, hookChangesOption, checkOption, includeOption}},
        {"summary",
         "",
         "Markdown for the pull request",
         summaryCommand,
         {{"--since REV", "of all of Stet's commits since REV"}}},
        {"undo", "", "take back the last change that Stet made", undoCommand, {}},
    };
    return all;
}

QCommandLineOption parserOptionOf(const Option &option)
{
    QStringList names;
    QString value;
    for (QString word : QString(option.form).split(' ')) {
        if (word.startsWith('-')) {
            word.remove(',');
            names << word.sliced(word.startsWith("--") ? 2 : 1);
        } else {
            value = word;
        }
    }
    return {names, option.effect, value};
}

/// Lays out one entry of the help in two columns. If the form is too wide, the effect goes on the next line.
QString helpLine(const QString &form, const char *effect)
{
    constexpr int formWidth = 33;
    const QString gap
        = form.size() > formWidth ? '\n' + QString(formWidth + 2, ' ') : QString(formWidth - form.size(), ' ');
    return "  " + form + gap + "   " + effect + '\n';
}

} // namespace

const Subcommand *commandNamed(std::string_view name)
{
    const auto found = std::ranges::find(commands(), name, &Subcommand::name);
    return found == commands().end() ? nullptr : &*found;
}

bool parseArguments(QCommandLineParser &parser, const std::vector<Option> &options, const QStringList &arguments)
{
    for (const Option &option : options)
        parser.addOption(parserOptionOf(option));
    parser.addOption({{"h", "help"}, ""});
    if (!parser.parse(arguments))
        throw Error(parser.errorText() + " See “stet --help”.");
    if (parser.isSet("help"))
        printOutput(helpText().toStdString());
    return !parser.isSet("help");
}

const std::vector<Option> &windowOptions()
{
    static const std::vector<Option> options{
        sinceOption,
        {"--import FILE|-", "review the output of typos --format json, or of codespell"},
        {"--review REV", "review the changes of somebody else's branch"},
        baseOption,
    };
    return options;
}

QString helpText()
{
    QString usage = helpLine("stet [DIR]", "review in the window");
    QString options;
    const auto describe = [&](const QString &owner, const std::vector<Option> &list) {
        if (!list.empty())
            options += "\nOptions of " + owner + ":\n";
        for (const Option &option : list)
            options += helpLine(option.form, option.effect);
    };
    describe("the window", windowOptions());
    for (const Subcommand &command : commands()) {
        usage += helpLine("stet " + toQString(command.name) + ' ' + command.operands, command.summary);
        describe(toQString(command.name), command.options);
    }
    return "Stet finds typos in a git repository, and commits the fixes that you accept.\n\nUsage:\n" + usage
        + "  stet --help | --version\n" + options
        + "\nExit status: 0 when done or when there is nothing to report, 1 when scan has findings or\n"
          "verify has something to read, 2 for any error or refusal.\n";
}

} // namespace stet
