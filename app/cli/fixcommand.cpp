#include "cli/arguments.h"
#include "cli/commands.h"
#include "cli/committing.h"
#include "cli/fixfrom.h"
#include "cli/leftfindings.h"
#include "cli/terminal.h"
#include "engine/git/references.h"
#include "engine/links/safety.h"
#include "engine/text/paths.h"

namespace stet {

namespace {

bool isOneWord(std::string_view text) { return std::ranges::all_of(text, isLetter); }

Error notAWord(const QString &argument)
{
    return Error(
        QString("--word takes WRONG or WRONG=RIGHT, where WRONG is a word, not “%1”. For a name, use --rename.")
            .arg(argument));
}

void noteLeft(const Finding &finding, const QString &reason)
{
    printNotice(QString("%1: “%2” was left. %3").arg(finding.place.label(), printable(finding.typo), reason));
}

/// What --word and --rename ask for.
struct Selection {
    Selection() = default;
    Selection(const QCommandLineParser &parser, ScanOptions &options)
    {
        for (const QString &argument : parser.values("word")) {
            const std::string wrong = argument.section('=', 0, 0).toLower().toStdString();
            const std::string right = argument.section('=', 1).toStdString();
            // A slip of several words may take in a compound, and a word may hold a mnemonic's mark.
            const std::string_view marks = wrong.contains(' ') ? " '-" : "'&;";
            if (wrong.empty() || (argument.contains('=') && right.empty()) || printable(right) != toQString(right)
                || !std::ranges::all_of(wrong, [&](char c) { return isNameChar(c) || isOneOf(c, marks); }))
                throw notAWord(argument);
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
        renames = options.renames;
        options.lowest = words.empty() ? Confidence::Likely : Confidence::Possible;
    }

    /// --word takes a name only where a comment has it stale, or where its underscore marks a mnemonic.
    void checkNames(const ScanResult &scan) const
    {
        for (const std::string &word : words | std::views::keys) {
            const auto isFound
                = [&](const Finding &finding) { return !finding.isName() && lowered(finding.typo) == word; };
            if (word.find_first_of("_0123456789") != npos && std::ranges::none_of(scan.findings, isFound))
                throw notAWord(toQString(word));
        }
    }

    /// The replacement, or nothing if the finding is not to be fixed.
    std::optional<std::string> replacementFor(const Finding &finding) const
    {
        if (isPlain())
            return safetyOf(finding, nullptr) == Safety::Safe ? std::optional(finding.suggestions[0]) : std::nullopt;
        const auto word = words.find(lowered(finding.typo));
        if (word == words.end())
            return std::nullopt;
        if (safetyOf(finding, nullptr) == Safety::Warned) {
            const bool goesWithName = finding.isName() || finding.warning.isEmpty();
            noteLeft(finding,
                     finding.suggestions.empty() ? "Give its correction as WRONG=RIGHT."
                         : goesWithName          ? "It is part of a name; use --rename."
                                                 : finding.warning.text());
            return std::nullopt;
        }
        // The scan has put the correction of a single word first, in the typo's letter case.
        return word->second.empty() || isOneWord(word->first) ? finding.suggestions[0] : word->second;
    }

    /// A link between texts is fixed whole, or left with a notice. `finding` is one of its ends.
    std::optional<AcceptedLink> linkFor(const Finding &finding, Link link, const FixScope &scope) const
    {
        const std::vector<std::string> &paths = scope.paths;
        const auto word = words.find(lowered(finding.typo));
        const bool isSure
            = finding.confidence == Confidence::Sure && !finding.needsReading() && finding.context != Context::String;
        if (words.empty() ? !renames.empty() || !isSure : word == words.end())
            return std::nullopt;
        const auto outside = std::ranges::find_if(link.uses, [&](const Use &use) {
            return !paths.empty()
                && std::ranges::none_of(paths, [&](auto &path) { return isWithin(use.place.path(), path); });
        });
        QString reason = (!link.block.isEmpty()         ? link.block
                              : !link.warning.isEmpty() ? link.warning
                                                        : finding.warning)
                             .text();
        if (reason.isEmpty() && outside != link.uses.end())
            reason = QString("It has to change with %1, which is outside the given paths.").arg(outside->place.label());
        const auto inOtherContext
            = std::ranges::find_if(link.uses, [&](const Use &use) { return !scope.contexts.contains(use.context); });
        if (reason.isEmpty() && inOtherContext != link.uses.end())
            reason = QString("It has to change with %1, which is outside the given contexts.")
                         .arg(inOtherContext->place.label());
        if (reason.isEmpty() && words.empty() && safetyOf(finding, &link) != Safety::Safe)
            reason = "It has to change with a string; name it with --word to fix them together.";
        if (!reason.isEmpty()) {
            noteLeft(finding, reason);
            return std::nullopt;
        }
        if (!words.empty() && !word->second.empty() && !isOneWord(word->first))
            link.newName = word->second;
        return AcceptedLink{std::move(link)};
    }

    /// Only the safe fixes are asked for.
    bool isPlain() const { return words.empty() && renames.empty(); }

    std::map<std::string, std::string> words;
    std::map<std::string, std::string> renames;
};

CommitRequest requestFrom(const QCommandLineParser &parser)
{
    const bool commits = parser.isSet("commit") || parser.isSet("branch") || parser.isSet("fixup");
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
    return {.target = parser.isSet("branch") ? CommitRequest::NewBranch
                : parser.isSet("fixup")      ? CommitRequest::Fixup
                : parser.isSet("amend")      ? CommitRequest::Amend
                : commits                    ? CommitRequest::CurrentBranch
                                             : CommitRequest::WorkTree,
            .branch = parser.value("branch"),
            .base = parser.value("base"),
            .options = commitOptionsOf(parser)};
}

Split splitAskedFor(const QCommandLineParser &parser)
{
    if (!parser.isSet("split"))
        return {};
    const bool isByFolder = choiceOf(parser, "split", {"folder", "kind"}, 0) == 0;
    return {isByFolder ? Split::ByFolder : Split::ByKind};
}

Batch selectedIn(const ScanResult &scan, const Selection &selection, const FixScope &scope, bool forces)
{
    Batch batch;
    std::set<int> seenLinks;
    for (const Finding &finding : scan.findings) {
        const Link *link = finding.link >= 0 ? &scan.links[std::size_t(finding.link)] : nullptr;
        if (!link || link->isName()) {
            if (std::optional<std::string> replacement = selection.replacementFor(finding))
                batch.fixes.push_back(Fix::of(finding, *std::move(replacement)));
        } else if (seenLinks.insert(finding.link).second) {
            if (std::optional<AcceptedLink> accepted = selection.linkFor(finding, *link, scope))
                batch.links.push_back(*std::move(accepted));
        }
    }
    std::map<std::string, std::string> unfound = selection.renames;
    for (const Link &rename : scan.links) {
        if (!rename.isName() || !selection.renames.contains(rename.oldName))
            continue;
        unfound.erase(rename.oldName);
        if (rename.isProbableBug && !forces)
            throw Error(QString("Cannot rename “%1”: %2 Add --force to mend it, which changes what the program does.")
                            .arg(printable(rename.oldName), rename.block.text()));
        batch.links.push_back({.link = rename, .isForced = rename.isProbableBug});
        if (!rename.warning.isEmpty())
            printNotice(QString("warning: %1: %2").arg(printable(rename.oldName), rename.warning.text()));
    }
    for (const auto &[oldName, newName] : unfound)
        printNotice(QString("No code or file that Stet may change has the name “%1”.").arg(printable(oldName)));
    return batch;
}

} // namespace

Batch safeFixesOf(const ScanResult &scan, const FixScope &scope) { return selectedIn(scan, Selection(), scope, false); }

ExitStatus fixCommand(const QCommandLineParser &parser)
{
    CommitRequest request = requestFrom(parser);
    const Split how = splitAskedFor(parser);
    if (parser.isSet("from"))
        return fixFromBranch(parser, std::move(request), how);
    ScanOptions options = sharedScanOptions(parser);
    const Selection selection(parser, options);
    const Repository repository(".");
    options.paths = existingPaths(repository, parser.positionalArguments());
    if (request.target == CommitRequest::NewBranch)
        checkNewBranch(repository, request.branch);
    if (!request.base.isEmpty())
        commitNamed(repository, request.base);

    const FixScope scope{options.paths, contextsAskedFor(parser)};
    ScanResult scan = scanAndReport(repository, options, !parser.isSet("no-decisions"));
    if (std::ranges::contains(scan.leftOut, LeftOut::Unreadable, &LeftOut::reason))
        throw Error("Nothing was changed, because a file cannot be read. Make it readable, or name the paths to fix.");
    selection.checkNames(scan);
    std::erase_if(scan.findings, [&](const Finding &finding) { return !scope.contexts.contains(finding.context); });
    Batch batch = selectedIn(scan, selection, scope, parser.isSet("force"));
    const QString left = selection.isPlain() ? accountOfLeft(scan, batch) : QString();
    const ExitStatus status
        = carryOutFixes(repository, *scan.config, split(std::move(batch), how), std::move(request), parser);
    if (!left.isEmpty())
        printNotice(left);
    return status;
}

} // namespace stet
